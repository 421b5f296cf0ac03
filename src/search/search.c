/* Settings, the cube decision and luck. Plays are in plays.c. */
#include "search/search.h"

#include <math.h>

#include "base/error.h"
#include "rules/stakes.h"
#include "search/tree.h"

/* Cube actions nearer than this get a second look. */
static const float CLOSE_CUBE = 0.15F;

SearchSettings
search_settings_for_plies (int plies)
{
  return (SearchSettings){
    .plies = plies,
    .cubeful = true,
    .filters = { { 1, 9, 0.12F }, { 1, 5, 0.05F }, { 1, 3, 0.03F }, { 1, 2, 0.02F } },
  };
}

SearchSettings
search_settings_for_level (Level level)
{
  SearchSettings settings = search_settings_for_plies (level == LEVEL_QUICK ? 1 : DEFAULT_PLIES);

  settings.second_look = level == LEVEL_DEEP;
  return settings;
}

gboolean
search_accepts (const Position *position, GError **error)
{
  const Stakes *stakes = &position->stakes;

  if (stakes->match_length > MAX_MATCH_LENGTH)
    return error_set (error, TABLA_ERROR_LIMIT,
                      "a match to %d points is too long to judge: the limit is %d",
                      stakes->match_length, MAX_MATCH_LENGTH);
  if (stakes_match_winner (stakes) >= 0)
    return error_set (error, TABLA_ERROR_USAGE, "the match is over at %d-%d", stakes->score[0],
                      stakes->score[1]);
  return TRUE;
}

static CubeValuation
cube_at_depth (Searcher *searcher, const Terms *terms, const Position *position, int plies)
{
  Node node = tree_search (searcher, terms, &position->board, position->turn, plies);
  CubeValuation cube
      = cube_valuation (&terms->ladder, position->turn, node.chances, node.no_double);

  cube.value.plies = plies;
  return cube;
}

static bool
cube_is_close (const CubeValuation *cube)
{
  float doubled = MIN (cube->double_take, cube->double_pass);

  return cube->available
         && (fabsf (doubled - cube->no_double) < CLOSE_CUBE
             || fabsf (cube->double_take - cube->double_pass) < CLOSE_CUBE);
}

CubeValuation
search_cube (Searcher *searcher, const Position *position, const SearchSettings *settings)
{
  Terms terms;

  terms_init (&terms, searcher, &position->stakes, settings->cubeful, settings->noise);

  CubeValuation cube = cube_at_depth (searcher, &terms, position, settings->plies);

  if (settings->second_look && settings->plies < MAX_PLIES && cube_is_close (&cube))
    return cube_at_depth (searcher, &terms, position, settings->plies + 1);
  return cube;
}

static float
worth_of_roll (Searcher *searcher, const Place *place, Dice dice)
{
  return tree_reply (searcher, place, dice).worth.no_double[0];
}

static float
mean_of_rolls (Searcher *searcher, const Place *place, bool with_doubles)
{
  float sum = 0;
  float total = 0;

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    if (with_doubles || ROLLS[roll].high != ROLLS[roll].low)
      {
        float ways = (float) dice_ways (ROLLS[roll]);

        sum += ways * worth_of_roll (searcher, place, ROLLS[roll]);
        total += ways;
      }
  return sum / total;
}

float
search_luck (Searcher *searcher, const Position *position, bool opening)
{
  Terms terms;
  Board swapped = board_swapped (&position->board);
  Place place = { &terms, &position->board, position->turn, 0 };
  Place opponents = { &terms, &swapped, !position->turn, 0 };

  terms_init (&terms, searcher, &position->stakes, true, 0);

  float mean = mean_of_rolls (searcher, &place, !opening);

  if (opening)
    mean = (mean - mean_of_rolls (searcher, &opponents, false)) / 2;
  return worth_of_roll (searcher, &place, position->dice) - mean;
}
