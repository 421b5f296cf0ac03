/* The last hint or rollout, which `=N`, `cmark` and the text export refer to. */
#pragma once

#include "shell/state.h"

/* For the position on the board: it has no advice unless that was given for this very position. */
Hint *hint_current (Shell *shell);
/* Searches the position, unless it has been rolled out. */
gboolean hint_search (Shell *shell, GError **error);
/* Shows the advice, with at most COUNT plays. */
gboolean hint_show (Shell *shell, int count, GError **error);
/* The play that "=N" or "N" names. */
gboolean hint_play (Shell *shell, const char *word, Play *play, GError **error);
