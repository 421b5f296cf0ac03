/* A play as arrows, each from the checker that moves to the place where it lands. */
#include <math.h>

#include "report/html/board_layout.h"

enum
{
  HEAD_LENGTH = 16, /* as board_svg.c draws it, beyond the end of the path */
};

/* Bends towards the middle of the board, where there are fewest checkers. */
static void
append_arrow (GString *out, Spot from, Spot to, double bend)
{
  double dx = to.x - from.x;
  double dy = to.y - from.y;
  double length = hypot (dx, dy);

  if (length == 0)
    return;
  double x = (from.x + to.x) / 2.0;
  double y = (from.y + to.y) / 2.0;
  double inwards = dx * (MIDDLE_Y - y) - dy * (MIDDLE_X - x) / 8;
  double reach = copysign (bend * (MIN (length, QUARTER_WIDTH) + 90) / length, inwards);

  x -= dy * reach;
  y += dx * reach;
  double short_by = HEAD_LENGTH / hypot (to.x - x, to.y - y);

  g_string_append_printf (out, "<path d='M%d %dQ%.0f %.0f %.0f %.0f'/>", from.x, from.y, x, y,
                          to.x + (x - to.x) * short_by, to.y + (y - to.y) * short_by);
}

/* How many steps in a row, from FIRST, are the same. */
static int
count_alike (const WrittenPlay *play, int first)
{
  int end = first;

  while (end < play->length && play->steps[end].from == play->steps[first].from
         && play->steps[end].to == play->steps[first].to)
    end++;
  return end - first;
}

void
board_svg_append_arrows (GString *out, const Position *position, const WrittenPlay *play,
                         const BoardView *view)
{
  Side mover = position->board.mover;

  for (int first = 0; first < play->length; first += count_alike (play, first))
    {
      WrittenStep step = play->steps[first];
      int count = count_alike (play, first);
      int staying = MAX (mover.on[step.from] - count, 0);

      /* Checkers that move together keep their order, so that their arrows do not cross. */
      for (int i = 1; i <= count; i++)
        append_arrow (out, checker_spot (position->turn, step.from, staying + i, view),
                      checker_spot (position->turn, step.to, mover.on[step.to] + i, view),
                      0.1 + 0.06 * i);
      mover.on[step.from] = (uint8_t) staying;
      mover.on[step.to] += count;
    }
}
