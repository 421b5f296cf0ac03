/* The first layer as it is fitted. The weights are a row for each checker, so that a tall stack
   learns from lower ones. The arithmetic uses their sums, a row for each whole stack, of which a
   board has about half as many. */
#pragma once

#include "engine/network/inputs.h"
#include "train/fit/matrix.h"

enum
{
  WHOLE_STACKS = 2 * (BAR + 1) * CHECKERS,
};

/* Returns how many. ROWS needs room for one more than that. */
int stacks_list (const Board *board, uint16_t rows[ACTIVE_ROWS + 1]);
void stacks_from_checkers (Matrix stacks, Matrix checkers);
/* The gradient by checkers from that by stacks, which it overwrites. */
void stacks_spread_gradient (Matrix checkers, Matrix stacks);
