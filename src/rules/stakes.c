#include "rules/stakes.h"

#include "base/error.h"

Stakes
stakes_new (int length)
{
  return (Stakes){ .match_length = length, .cube = 1, .cube_owner = CUBE_CENTRED };
}

gboolean
stakes_validate (const Stakes *stakes, GError **error)
{
  if (stakes->cube < 1 || stakes->cube > MAX_CUBE || (stakes->cube & (stakes->cube - 1)))
    return error_set (error, TABLA_ERROR_INVALID,
                      "the cube cannot be at %d: it is a power of two up to %d", stakes->cube,
                      MAX_CUBE);
  if (stakes->match_length < 0 || stakes->score[0] < 0 || stakes->score[1] < 0)
    return error_set (error, TABLA_ERROR_INVALID, "a score or match length cannot be negative");
  if (stakes->match_length > 0 && stakes_away (stakes, 0) <= 0 && stakes_away (stakes, 1) <= 0)
    return error_set (error, TABLA_ERROR_INVALID,
                      "at %d-%d both players would have won the %d-point match", stakes->score[0],
                      stakes->score[1], stakes->match_length);
  if (stakes->crawford_game && stakes_match_winner (stakes) < 0 && !stakes_at_match_point (stakes))
    return error_set (
        error, TABLA_ERROR_INVALID,
        "it cannot be the Crawford game, as nobody is one point from winning a match");
  return TRUE;
}

int
stakes_match_winner (const Stakes *stakes)
{
  for (int side = 0; side < 2 && stakes->match_length > 0; side++)
    if (stakes_away (stakes, side) <= 0)
      return side;
  return -1;
}

bool
stakes_at_match_point (const Stakes *stakes)
{
  return stakes->match_length > 0 && MIN (stakes_away (stakes, 0), stakes_away (stakes, 1)) == 1;
}

bool
stakes_post_crawford (const Stakes *stakes)
{
  return stakes_at_match_point (stakes) && !stakes->crawford_game;
}

static int
highest_cube (const Stakes *stakes)
{
  return stakes->cube_limit > 0 ? MIN (stakes->cube_limit, MAX_CUBE) : MAX_CUBE;
}

Rule
stakes_double_breaks (const Stakes *stakes, int side)
{
  if (stakes->crawford_game)
    return RULE_CRAWFORD;
  if (stakes->cube_owner == !side)
    return RULE_CUBE_OWNER;
  if (stakes->no_cube || stakes->cube > highest_cube (stakes) / 2)
    return RULE_CUBE_VALUE;
  return RULE_NONE;
}

bool
stakes_cube_is_dead (const Stakes *stakes, int side)
{
  return stakes->match_length > 0 && stakes->cube >= stakes_away (stakes, side);
}

bool
stakes_may_beaver (const Stakes *stakes)
{
  return stakes->match_length == 0 && stakes->beavers && stakes->cube <= highest_cube (stakes) / 4;
}

void
stakes_take (Stakes *stakes, int taker)
{
  stakes_raise (stakes);
  stakes->cube_owner = taker;
}

void
stakes_raise (Stakes *stakes)
{
  stakes->cube = 2 * MIN (stakes->cube, MAX_CUBE / 2);
}

int
stakes_points (const Stakes *stakes, int result)
{
  bool gammons_count = stakes->match_length > 0 || !stakes->jacoby || stakes->no_cube
                       || stakes->cube_owner != CUBE_CENTRED;

  return stakes->cube * (gammons_count ? result : 1);
}

void
stakes_next_game (Stakes *stakes, int winner, int points)
{
  bool was_at_match_point = stakes_at_match_point (stakes);

  stakes->score[winner] += MIN (points, G_MAXINT - stakes->score[winner]);
  stakes->cube = 1;
  stakes->cube_owner = CUBE_CENTRED;
  stakes->crawford_game
      = !stakes->no_crawford_rule && !was_at_match_point && stakes_at_match_point (stakes);
}
