/* What a format could not keep, as phrases for the user. Adding to NULL does nothing. */
#pragma once

#include "record/record.h"

typedef struct Losses Losses;

Losses *losses_new (void);
void losses_free (Losses *losses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Losses, losses_free)

guint losses_length (const Losses *losses);
/* As in "the analysis of 212 moves". */
const char *losses_phrase (const Losses *losses, guint index);

/* A phrase that is already there is not added again. */
void losses_add (Losses *losses, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* "3 comments" for the NOUN "comment", and nothing for a COUNT of 0. Counts add up. */
void losses_add_count (Losses *losses, guint count, const char *noun);
/* What to write for the empty name of SIDE, which GNU Backgammon cannot read. */
const char *losses_name_placeholder (Losses *losses, int side);
/* The analysis, comments and marks of the games from FIRST_GAME on. */
void losses_add_annotations (Losses *losses, const Record *record, guint first_game);
/* Those that were not read, and so cannot be written. */
void losses_add_variations (Losses *losses, const Record *record);
/* LIMIT is 0 for none. */
void losses_add_cube_limit (Losses *losses, int limit);
