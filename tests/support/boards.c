#include "support/boards.h"

#include <stdlib.h>

static Side
side_of_points (const char *text)
{
  Side side = { { 0 } };

  for (char *end; *text; text = end)
    {
      long point = strtol (text, &end, 10);

      side.on[point] += (uint8_t) (*end == 'x' ? strtol (end + 1, &end, 10) : 1);
    }
  side_count_off (&side);
  return side;
}

Board
board_of_points (const char *mover, const char *other)
{
  return (Board){ side_of_points (mover), side_of_points (other) };
}

static Side
side_at_random (GRand *random, const Side *other)
{
  static const int REACHES[] = { 3, 6, 6, 8, 12, 24, BAR, BAR };
  int reach = REACHES[g_rand_int_range (random, 0, G_N_ELEMENTS (REACHES))];
  int left = g_rand_boolean (random) ? CHECKERS : g_rand_int_range (random, 1, 6);
  Side side = { { 0 } };

  while (left > 0)
    {
      int point = g_rand_int_range (random, 1, reach + 1);
      int count = left > 1 && g_rand_boolean (random) ? 2 : 1;

      if (point != BAR && other->on[point_opposite (point)] > 0)
        {
          reach = MIN (reach + 1, BAR);
          continue;
        }
      side.on[point] += (uint8_t) count;
      left -= count;
    }
  side_count_off (&side);
  return side;
}

Board
board_at_random (GRand *random)
{
  Board board = { { { 0 } }, { { 0 } } };

  board.mover = side_at_random (random, &board.other);
  board.other = side_at_random (random, &board.mover);
  return board;
}

Dice
dice_at_random (GRand *random)
{
  return ROLLS[g_rand_int_range (random, 0, DISTINCT_ROLLS)];
}
