#include "engine/ladder.h"

#include <string.h>

#include "rules/stakes.h"

double
ladder_worth_of_points (const Met *met, const Stakes *stakes, int side, int points)
{
  if (stakes->match_length == 0)
    return points;

  int away[2] = { stakes_away (stakes, 0), stakes_away (stakes, 1) };
  bool post_crawford = stakes->no_crawford_rule || stakes_at_match_point (stakes);

  away[points > 0 ? side : !side] -= ABS (points);

  double left = met_chance (met, away[0], away[1], post_crawford);

  /* Floats tell huge leads apart only from the trailer's end. */
  if (left > 0.999)
    left = 1 - (double) met_chance (met, away[1], away[0], post_crawford);
  return side == 0 ? left : 1 - left;
}

static void
fill_level (Ladder *ladder, const Met *met, const Stakes *stakes, int level, int side)
{
  double win = ladder_worth_of_points (met, stakes, side, stakes->cube);
  double lose = ladder_worth_of_points (met, stakes, side, -stakes->cube);

  for (int result = 1; result <= 3; result++)
    {
      double worth = ladder_worth_of_points (met, stakes, side, (stakes->cube << level) * result);

      /* A user's table may run out of digits at a lopsided score. */
      ladder->wins[level][side][result - 1]
          = win > lose ? (float) ((2 * worth - win - lose) / (win - lose)) : 1;
    }
}

static bool
gains_by_double (const Stakes *stakes, int level, int side)
{
  Stakes raised = *stakes;

  raised.cube <<= level;
  raised.cube_owner = side;
  return stakes_double_breaks (&raised, side) == RULE_NONE && !stakes_cube_is_dead (&raised, side);
}

void
ladder_init (Ladder *ladder, const Met *met, const Stakes *stakes, bool cubeful)
{
  memset (ladder, 0, sizeof *ladder);
  ladder->owner = stakes->cube_owner;
  ladder->money = stakes->match_length == 0;
  ladder->beavers = stakes_may_beaver (stakes);
  ladder->jacoby = cubeful && stakes_points (stakes, 2) == stakes->cube;
  for (int level = 0; level < CUBE_LEVELS; level++, ladder->top++)
    {
      for (int side = 0; side < 2; side++)
        {
          fill_level (ladder, met, stakes, level, side);
          ladder->may_double[level][side] = cubeful && gains_by_double (stakes, level, side);
        }
      ladder->per_stake[level] = 2 / MAX (ladder->wins[level][0][0] + ladder->wins[level][1][0], 2);
      if (!ladder->may_double[level][0] && !ladder->may_double[level][1])
        return;
    }
}

bool
ladder_equal (const Ladder *a, const Ladder *b)
{
  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): ladder_init clears the padding. */
  return memcmp (a, b, sizeof *a) == 0;
}
