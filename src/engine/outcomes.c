#include "engine/outcomes.h"

#include <glib.h>

#include "engine/bearoff.h"

/* The fewest and the most rolls that something can take in a race. */
typedef struct
{
  int fewest;
  int most;
} RollRange;

typedef struct
{
  RollRange all_off;
  RollRange first_off;
} Race;

Chances
outcomes_of_result (int result)
{
  return (Chances){ result > 0, result > 1, result > 2, result < -1, result < -2 };
}

/* At best each roll is 66. At worst it is 21, which wastes a pip only where the 2 is left to bear
   off from the ace point or to bring the last checker home from the 7. */
static Race
race_of (const Side *side)
{
  int left = CHECKERS - side->on[OFF];
  int crossovers = 0;
  int pips_home = 0;

  for (int point = HOME_POINTS + 1; point <= BAR; point++)
    {
      crossovers += side->on[point] * ((point - 1) / 6);
      pips_home += side->on[point] * (point - HOME_POINTS);
    }
  return (Race){
    .all_off = { (crossovers + left + 3) / 4, (side_pips (side) + (left + 1) / 2 + 2) / 3 },
    .first_off = { (crossovers + 4) / 4, (pips_home + crossovers + HOME_POINTS + 3) / 3 },
  };
}

/* CHANCE that RUNNER is done before RIVAL, unless the dice cannot matter. */
static float
settle (float chance, RollRange runner, RollRange rival, bool runner_on_roll)
{
  if (runner.most < rival.fewest + runner_on_roll)
    return 1;
  return runner.fewest >= rival.most + runner_on_roll ? 0 : chance;
}

static void
settle_gammons (const Side *winner, const Side *loser, const Race *winning, const Race *losing,
                bool winner_on_roll, float *gammon, float *backgammon)
{
  if (!bearoff_gammon_chance (winner, loser, winner_on_roll, gammon))
    *gammon = settle (*gammon, winning->all_off, losing->first_off, winner_on_roll);
  *backgammon = side_occupied (loser) < POINT (BAR - HOME_POINTS)
                    ? 0
                    : bearoff_backgammon_chance (winner, loser, winner_on_roll);
  *gammon = MAX (*gammon, *backgammon);
}

static Chances
settle_race (const Board *board, Chances chances)
{
  Race mover = race_of (&board->mover);
  Race other = race_of (&board->other);

  chances.win = settle (chances.win, mover.all_off, other.all_off, true);
  settle_gammons (&board->mover, &board->other, &mover, &other, true, &chances.win_gammon,
                  &chances.win_backgammon);
  settle_gammons (&board->other, &board->mover, &other, &mover, false, &chances.lose_gammon,
                  &chances.lose_backgammon);
  return chances;
}

Chances
outcomes_make_consistent (Chances chances)
{
  chances.win = CLAMP (chances.win, 0, 1);
  chances.win_gammon = CLAMP (chances.win_gammon, 0, chances.win);
  chances.win_backgammon = CLAMP (chances.win_backgammon, 0, chances.win_gammon);
  chances.lose_gammon = CLAMP (chances.lose_gammon, 0, 1 - chances.win);
  chances.lose_backgammon = CLAMP (chances.lose_backgammon, 0, chances.lose_gammon);
  return chances;
}

Chances
outcomes_constrain (const Board *board, Chances chances)
{
  if (!board_has_contact (board))
    chances = settle_race (board, chances);
  if (board->other.on[OFF] > 0)
    chances.win_gammon = 0;
  if (board->mover.on[OFF] > 0)
    chances.lose_gammon = 0;
  return outcomes_make_consistent (chances);
}
