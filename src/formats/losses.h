/* What a format could not keep, as phrases for the user. LOSSES frees its phrases, or is NULL. */
#pragma once

#include "record/record.h"

/* A phrase that is already there is not added again. */
void losses_add (GPtrArray *losses, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* "3 comments" for the NOUN "comment", and nothing for a COUNT of 0. Counts add up. */
void losses_add_count (GPtrArray *losses, guint count, const char *noun);
/* What to write for the empty name of SIDE, which GNU Backgammon cannot read. */
const char *losses_name_placeholder (GPtrArray *losses, int side);
/* The analysis, comments and marks of the games from FIRST_GAME on. */
void losses_add_annotations (GPtrArray *losses, const Record *record, guint first_game);
