/* Rolling out the errors and close decisions of a record that has been analysed. */
#include <math.h>

#include "analysis/analyser.h"
#include "analysis/assess.h"

/* A search is seldom wrong by more than these. */
static const float CLOSE_PLAY = 0.02F;
static const float CLOSE_CUBE = 0.05F;

typedef struct
{
  RecordPlace place; /* of the play, or of the double that was or was not made */
  bool is_play;
  double loss;
} Doubt;

typedef struct
{
  RolloutTally tally;
  RolloutProgress progress;
  void *data;
} DoubtRun;

/* Not one that was cut shorter, as the deep level's are. */
static bool
has_rollout_like (const Decision *decision, const RolloutSettings *rollout)
{
  const Valuation *value
      = decision->kind == DECISION_PLAY ? &decision->candidates[0].value : &decision->cube.value;

  return decision_trials (decision) >= MIN (rollout->min_trials, rollout->trials)
         && decision_trials (decision) > 0
         && (value->truncation == 0
             || (rollout->truncation > 0 && value->truncation >= rollout->truncation));
}

static bool
is_in_doubt (const Decision *decision)
{
  if (!decision->counted || decision->kind == DECISION_BEAVER)
    return false;
  if (decision->loss.emg >= LEAST_ERROR)
    return true;
  if (decision->kind != DECISION_PLAY)
    return cube_is_close (&decision->cube, CLOSE_CUBE) && !decision->optional;
  return decision->candidate_count > 1
         && decision->candidates[0].value.equity - decision->candidates[1].value.equity
                < CLOSE_PLAY;
}

static int
costlier_first (const void *a, const void *b)
{
  double first = ((const Doubt *) a)->loss;
  double second = ((const Doubt *) b)->loss;

  return (first < second) - (first > second);
}

/* A double and its answer are one rollout. */
static void
add_doubt (GArray *doubts, const Decision *decision)
{
  Doubt doubt = { decision->place, decision->kind == DECISION_PLAY, decision->loss.emg };
  Doubt *last = doubts->len > 0 ? &g_array_index (doubts, Doubt, doubts->len - 1) : NULL;

  doubt.place.action -= decision->kind == DECISION_TAKE;
  if (decision->kind == DECISION_TAKE && last && last->place.game == doubt.place.game
      && last->place.action == doubt.place.action)
    last->loss = MAX (last->loss, doubt.loss);
  else
    g_array_append_val (doubts, doubt);
}

static GArray *
find_doubts (const Record *record, const Replay *replay, Span span,
             const AnalysisSettings *settings, const RolloutSettings *rollout)
{
  g_autoptr (Review) review = review_new (record, replay, NULL, NULL);
  GArray *doubts = g_array_new (FALSE, FALSE, sizeof (Doubt));

  for (guint i = 0; i < review->decisions->len; i++)
    {
      const Decision *decision = review_decision (review, i);

      if (span_covers (span, decision->place.game, decision->place.action)
          && settings->sides[decision->place.side] && is_in_doubt (decision)
          && !has_rollout_like (decision, rollout))
        add_doubt (doubts, decision);
    }
  g_array_sort (doubts, costlier_first);
  return doubts;
}

static void
roll_out_play (Analyser *analyser, Searcher *searcher, const Turn *turn, Action *action,
               const SearchSettings *search)
{
  g_autoptr (GArray) plays = search_plays (searcher, &turn->before, search, &turn->after);

  if (cancel_pending (analyser_token (analyser)))
    return;
  g_array_unref (action->analysis->plays);
  action->analysis->plays = g_steal_pointer (&plays);
  action->analysis->play_loss = NAN;
}

static void
set_cube (Action *action, const CubeValuation *cube)
{
  if (!action->analysis || !action->analysis->has_cube)
    return;
  action->analysis->cube = *cube;
  action->analysis->cube_loss = NAN;
}

static void
roll_out_doubt (Analyser *analyser, Record *record, const Replay *replay, const Doubt *doubt,
                const SearchPair *search)
{
  const ReplayedGame *replayed = replay_game (replay, doubt->place.game);
  int index = doubt->place.action;
  const Turn *turn = replay_turn (replay, doubt->place.game, index);
  const Game *game = record_game (record, doubt->place.game);
  Searcher *searcher = analyser_searcher (analyser, &turn->before, NULL);

  if (!searcher)
    return;
  if (doubt->is_play)
    {
      roll_out_play (analyser, searcher, turn, game_action (game, index), &search->play);
      return;
    }
  CubeValuation cube = search_cube (searcher, &turn->before, &search->cube);

  if (cancel_pending (analyser_token (analyser)))
    return;
  set_cube (game_action (game, index), &cube);
  if (index + 1 < (int) game->actions->len && turn_answered_double (replayed, index + 1) == index)
    set_cube (game_action (game, index + 1), &cube);
}

static void
tell_progress (int done, int total, void *data)
{
  const DoubtRun *run = data;

  if (run->progress)
    run->progress (run->tally.done + (double) done / MAX (total, 1), run->tally.wanted, run->data);
}

RolloutTally
analyser_roll_out_doubts (Analyser *analyser, Record *record, Span span,
                          const AnalysisSettings *settings, const RolloutSettings *rollout,
                          RolloutProgress progress, void *data)
{
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (Plan) plan = plan_new (record, replay, span, settings, NULL);
  g_autoptr (GArray) doubts = find_doubts (record, replay, span, settings, rollout);
  DoubtRun run = { { 0, plan ? (int) doubts->len : 0 }, progress, data };
  RolloutSettings watched = *rollout;
  SearchPair search = settings->search;

  watched.progress = tell_progress;
  watched.progress_data = &run;
  search.play.rollout = search.cube.rollout = &watched;
  search.play.rollout_if_close = search.cube.rollout_if_close = true;
  search.cube.cube_in_doubt = true;
  while (run.tally.done < run.tally.wanted && !cancel_pending (analyser_token (analyser)))
    {
      roll_out_doubt (analyser, record, replay, &g_array_index (doubts, Doubt, run.tally.done),
                      &search);
      run.tally.done += !cancel_pending (analyser_token (analyser));
    }
  if (run.tally.done > 0)
    plan_mark (plan);
  return run.tally;
}
