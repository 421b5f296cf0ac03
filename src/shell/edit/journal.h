/* Keeps the match that is being typed at a terminal on disk, until it is saved or given up. */
#pragma once

#include "shell/state.h"

/* Brings the copy up to date with the match. */
void journal_update (Shell *shell);
/* Removes the copy, since the user has let the match go. */
void journal_discard (Shell *shell);
/* Leaves the copy for a later run. JOURNAL may be NULL. */
void journal_free (Journal *journal);

/* Tells of the matches that other runs left unsaved. */
void journal_offer (const Shell *shell);
