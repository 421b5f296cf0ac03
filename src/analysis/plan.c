#include "analysis/plan.h"

#include <math.h>

#include "analysis/assess.h"
#include "analysis/plan_job.h"
#include "base/error.h"
#include "rules/stakes.h"

AnalysisSettings
analysis_settings_for (SearchPair search)
{
  return (AnalysisSettings){ .search = search,
                             .thresholds = thresholds_default (),
                             .plays = true,
                             .cube = true,
                             .luck = true,
                             .sides = { true, true } };
}

/* Whether the plan is to replace this action's analysis. */
static bool
covers (const Plan *plan, int game, int action)
{
  if (!span_covers (plan->span, game, action))
    return false;
  int side = replay_turn (plan->replay, game, action)->side;

  return side != NO_SIDE && plan->settings.sides[side];
}

int
plan_covered_answer (const Plan *plan, int game, int action)
{
  const ReplayedGame *replayed = replay_game (plan->replay, game);
  int next = action + 1;

  return next < (int) replayed->turns->len && turn_answered_double (replayed, next) == action
                 && covers (plan, game, next)
             ? next
             : NO_ACTION;
}

static void
add_cube_job (Plan *plan, int game, int action)
{
  PlanJob *last
      = plan->jobs->len > 0 ? &g_array_index (plan->jobs, PlanJob, plan->jobs->len - 1) : NULL;
  PlanJob alone = { .game = game, .roll_action = NO_ACTION, .cube_action = action };

  if (last && last->game == game && last->roll_action != NO_ACTION
      && last->roll_action == action - 1)
    last->cube_action = action;
  else
    g_array_append_val (plan->jobs, alone);
}

static void
add_jobs_of_game (Plan *plan, int game)
{
  const AnalysisSettings *settings = &plan->settings;

  for (int action = 0; action < (int) replay_game (plan->replay, game)->turns->len; action++)
    {
      const Turn *turn = replay_turn (plan->replay, game, action);
      bool covered = covers (plan, game, action);
      PlanJob roll = { .game = game, .roll_action = action, .cube_action = NO_ACTION };

      if (settings->cube && turn_has_cube_decision (turn)
          && (covered || plan_covered_answer (plan, game, action) != NO_ACTION))
        add_cube_job (plan, game, action);
      if (covered && (settings->plays || settings->luck) && turn_has_roll (turn))
        g_array_append_val (plan->jobs, roll);
    }
}

static void
add_resignation_jobs (Plan *plan, int game)
{
  g_autoptr (GArray) found = resignations_find (plan->record, plan->replay, game);

  for (guint i = 0; i < found->len; i++)
    {
      PlanJob job = { .game = game,
                      .roll_action = NO_ACTION,
                      .cube_action = NO_ACTION,
                      .resigns = true,
                      .resignation = g_array_index (found, Resignation, i) };

      if (plan->settings.cube && span_covers (plan->span, game, job.resignation.holder)
          && plan->settings.sides[job.resignation.place.side])
        g_array_append_val (plan->jobs, job);
    }
}

/* Workers must not call a progress function that is meant for one thread. */
static void
keep_rollout (SearchSettings *search, RolloutSettings *copy)
{
  if (!search->rollout)
    return;
  *copy = *search->rollout;
  copy->progress = NULL;
  search->rollout = copy;
}

static void
job_clear (void *data)
{
  PlanJob *job = data;

  g_clear_pointer (&job->plays, g_array_unref);
}

Plan *
plan_new (Record *record, const Replay *replay, Span span, const AnalysisSettings *settings,
          GError **error)
{
  if (record->rules.match_length > MAX_MATCH_LENGTH)
    {
      error_format (error, TABLA_ERROR_LIMIT,
                    "a match to %d points cannot be analysed; the longest is %d",
                    record->rules.match_length, MAX_MATCH_LENGTH);
      return NULL;
    }
  Plan *plan = g_new (Plan, 1);

  *plan = (Plan){ record, replay, span, *settings,
                  .jobs = g_array_new (FALSE, FALSE, sizeof (PlanJob)) };
  keep_rollout (&plan->settings.search.play, &plan->play_rollout);
  keep_rollout (&plan->settings.search.cube, &plan->cube_rollout);
  g_array_set_clear_func (plan->jobs, job_clear);
  for (int game = 0; game < (int) replay->games->len; game++)
    if (stakes_match_winner (&replay_game (replay, game)->stakes) == NO_SIDE)
      {
        add_jobs_of_game (plan, game);
        add_resignation_jobs (plan, game);
      }
  return plan;
}

void
plan_free (Plan *plan)
{
  g_array_unref (plan->jobs);
  g_free (plan);
}

guint
plan_jobs (const Plan *plan)
{
  return plan->jobs->len;
}

static StoredAnalysis *
analysis_at (Plan *plan, int game, int action)
{
  return action_ensure_analysis (game_action (record_game (plan->record, game), action));
}

static void
store_cube (Plan *plan, const PlanJob *job, int action)
{
  if (action == NO_ACTION || !covers (plan, job->game, action))
    return;
  StoredAnalysis *stored = analysis_at (plan, job->game, action);

  stored->cube = job->cube;
  stored->has_cube = true;
  stored->cube_loss = NAN;
}

static void
store_job (Plan *plan, PlanJob *job)
{
  if (job->resigns)
    {
      StoredAnalysis *stored = analysis_at (plan, job->game, job->resignation.holder);

      stored->before_resigning = job->cube.value;
      stored->has_before_resigning = true;
    }
  if (job->roll_action != NO_ACTION)
    {
      StoredAnalysis *stored = analysis_at (plan, job->game, job->roll_action);

      stored->luck = job->luck;
      if (job->plays)
        {
          g_array_unref (stored->plays);
          stored->plays = g_steal_pointer (&job->plays);
          stored->play_loss = NAN;
        }
    }
  if (job->cube_action != NO_ACTION)
    {
      store_cube (plan, job, job->cube_action);
      store_cube (plan, job, plan_covered_answer (plan, job->game, job->cube_action));
    }
}

static void
forget_old_analysis (Plan *plan)
{
  for (int game = 0; game < (int) plan->record->games->len; game++)
    for (int index = 0; index < (int) record_game (plan->record, game)->actions->len; index++)
      if (covers (plan, game, index))
        {
          Action *action = game_action (record_game (plan->record, game), index);

          action_drop_analysis (action);
          action->play_mark = action->cube_mark = MARK_NONE;
          action->luck_mark = MARK_NO_LUCK;
        }
}

static Action *
covered_action (Plan *plan, const RecordPlace *place)
{
  return covers (plan, place->game, place->action)
             ? game_action (record_game (plan->record, place->game), place->action)
             : NULL;
}

void
plan_mark (Plan *plan)
{
  g_autoptr (Review) review
      = review_new (plan->record, plan->replay, NULL, &plan->settings.thresholds);

  for (guint i = 0; i < review->decisions->len; i++)
    {
      const Decision *decision = review_decision (review, i);
      Action *action = covered_action (plan, &decision->place);

      if (action && decision->kind == DECISION_PLAY)
        action->play_mark = decision->skill;
      else if (action)
        action->cube_mark = decision->skill;
    }
  for (guint i = 0; i < review->rolls->len; i++)
    {
      const Roll *roll = &g_array_index (review->rolls, Roll, i);
      Action *action = covered_action (plan, &roll->place);

      if (action)
        action->luck_mark = roll->luck_mark;
    }
}

void
plan_store (Plan *plan)
{
  bool complete = true;

  for (guint i = 0; i < plan->jobs->len; i++)
    complete &= g_array_index (plan->jobs, PlanJob, i).done;
  if (complete)
    forget_old_analysis (plan);
  for (guint i = 0; i < plan->jobs->len; i++)
    if (g_array_index (plan->jobs, PlanJob, i).done)
      store_job (plan, &g_array_index (plan->jobs, PlanJob, i));
  plan_mark (plan);
}
