/* Settings, the cube decision and luck. Plays are in plays.c. */
#include "search/search.h"

#include "base/error.h"
#include "rules/stakes.h"
#include "search/deep.h"
#include "search/tree.h"

/* A double that loses more than this at one ply less is no decision. gnubg's error rate counts
   those that lose up to 0.16, and the PR up to 0.2. */
static const float OBVIOUS_ROLL = 0.26F;

SearchSettings
search_settings_for_plies (int plies)
{
  return (SearchSettings){
    .plies = plies,
    .cubeful = true,
    .filters = { { 1, 19, 0.16F, true },
                 { 1, 5, 0.04F, true },
                 { 1, 3, 0.03F, true },
                 { 1, 2, 0.02F, true } },
  };
}

SearchSettings
search_settings_for_level (Level level)
{
  SearchSettings settings = search_settings_for_plies (level == LEVEL_QUICK ? 1 : DEFAULT_PLIES);

  settings.skip_obvious = level != LEVEL_QUICK;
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
  CubeValuation cube = cube_valuation (&terms->ladder, position->turn, node.chances, &node.cube);

  cube.value.plies = plies;
  return cube;
}

CubeValuation
search_cube (Searcher *searcher, const Position *position, const SearchSettings *settings)
{
  Terms terms;

  terms_init_for_search (&terms, searcher, &position->stakes, settings);

  CubeValuation cube = cube_at_depth (searcher, &terms, position, settings->plies);

  return settings->second_look || settings->rollout
             ? deep_look_at_cube (searcher, position, settings, cube)
             : cube;
}

CubeValuation
search_cube_not_turned (Searcher *searcher, const Position *position,
                        const SearchSettings *settings)
{
  Terms terms;

  terms_init_for_search (&terms, searcher, &position->stakes, settings);
  if (settings->skip_obvious && settings->plies > 1)
    {
      CubeValuation cube = cube_at_depth (searcher, &terms, position, settings->plies - 1);

      if (cube.no_double - MIN (cube.double_take, cube.double_pass) > OBVIOUS_ROLL)
        return cube;
    }
  return search_cube (searcher, position, settings);
}

/* Of the rolls that are no doubles. */
static float
mean_of_plain_rolls (const Reply replies[DISTINCT_ROLLS])
{
  float sum = 0;

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    if (ROLLS[roll].high != ROLLS[roll].low)
      sum += replies[roll].worth.cube.no_double[0];
  return sum / (DISTINCT_ROLLS - 6);
}

float
search_luck (Searcher *searcher, const Position *position, bool opening, int plies)
{
  Terms terms;
  Board swapped = board_swapped (&position->board);
  Place place = { &terms, &position->board, position->turn, CUBE_STATE (0) };
  Place opponents = { &terms, &swapped, !position->turn, CUBE_STATE (0) };
  Reply replies[DISTINCT_ROLLS];

  terms_init (&terms, searcher, &position->stakes, true);

  float mean = tree_look_ahead (searcher, &place, plies + 1, replies).cube.no_double[0];
  float rolled = replies[dice_index (position->dice)].worth.cube.no_double[0];

  if (!opening)
    return rolled - mean;
  mean = mean_of_plain_rolls (replies);
  tree_look_ahead (searcher, &opponents, plies + 1, replies);
  return rolled - (mean - mean_of_plain_rolls (replies)) / 2;
}

void
search_rolls (Searcher *searcher, const Position *position, const SearchSettings *settings,
              RankedPlay rolls[DISTINCT_ROLLS])
{
  Terms terms;
  Reply replies[DISTINCT_ROLLS];

  terms_init_for_search (&terms, searcher, &position->stakes, settings);

  Place place = tree_root (&terms, &position->board, position->turn);

  tree_look_ahead (searcher, &place, settings->plies + 1, replies);
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      const Node *worth = &replies[roll].worth;

      rolls[roll] = (RankedPlay){ replies[roll].play,
                                  { .chances = worth->chances,
                                    .cubeless = ladder_cubeless (&terms.ladder, 0, position->turn,
                                                                 worth->chances),
                                    .equity = worth->cube.no_double[0],
                                    .plies = settings->plies } };
    }
}
