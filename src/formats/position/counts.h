/* A board as 26 signed counts, the form that eXtreme Gammon, Jellyfish and Snowie share: the other
   side's bar, the mover's points 1 to 24, and the mover's bar. The mover's checkers are positive.
 */
#pragma once

#include "rules/board.h"

enum
{
  BOARD_COUNTS = BAR + 1,
};

/* The sign of a bar is ignored. False if a side has too many checkers, or neither has any. */
bool counts_to_board (const int counts[BOARD_COUNTS], Board *board);
void counts_of_board (const Board *board, int counts[BOARD_COUNTS]);
