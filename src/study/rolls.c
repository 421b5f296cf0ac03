#include "study/rolls.h"

#include "base/error.h"
#include "rules/stakes.h"

static RankedPlay
best_of_roll (Searcher *searcher, Position position, Dice dice, const SearchSettings *settings)
{
  position.dice = dice;

  g_autoptr (GArray) plays = search_plays (searcher, &position, settings, NULL);

  if (plays->len > 0)
    return g_array_index (plays, RankedPlay, 0);
  position_set_turn (&position, !position.turn);

  Valuation value = search_cube (searcher, &position, settings).value;

  value.chances = chances_swapped (value.chances);
  value.cubeless = -value.cubeless;
  value.equity = -value.equity;
  return (RankedPlay){ .value = value };
}

/* Each roll is searched as `hint` searches it, so that the two name the same play. */
static void
fill_table (RollTable *table, Searcher *searcher, const Position *position,
            const SearchSettings *settings)
{
  float sum = 0;

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      table->rolls[roll] = best_of_roll (searcher, *position, ROLLS[roll], settings);
      sum += (float) dice_ways (ROLLS[roll]) * table->rolls[roll].value.equity;
    }
  table->mean = sum / ALL_ROLLS;
}

static void
count_sequence (Market *market, Searcher *searcher, const Position *reached, int roll, int ways)
{
  const SearchSettings at_once = search_settings_for_plies (0);
  bool lost = reached->state == GAME_OVER;
  CubeValuation cube = lost ? (CubeValuation){ 0 } : search_cube (searcher, reached, &at_once);

  if (!lost && !cube_should_take (&cube))
    market->losers_by_roll[roll] += ways;
  else if (lost || !cube_should_double (&cube))
    market->no_doubles += ways;
}

Market
market_of (Searcher *searcher, const Position *position)
{
  const SearchSettings at_once = search_settings_for_plies (0);
  RankedPlay firsts[DISTINCT_ROLLS];
  RankedPlay replies[DISTINCT_ROLLS];
  Market market = { 0 };

  search_rolls (searcher, position, &at_once, firsts);
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      Position after = *position;
      int ways = dice_ways (ROLLS[roll]);

      position_play (&after, &firsts[roll].play);
      if (board_result (&after.board))
        market.losers_by_roll[roll] = ways * ALL_ROLLS;
      else
        search_rolls (searcher, &after, &at_once, replies);
      for (int reply = 0; reply < DISTINCT_ROLLS && !board_result (&after.board); reply++)
        {
          Position reached = after;

          position_play (&reached, &replies[reply].play);
          count_sequence (&market, searcher, &reached, roll, ways * dice_ways (ROLLS[reply]));
        }
      market.losers += market.losers_by_roll[roll];
    }
  return market;
}

static void
add_play (RollStudy *study, const RankedPlay *ranked)
{
  if (study->play_count == 0
      || (study->play_count < COMPARED_PLAYS
          && !plays_agree (&study->position.board, &ranked->play, &study->plays[0].play)))
    study->plays[study->play_count++] = *ranked;
}

static gboolean
choose_plays (RollStudy *study, Analyser *analyser, const SearchPair *search, const Play *named,
              int named_count, GError **error)
{
  g_autoptr (Advice) advice = NULL;

  for (int i = 0; i < MAX (named_count, 1); i++)
    {
      advice_free (advice);
      advice = advice_on_play (analyser, &study->position, search, named_count ? &named[i] : NULL,
                               error);
      if (!advice)
        return FALSE;
      if (advice_played (advice) >= 0)
        add_play (study, advice_play (advice, advice_played (advice)));
    }
  for (guint i = 0; i < advice->plays->len; i++)
    add_play (study, advice_play (advice, i));
  if (study->play_count == 0)
    return error_set (error, TABLA_ERROR_USAGE, "no checker can move with %d%d",
                      study->position.dice.high, study->position.dice.low);
  return TRUE;
}

gboolean
roll_study_make (Analyser *analyser, const Position *position, const SearchPair *search,
                 const Play *named, int named_count, RollStudy *study, GError **error)
{
  Searcher *searcher = analyser_searcher (analyser, position, error);
  const Stakes *stakes = &position->stakes;

  if (!searcher || !position_check_unfinished (position, error))
    return FALSE;
  if (named_count > COMPARED_PLAYS)
    return error_set (error, TABLA_ERROR_USAGE, "name at most two plays");
  *study = (RollStudy){ .position = *position };
  position_set_turn (&study->position, position->turn);
  study->position.dice = position->dice;
  if (!position->dice.high)
    {
      fill_table (&study->tables[0], searcher, &study->position, &search->play);
      study->has_market = stakes_double_breaks (stakes, position->turn) == RULE_NONE
                          && !stakes_cube_is_dead (stakes, position->turn);
      if (study->has_market)
        study->market = market_of (searcher, &study->position);
    }
  else if (!choose_plays (study, analyser, search, named, named_count, error))
    return FALSE;
  for (int i = 0; i < study->play_count; i++)
    {
      Position after = study->position;

      position_play (&after, &study->plays[i].play);
      if (board_result (&after.board))
        return error_set (error, TABLA_ERROR_USAGE, "%s ends the game, so it has no replies",
                          notation_write (&study->plays[i].play).text);
      fill_table (&study->tables[i], searcher, &after, &search->play);
    }
  return cancel_check (analyser_token (analyser), error);
}
