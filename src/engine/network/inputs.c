#include "engine/network/inputs.h"

#include <string.h>

#define ROW(first, rows, place) ((first) + ((place) < (rows) ? (place) : -1 + (rows)))
#define FOUR(first, rows, place)                                                                   \
  ROW (first, rows, place), ROW (first, rows, (place) + 1), ROW (first, rows, (place) + 2),        \
      ROW (first, rows, (place) + 3)
#define STACK(first, rows)                                                                         \
  {                                                                                                \
    FOUR (first, rows, 0), FOUR (first, rows, 4), FOUR (first, rows, 8), FOUR (first, rows, 12)    \
  }
#define ON_POINT(point) STACK (CHECKERS - ROWS_A_POINT + ROWS_A_POINT * (point), ROWS_A_POINT)
#define QUARTER(point)                                                                             \
  ON_POINT (point), ON_POINT ((point) + 1), ON_POINT ((point) + 2), ON_POINT ((point) + 3),        \
      ON_POINT ((point) + 4), ON_POINT ((point) + 5)

const uint8_t INPUT_ROW[BAR + 1][CHECKERS + 1] = {
  STACK (0, CHECKERS), QUARTER (1),  QUARTER (7),
  QUARTER (13),        QUARTER (19), STACK (ROWS_A_SIDE - ROWS_ON_BAR, ROWS_ON_BAR),
};

/* Copies a whole stack for each point and lets the next overwrite the excess, to save branches. */
static void
list_side (const Side *side, int first_row, uint16_t rows[CHECKERS])
{
  uint8_t listed[2 * CHECKERS + 1];
  int count = 0;

  for (int point = OFF; point <= BAR; point++)
    {
      memcpy (listed + count, INPUT_ROW[point], sizeof INPUT_ROW[point]);
      count += side->on[point];
    }
  for (int i = 0; i < CHECKERS; i++)
    rows[i] = (uint16_t) (first_row + listed[i]);
}

void
inputs_list (const Board *board, uint16_t rows[ACTIVE_ROWS])
{
  list_side (&board->mover, 0, rows);
  list_side (&board->other, ROWS_A_SIDE, rows + CHECKERS);
}

/* Lists the rows of the checkers that SIDE has and BASE lacks. Returns the end of the list. */
static uint16_t *
list_surplus (const Side *side, const Side *base, int first_row, uint16_t *rows)
{
  Side surplus;

  for (int point = 0; point < SIDE_SLOTS; point++)
    surplus.on[point] = side->on[point] > base->on[point];
  for (PointSet rest = side_occupied (&surplus) | surplus.on[OFF]; rest; rest &= rest - 1)
    {
      int point = points_lowest (rest);

      for (int place = base->on[point]; place < side->on[point]; place++)
        *rows++ = (uint16_t) (first_row + INPUT_ROW[point][place]);
    }
  return rows;
}

void
inputs_change_between (const Board *from, const Board *to, RowChange *change)
{
  uint16_t *removed = list_surplus (&from->mover, &to->mover, 0, change->removed);
  uint16_t *added = list_surplus (&to->mover, &from->mover, 0, change->added);

  list_surplus (&from->other, &to->other, ROWS_A_SIDE, removed);
  added = list_surplus (&to->other, &from->other, ROWS_A_SIDE, added);
  change->count = (int) (added - change->added);
}
