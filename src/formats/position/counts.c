#include "formats/position/counts.h"

#include <stdlib.h>

bool
counts_to_board (const int counts[BOARD_COUNTS], Board *board)
{
  Board read = { 0 };
  int totals[2] = { 0, 0 };

  for (int i = 0; i < BOARD_COUNTS; i++)
    {
      bool own = i == BAR || (i > 0 && counts[i] > 0);

      if (counts[i] < -CHECKERS || counts[i] > CHECKERS)
        return false;
      if (own)
        read.mover.on[i] = abs (counts[i]);
      else
        read.other.on[point_opposite (i)] = abs (counts[i]);
      totals[own] += abs (counts[i]);
    }
  if (totals[0] > CHECKERS || totals[1] > CHECKERS || totals[0] + totals[1] == 0)
    return false;
  side_count_off (&read.mover);
  side_count_off (&read.other);
  *board = read;
  return true;
}

void
counts_of_board (const Board *board, int counts[BOARD_COUNTS])
{
  for (int i = 0; i < BOARD_COUNTS; i++)
    counts[i]
        = (i > 0 ? board->mover.on[i] : 0) - (i < BAR ? board->other.on[point_opposite (i)] : 0);
}
