#include "rules/play.h"

const Dice ROLLS[DISTINCT_ROLLS] = {
  { 1, 1 }, { 2, 1 }, { 2, 2 }, { 3, 1 }, { 3, 2 }, { 3, 3 }, { 4, 1 },
  { 4, 2 }, { 4, 3 }, { 4, 4 }, { 5, 1 }, { 5, 2 }, { 5, 3 }, { 5, 4 },
  { 5, 5 }, { 6, 1 }, { 6, 2 }, { 6, 3 }, { 6, 4 }, { 6, 5 }, { 6, 6 },
};

Board
board_after (const Board *board, const Play *play)
{
  Board after = board_swapped (board);

  for (int i = 0; i < play->length; i++)
    {
      Step step = play->steps[i];

      after.other.on[step.from]--;
      after.other.on[step.to]++;
      if (play->hits >> i & 1)
        {
          after.mover.on[point_opposite (step.to)] = 0;
          after.mover.on[BAR]++;
        }
    }
  return after;
}
