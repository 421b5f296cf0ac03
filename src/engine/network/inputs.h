/* The networks' inputs are checkers: each selects one row of the first layer, by its side, its
   point and its place in the stack there. A step therefore changes two rows, and a hit two more. */
#pragma once

#include "rules/play.h"

enum
{
  /* Checkers past these numbers repeat the last row. */
  ROWS_A_POINT = 7,
  ROWS_ON_BAR = 4,
  ROWS_A_SIDE = CHECKERS + 24 * ROWS_A_POINT + ROWS_ON_BAR,
  INPUT_ROWS = 2 * ROWS_A_SIDE,
  ACTIVE_ROWS = 2 * CHECKERS,
};

/* Rows to take out of a sum and rows to put in. There are as many of each, since no checker is
   ever lost. */
typedef struct
{
  int count;
  uint16_t removed[ACTIVE_ROWS];
  uint16_t added[ACTIVE_ROWS];
} RowChange;

/* By point, and by place in the stack counted from 0, for the side on roll. */
extern const uint8_t INPUT_ROW[BAR + 1][CHECKERS + 1];

void inputs_list (const Board *board, uint16_t rows[ACTIVE_ROWS]);
void inputs_change_between (const Board *from, const Board *to, RowChange *change);

/* The change that PLAY makes to the inputs of BOARD, whose `other` side plays it. */
static inline void
inputs_change_of_play (const Board *board, const Play *play, RowChange *change)
{
  Side side = board->other;
  int count = play->length;

  for (int i = 0; i < count; i++)
    {
      Step step = play->steps[i];

      change->removed[i] = ROWS_A_SIDE + INPUT_ROW[step.from][--side.on[step.from]];
      change->added[i] = ROWS_A_SIDE + INPUT_ROW[step.to][side.on[step.to]++];
    }

  for (unsigned hits = play->hits, on_bar = board->mover.on[BAR]; hits; hits &= hits - 1, count++)
    {
      change->removed[count] = INPUT_ROW[point_opposite (play->steps[__builtin_ctz (hits)].to)][0];
      change->added[count] = INPUT_ROW[BAR][on_bar++];
    }
  change->count = count;
}
