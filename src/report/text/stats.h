/* What a database says of its players, for people to read. */
#pragma once

#include "analysis/mistake.h"
#include "analysis/season/dice.h"
#include "analysis/season/profile.h"
#include "report/table.h"

/* A table with a line for each player, for table_append. */
Table *players_table_new (void);
void players_table_add (Table *table, const Profile *profile);
/* Everything about one player. */
void profile_text_append (GString *out, const Profile *profile, const TextLayout *layout);

/* Likewise for the dice. */
Table *dice_table_new (void);
void dice_table_add (Table *table, const char *player, const DiceTally *own);
void dice_text_append (GString *out, const char *player, const DiceTally *own,
                       const DiceTally *opponents, const TextLayout *layout);

/* And for matches. */
Table *matches_table_new (void);
void matches_table_add (Table *table, const ListedMatch *match);

/* Three lines, with the position's ID. NUMBER is its place in the list. */
void mistake_text_append (GString *out, const Mistake *mistake, int number,
                          const TextLayout *layout);
/* The same, with the board and the choices. */
void mistake_in_full_append (GString *out, const Mistake *mistake, int number,
                             const TextLayout *layout);
void mistake_board_append (GString *out, const Mistake *mistake, int indent,
                           const TextLayout *layout);
