/* The last hint or rollout, which `=N`, `cmark` and the text export refer to. */
#pragma once

#include "shell/state.h"

/* For the position on the board: it has no advice unless that was given for this very position. */
Hint *hint_current (Shell *shell);
/* What the record says was done in that position, or NULL. */
const Action *hint_recorded_action (const Shell *shell);
/* Searches the position, unless it has been rolled out. */
gboolean hint_search (Shell *shell, GError **error);
/* Shows the advice, with at most COUNT plays. */
gboolean hint_show (Shell *shell, int count, GError **error);
/* Shows all that analyser_roll_out has given, for any position. */
gboolean hint_show_rollout (Shell *shell, const Advice *advice, const RolloutSettings *rollout,
                            GError **error);
/* The play that "=N" or "N" names. */
gboolean hint_play (Shell *shell, const char *word, Play *play, GError **error);
/* The same in another list of RankedPlay, which may be NULL. */
gboolean hint_play_among (const GArray *plays, const char *word, Play *play, GError **error);
