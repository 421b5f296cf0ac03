#include "rules/board.h"

Board
board_start (void)
{
  Side side = { .on = { [6] = 5, [8] = 3, [13] = 5, [24] = 2 } };

  return (Board){ side, side };
}

Board
board_nackgammon (void)
{
  Side side = { .on = { [6] = 4, [8] = 3, [13] = 4, [23] = 2, [24] = 2 } };

  return (Board){ side, side };
}

bool
board_equal (const Board *a, const Board *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

bool
board_has_contact (const Board *board)
{
  PointSet mover = side_occupied (&board->mover);
  PointSet other = side_occupied (&board->other);

  return mover && other && points_highest (mover) + points_highest (other) > BAR;
}

static int
side_loss (const Side *loser)
{
  if (loser->on[OFF] > 0)
    return 1;
  return side_occupied (loser) >= POINT (BAR - HOME_POINTS) ? 3 : 2;
}

int
board_result (const Board *board)
{
  if (board->other.on[OFF] == CHECKERS)
    return -side_loss (&board->mover);
  if (board->mover.on[OFF] == CHECKERS)
    return side_loss (&board->other);
  return 0;
}

void
side_count_off (Side *side)
{
  int off = CHECKERS;

  for (int point = 1; point <= BAR; point++)
    off -= side->on[point];
  side->on[OFF] = (uint8_t) (off > 0 ? off : 0);
}
