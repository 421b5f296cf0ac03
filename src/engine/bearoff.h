/* Endings that are looked up rather than estimated. */
#pragma once

#include "engine/bearoff_tables.h"
#include "rules/valuation.h"

/* Whether both sides have all their checkers at home. */
static inline bool
bearoff_covers (const Board *board)
{
  return (side_occupied (&board->mover) | side_occupied (&board->other)) <= POINTS_HOME;
}

/* Whether they also have six checkers each at most. */
static inline bool
bearoff_is_exact (const Board *board)
{
  return board->mover.on[OFF] >= CHECKERS - 6 && board->other.on[OFF] >= CHECKERS - 6
         && bearoff_covers (board);
}

/* For a board that bearoff_covers. Unless bearoff_is_exact, they come from each side's own count of
   rolls. */
Chances bearoff_chances (const Board *board);

/* False unless bearoff_is_exact. */
bool bearoff_money_equities (const Board *board, float equities[BEAROFF_EQUITIES]);

/* The chance that WINNER, who is at home and past all contact, finishes while LOSER still has a
   checker in WINNER's home. */
float bearoff_backgammon_chance (const Side *winner, const Side *loser, bool winner_on_roll);

/* The same for LOSER's having no checker off. False unless WINNER is at home and LOSER is within
   the reach of saving_table.h. */
bool bearoff_gammon_chance (const Side *winner, const Side *loser, bool winner_on_roll,
                            float *chance);

/* For a side that is at home. The second is NULL once a checker is off. */
const RollCount *bearoff_all_off (const Side *side);
const RollCount *bearoff_first_off (const Side *side);

/* How many rolls a side that is at home needs. */
typedef struct
{
  float within[3]; /* the chance of being off in one, two and three */
  float mean;
  float variance;
} BearoffPace;

BearoffPace bearoff_pace (const Side *side);
