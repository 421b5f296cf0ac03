#include "analysis/advice.h"

#include "analysis/analyser.h"
#include "base/error.h"

static const Met *
met_of (const Searcher *searcher)
{
  return engine_met (searcher_engine (searcher));
}

static Advice *
advice_new (Analyser *analyser, const Position *position, bool cubeful, Searcher **searcher,
            GError **error)
{
  if (!position_check_unfinished (position, error)
      || !(*searcher = analyser_searcher (analyser, position, error)))
    return NULL;

  Advice *advice = g_new0 (Advice, 1);

  advice->position = *position;
  advice->cubeful = cubeful;
  advice->mwc_of_loss
      = payoff_equity_to_mwc (analyser_met (analyser), &position->stakes, position->turn, -1);
  advice->mwc_of_win
      = payoff_equity_to_mwc (analyser_met (analyser), &position->stakes, position->turn, 1);
  return advice;
}

void
advice_free (Advice *advice)
{
  if (!advice)
    return;
  if (advice->plays)
    g_array_unref (advice->plays);
  g_free (advice->analyst);
  g_free (advice);
}

static void
set_cube (Advice *advice, const Searcher *searcher, CubeRollout cube)
{
  const Position *position = &advice->position;
  Chances chances = cube.cube.value.chances;

  advice->kind = advice->cubeful ? ADVICE_CUBE : ADVICE_VALUE;
  advice->cube = cube;
  for (int side = 0; side < 2; side++)
    {
      advice->gammon_values[side]
          = payoff_gammon_values (met_of (searcher), &position->stakes, side);
      advice->gammonless_windows[side] = payoff_market_window (met_of (searcher), &position->stakes,
                                                               side, (Chances){ .win = 0.5F });
      advice->windows[side]
          = payoff_market_window (met_of (searcher), &position->stakes, side,
                                  side == position->turn ? chances : chances_swapped (chances));
    }
}

static void
search_before_roll (Advice *advice, Searcher *searcher, const SearchSettings *settings)
{
  Position position = advice->position;

  position_set_turn (&position, position.turn);
  set_cube (advice, searcher, (CubeRollout){ .cube = search_cube (searcher, &position, settings) });
}

static SearchPair
for_lone_question (const SearchPair *search)
{
  SearchPair lone = *search;

  lone.play.for_hint = lone.cube.for_hint = true;
  search_pair_keep_runner_up (&lone);
  return lone;
}

Advice *
analyser_value (Analyser *analyser, const Position *position, const SearchPair *search,
                GError **error)
{
  const SearchPair lone = for_lone_question (search);
  const SearchSettings *settings = &lone.cube;
  Searcher *searcher = NULL;
  g_autoptr (Advice) advice = advice_new (analyser, position, settings->cubeful, &searcher, error);

  if (!advice)
    return NULL;
  position_set_turn (&advice->position, position->turn);
  search_before_roll (advice, searcher, settings);
  advice->kind = ADVICE_VALUE;
  return cancel_check (analyser_token (analyser), error) ? g_steal_pointer (&advice) : NULL;
}

Advice *
analyser_hint (Analyser *analyser, const Position *position, const SearchPair *search,
               GError **error)
{
  return advice_on_play (analyser, position, search, NULL, error);
}

Advice *
advice_on_play (Analyser *analyser, const Position *position, const SearchPair *search,
                const Play *played, GError **error)
{
  const SearchPair lone = for_lone_question (search);
  const SearchSettings *settings
      = position->dice.high && !position->resignation ? &lone.play : &lone.cube;
  Searcher *searcher = NULL;
  g_autoptr (Advice) advice = advice_new (analyser, position, settings->cubeful, &searcher, error);

  if (!advice)
    return NULL;
  if (position->resignation)
    {
      advice->kind = ADVICE_RESIGNATION;
      advice->resignation = search_resignation (searcher, position, settings);
    }
  else if (position->dice.high)
    {
      advice->kind = ADVICE_PLAYS;
      advice->has_played = played != NULL;
      advice->played = played ? *played : (Play){ 0 };

      Board after = board_after (&position->board, &advice->played);

      advice->plays = search_plays (searcher, position, settings, played ? &after : NULL);
    }
  else
    search_before_roll (advice, searcher, settings);
  return cancel_check (analyser_token (analyser), error) ? g_steal_pointer (&advice) : NULL;
}

Advice *
advice_as_stored (Analyser *analyser, const Position *position, const StoredAnalysis *stored,
                  const char *analyst, GError **error)
{
  Searcher *searcher = NULL;
  g_autoptr (Advice) advice = advice_new (analyser, position, true, &searcher, error);

  if (!advice)
    return NULL;
  advice->analyst = g_strdup (analyst);
  if (stored && position->dice.high && stored->plays->len > 0)
    {
      advice->kind = ADVICE_PLAYS;
      advice->plays = g_array_copy (stored->plays);
    }
  else if (stored && stored->has_cube)
    {
      advice->position.dice = (Dice){ 0, 0 };
      set_cube (advice, searcher, (CubeRollout){ .cube = stored->cube });
    }
  else
    {
      error_format (error, TABLA_ERROR_USAGE, "the file holds no analysis of this decision");
      return NULL;
    }
  return g_steal_pointer (&advice);
}

bool
plays_agree (const Board *board, const Play *a, const Play *b)
{
  Board after_a = board_after (board, a);
  Board after_b = board_after (board, b);

  return board_equal (&after_a, &after_b);
}

static int
find_play (const GArray *plays, const Board *board, const Play *play)
{
  for (guint i = 0; i < plays->len; i++)
    if (plays_agree (board, play, &g_array_index (plays, RankedPlay, i).play))
      return (int) i;
  return -1;
}

int
advice_played (const Advice *advice)
{
  return advice->has_played ? find_play (advice->plays, &advice->position.board, &advice->played)
                            : -1;
}

static void
add_candidate (GArray *plays, const Board *board, const Play *play)
{
  RankedPlay candidate = { .play = *play };

  if (play->length > 0 && find_play (plays, board, play) < 0)
    g_array_append_val (plays, candidate);
}

static GArray *
choose_candidates (Searcher *searcher, const Position *position, const Candidates *candidates)
{
  GArray *plays = g_array_new (FALSE, FALSE, sizeof (RankedPlay));

  for (int i = 0; i < candidates->named_count; i++)
    add_candidate (plays, &position->board, &candidates->named[i]);
  if ((int) plays->len >= candidates->count)
    return plays;

  g_autoptr (GArray) ranked = search_plays (searcher, position, &candidates->search, NULL);

  for (guint i = 0; i < ranked->len && (int) plays->len < candidates->count; i++)
    add_candidate (plays, &position->board, &g_array_index (ranked, RankedPlay, i).play);
  return plays;
}

/* These return whether there is a result, which an early cancellation can prevent. */
static bool
roll_out_plays (Advice *advice, Searcher *searcher, const Candidates *candidates,
                const RolloutSettings *settings, const Cancel *cancel)
{
  GArray *plays = choose_candidates (searcher, &advice->position, candidates);

  advice->kind = ADVICE_PLAYS;
  advice->plays = plays;
  if (plays->len == 0 || cancel_pending (cancel))
    return false;
  rollout_plays (searcher, &advice->position, settings, (RankedPlay *) plays->data,
                 (int) plays->len);
  for (guint i = plays->len; i-- > 0;)
    if (g_array_index (plays, RankedPlay, i).value.trials < MIN (FEWEST_TRIALS, settings->trials))
      g_array_remove_index (plays, i);
  return plays->len > 0;
}

static bool
roll_out_cube (Advice *advice, Searcher *searcher, const RolloutSettings *settings)
{
  Position position = advice->position;

  position_set_turn (&position, position.turn);

  CubeRollout result = rollout_cube (searcher, &position, settings);

  set_cube (advice, searcher, result);
  return result.cube.value.trials >= FEWEST_TRIALS
         && (!result.cube.available || result.taken.trials >= FEWEST_TRIALS);
}

Advice *
analyser_roll_out (Analyser *analyser, const Position *position, const Candidates *candidates,
                   const RolloutSettings *settings, GError **error)
{
  Searcher *searcher = NULL;
  g_autoptr (Advice) advice = advice_new (analyser, position, settings->cubeful, &searcher, error);

  if (!advice)
    return NULL;
  advice->position.resignation = 0;

  bool has_result = position->dice.high ? roll_out_plays (advice, searcher, candidates, settings,
                                                          analyser_token (analyser))
                                        : roll_out_cube (advice, searcher, settings);

  return has_result || cancel_check (analyser_token (analyser), error) ? g_steal_pointer (&advice)
                                                                       : NULL;
}

float
advice_mwc (const Advice *advice, float equity)
{
  return advice->mwc_of_loss + (equity + 1) / 2 * (advice->mwc_of_win - advice->mwc_of_loss);
}

float
advice_loss (const Advice *advice, guint index)
{
  const RankedPlay *plays = &g_array_index (advice->plays, RankedPlay, 0);

  return MAX (plays[0].value.equity - plays[index].value.equity, 0);
}
