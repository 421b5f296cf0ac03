#include "rules/race.h"

#include <math.h>

static int
excess (int count, int allowed)
{
  return count > allowed ? count - allowed : 0;
}

static int
checkers_left (const Side *side)
{
  return CHECKERS - side->on[OFF];
}

static RaceAction
action_of (bool doubles, bool redoubles, bool cashes)
{
  if (cashes)
    return RACE_CASH;
  if (redoubles)
    return RACE_REDOUBLE;
  return doubles ? RACE_DOUBLE : RACE_NO_DOUBLE;
}

static int
keith_pips (const Side *side)
{
  int gaps = !side->on[4] + !side->on[5] + !side->on[6];

  return side_pips (side) + 2 * excess (side->on[1], 1) + excess (side->on[2], 1)
         + excess (side->on[3], 3) + gaps;
}

RaceCount
race_keith (const Board *board)
{
  RaceCount count = { .mover = keith_pips (&board->mover), .other = keith_pips (&board->other) };

  int seventh = count.mover / 7;

  count.figure = count.mover + seventh;
  double behind = count.figure - count.other;
  count.action = action_of (behind <= 4, behind <= 3, behind < 2);
  return count;
}

static int
thorp_pips (const Side *side)
{
  int home_points = __builtin_popcount (side_occupied (side) & POINTS_HOME);

  return side_pips (side) + 2 * checkers_left (side) + side->on[1] - home_points;
}

RaceCount
race_thorp (const Board *board)
{
  RaceCount count = { .mover = thorp_pips (&board->mover), .other = thorp_pips (&board->other) };

  count.figure = count.mover > 30 ? count.mover * 11 / 10.0 : count.mover;
  double behind = count.figure - count.other;
  count.action = action_of (behind <= 2, behind <= 1, behind < -2);
  return count;
}

int
race_crossovers (const Side *side)
{
  int count = 0;

  for (int point = HOME_POINTS + 1; point <= BAR; point++)
    count += side->on[point] * ((point - 1) / HOME_POINTS);
  return count;
}

static int
isight_pips (const Side *side, const Side *rival)
{
  int pips = side_pips (side) + 2 * excess (side->on[1], 2) + excess (side->on[2], 2)
             + excess (side->on[3], 3) + excess (checkers_left (side), checkers_left (rival))
             + excess (race_crossovers (side), race_crossovers (rival));

  for (int point = 4; point <= HOME_POINTS; point++)
    pips += !side->on[point] && rival->on[point];
  return pips;
}

RaceCount
race_isight (const Board *board)
{
  RaceCount count = { .mover = isight_pips (&board->mover, &board->other),
                      .other = isight_pips (&board->other, &board->mover) };

  count.figure = 80 - count.mover / 3.0 + 2 * (count.other - count.mover);
  count.action = action_of (count.figure >= 68, count.figure >= 70, count.figure > 76);
  return count;
}

RaceCount
race_8_9_12 (const Board *board)
{
  RaceCount count = { .mover = side_pips (&board->mover), .other = side_pips (&board->other) };

  count.figure = count.mover ? 100.0 * (count.other - count.mover) / count.mover : 0;
  count.action = action_of (count.figure >= 8, count.figure >= 9, count.figure > 12);
  return count;
}

KleinmanCount
race_kleinman (const Board *board)
{
  KleinmanCount count = { .mover = side_pips (&board->mover), .other = side_pips (&board->other) };
  /* The roll is worth four pips. With four or fewer in all, the formula has no value. */
  int spread = count.mover + count.other - 4;

  count.metric = (count.other - count.mover + 4) / (2 * sqrt (spread > 0 ? spread : 1));
  count.win = spread > 0 ? (1 + erf (count.metric)) / 2 : 1;
  return count;
}
