#include "train/fit/stacks.h"

enum
{
  SLOTS = WHOLE_STACKS / CHECKERS,
};

int
stacks_list (const Board *board, uint16_t rows[ACTIVE_ROWS + 1])
{
  int count = 0;

  for (int side = 0; side < 2; side++)
    for (int point = OFF; point <= BAR; point++)
      {
        int height = (side ? &board->other : &board->mover)->on[point];

        rows[count] = (uint16_t) ((side * (BAR + 1) + point) * CHECKERS + height - 1);
        count += height > 0;
      }
  return count;
}

static Matrix
checker_row (Matrix checkers, int slot, int place)
{
  return matrix_rows (checkers, slot / (BAR + 1) * ROWS_A_SIDE + INPUT_ROW[slot % (BAR + 1)][place],
                      1);
}

static Matrix
stack_row (Matrix stacks, int slot, int place)
{
  return matrix_rows (stacks, slot * CHECKERS + place, 1);
}

void
stacks_from_checkers (Matrix stacks, Matrix checkers)
{
  for (int slot = 0; slot < SLOTS; slot++)
    for (int place = 0; place < CHECKERS; place++)
      {
        matrix_blend (stack_row (stacks, slot, place), 0, checker_row (checkers, slot, place), 1);
        if (place > 0)
          matrix_blend (stack_row (stacks, slot, place), 1, stack_row (stacks, slot, place - 1), 1);
      }
}

void
stacks_spread_gradient (Matrix checkers, Matrix stacks)
{
  matrix_zero (checkers);
  for (int slot = 0; slot < SLOTS; slot++)
    for (int place = CHECKERS - 1; place >= 0; place--)
      {
        matrix_blend (checker_row (checkers, slot, place), 1, stack_row (stacks, slot, place), 1);
        if (place > 0)
          matrix_blend (stack_row (stacks, slot, place - 1), 1, stack_row (stacks, slot, place), 1);
      }
}
