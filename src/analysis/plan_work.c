/* The searches of one job. */
#include <math.h>

#include "analysis/assess.h"
#include "analysis/plan_job.h"
#include "rules/movegen.h"

static bool
is_forced (const Position *position)
{
  PlayList legal;

  movegen_list (&position->board, position->dice, &legal);
  return legal.count <= 1;
}

/* A game that can never end is not rolled out. */
static SearchSettings
settings_at (SearchSettings search, const Position *position, bool plain)
{
  if (plain || phase_is_deadlocked (&position->board))
    {
      search.second_look = false;
      search.rollout = NULL;
    }
  return search;
}

static void
search_roll (const Plan *plan, PlanJob *job, Searcher *searcher)
{
  const AnalysisSettings *settings = &plan->settings;
  const Turn *turn = replay_turn (plan->replay, job->game, job->roll_action);

  job->luck = settings->luck
                  ? search_luck (searcher, &turn->before, turn->opening, settings->luck_plies)
                  : NAN;
  if (!settings->plays || turn->kind != ACTION_PLAY || turn->status != TURN_LEGAL)
    return;
  bool forced = is_forced (&turn->before);
  SearchSettings search = settings_at (settings->search.play, &turn->before, forced);

  /* A forced play is only worth a search that the next cube decision needs anyway. */
  if (forced && job->cube_action == NO_ACTION)
    search.plies = 0;
  job->plays = search_plays (searcher, &turn->before, &search, &turn->after);
}

static bool
is_cube_error (const Plan *plan, const PlanJob *job, int action)
{
  StoredAnalysis stored = { .cube = job->cube, .has_cube = true, .cube_loss = NAN };
  Decision decision = { 0 };

  if (action == NO_ACTION)
    return false;
  assess_cube (&decision, turn_cube_choice (replay_turn (plan->replay, job->game, action)),
               &stored);
  return decision.cube_error != CUBE_ERROR_NONE;
}

/* Whether the play before the cube decision went to PLIES, after which that costs nothing. */
static bool
was_searched (const Plan *plan, const PlanJob *job, int plies)
{
  if (!job->plays || job->plays->len == 0)
    return false;
  const Valuation *best = &g_array_index (job->plays, RankedPlay, 0).value;

  return (best->trials > 0 ? plan->settings.search.play.plies : best->plies) >= plies;
}

static void
search_cube_decision (const Plan *plan, PlanJob *job, Searcher *searcher)
{
  const Turn *turn = replay_turn (plan->replay, job->game, job->cube_action);
  SearchSettings search = settings_at (plan->settings.search.cube, &turn->before, false);

  job->cube = turn->kind == ACTION_DOUBLE || was_searched (plan, job, search.plies)
                  ? search_cube (searcher, &turn->before, &search)
                  : search_cube_not_turned (searcher, &turn->before, &search);
  /* The search takes its own second look at a close cube, but does not know what was done. */
  if ((search.second_look || search.rollout) && job->cube.value.trials == 0
      && (is_cube_error (plan, job, job->cube_action)
          || is_cube_error (plan, job, plan_covered_answer (plan, job->game, job->cube_action))))
    {
      search.cube_in_doubt = true;
      job->cube = search_cube (searcher, &turn->before, &search);
    }
}

static void
search_before_resigning (const Plan *plan, PlanJob *job, Searcher *searcher)
{
  const Position *position = &job->resignation.position;
  SearchSettings search = settings_at (plan->settings.search.cube, position, true);

  job->cube.value = resignation_search (searcher, position, &search);
}

void
plan_work (Plan *plan, guint index, Searcher *searcher, const Cancel *cancel)
{
  PlanJob *job = &g_array_index (plan->jobs, PlanJob, index);

  if (cancel_pending (cancel))
    return;
  if (job->roll_action != NO_ACTION)
    search_roll (plan, job, searcher);
  if (job->cube_action != NO_ACTION)
    search_cube_decision (plan, job, searcher);
  if (job->resigns)
    search_before_resigning (plan, job, searcher);
  job->done = !cancel_pending (cancel);
}
