/* Runs the trials of several alternatives in rounds, on the same dice, and sums them in order. */
#include "search/rollout.h"

#include <math.h>

#include "engine/outcomes.h"
#include "search/searcher.h"
#include "search/trial.h"

enum
{
  ROUND = ALL_ROLLS,
};

typedef struct
{
  double sum;
  double squares;
} Moments;

typedef enum
{
  FIGURE_WIN,
  FIGURE_WIN_GAMMON,
  FIGURE_WIN_BACKGAMMON,
  FIGURE_LOSE_GAMMON,
  FIGURE_LOSE_BACKGAMMON,
  FIGURE_CUBELESS,
  FIGURE_EQUITY,
  FIGURES,
} Figure;

typedef struct
{
  TrialStart start;
  bool stopped;
  int trials;
  Moments moments[FIGURES]; /* for the side that decides */
  GArray *equities;         /* of each trial, to pair it with another alternative's */
  TrialResult round[ROUND];
  bool finished[ROUND];
} Alternative;

typedef struct Rollout Rollout;
struct Rollout
{
  Searcher *searcher;
  const RolloutSettings *settings;
  int side;
  Ladder ladder;
  Alternative *alternatives;
  int count;
  void (*stop_clear_cases) (Rollout *rollout);
};

RolloutSettings
rollout_settings_default (void)
{
  return (RolloutSettings){ .trials = 1296,
                            .min_trials = 324,
                            .seed = 1,
                            .cubeful = true,
                            .variance_reduction = true,
                            .stratified = true,
                            .cube_plies = 1,
                            .truncation_plies = 1,
                            .stop_margin = 4 };
}

static float
mean (const Alternative *alternative, Figure figure)
{
  return (float) (alternative->moments[figure].sum / alternative->trials);
}

static void
moments_add (Moments *moments, double value)
{
  moments->sum += value;
  moments->squares += value * value;
}

static float
moments_error (Moments moments, double n)
{
  double spread = moments.squares - moments.sum * moments.sum / n;

  return n > 1 && spread > 0 ? (float) sqrt (spread / (n - 1) / n) : 0;
}

static float
standard_error (const Alternative *alternative, Figure figure)
{
  return moments_error (alternative->moments[figure], alternative->trials);
}

static Chances
chances_by (float (*figure) (const Alternative *, Figure), const Alternative *alternative)
{
  return (Chances){ figure (alternative, FIGURE_WIN), figure (alternative, FIGURE_WIN_GAMMON),
                    figure (alternative, FIGURE_WIN_BACKGAMMON),
                    figure (alternative, FIGURE_LOSE_GAMMON),
                    figure (alternative, FIGURE_LOSE_BACKGAMMON) };
}

static Valuation
valuation (const Rollout *rollout, const Alternative *alternative)
{
  return (Valuation){ .chances = outcomes_make_consistent (chances_by (mean, alternative)),
                      .cubeless = mean (alternative, FIGURE_CUBELESS),
                      .equity = mean (alternative, FIGURE_EQUITY),
                      .plies = rollout->settings->play_plies,
                      .trials = alternative->trials,
                      .truncation = rollout->settings->truncation,
                      .error = standard_error (alternative, FIGURE_EQUITY),
                      .cubeless_error = standard_error (alternative, FIGURE_CUBELESS),
                      .chance_errors = chances_by (standard_error, alternative) };
}

static void
add_trial (const Rollout *rollout, Alternative *alternative, TrialResult result)
{
  bool own = alternative->start.position.turn == rollout->side;
  Chances chances = own ? result.chances : chances_swapped (result.chances);
  const double figures[FIGURES] = { chances.win,
                                    chances.win_gammon,
                                    chances.win_backgammon,
                                    chances.lose_gammon,
                                    chances.lose_backgammon,
                                    ladder_cubeless (&rollout->ladder, 0, rollout->side, chances),
                                    own ? result.equity : -result.equity };

  for (int i = 0; i < FIGURES; i++)
    moments_add (&alternative->moments[i], figures[i]);
  g_array_append_val (alternative->equities, figures[FIGURE_EQUITY]);
  alternative->trials++;
}

/* Trial by trial across the alternatives, so that an interrupt leaves them level. */
static void
run_trial (void *data, int task, int member)
{
  Rollout *rollout = data;
  Alternative *alternative = &rollout->alternatives[task % rollout->count];
  int place = task / rollout->count;

  alternative->finished[place] = false;
  if (alternative->stopped || alternative->trials + place >= rollout->settings->trials)
    return;
  alternative->round[place]
      = trial_play (searcher_member (rollout->searcher, member), &alternative->start,
                    rollout->settings, alternative->trials + place);
  alternative->finished[place] = !searcher_stopped (rollout->searcher);
}

static bool
all_are_precise (const Rollout *rollout)
{
  for (int i = 0; i < rollout->count; i++)
    if (!rollout->alternatives[i].stopped
        && standard_error (&rollout->alternatives[i], FIGURE_EQUITY)
               > rollout->settings->stop_error)
      return false;
  return rollout->settings->stop_error > 0;
}

/* Returns whether any alternative goes on. One that stopped and starts again catches up, so that
   each has had the same first dice. */
static bool
run_trials (Rollout *rollout)
{
  const RolloutSettings *settings = rollout->settings;
  Alternative *end = rollout->alternatives + rollout->count;
  bool going = false;
  int done = 0;

  crew_run (rollout->searcher->crew, 0, ROUND * rollout->count, run_trial, rollout);
  for (Alternative *each = rollout->alternatives; each < end; each++)
    {
      for (int place = 0; place < ROUND && each->finished[place]; place++)
        add_trial (rollout, each, each->round[place]);
      done = MAX (done, each->trials);
    }
  if (searcher_stopped (rollout->searcher))
    return false;
  if (settings->progress)
    settings->progress (done, settings->trials, settings->progress_data);
  if (done >= settings->min_trials && rollout->count > 1
      && (settings->stop_margin > 0 || settings->stop_gap_error > 0))
    rollout->stop_clear_cases (rollout);
  for (Alternative *each = rollout->alternatives; each < end; each++)
    going |= !each->stopped && each->trials < settings->trials;
  return going && !(done >= settings->min_trials && all_are_precise (rollout));
}

static void
run_rounds (Rollout *rollout, const Position *position)
{
  rollout->side = position->turn;
  ladder_init (&rollout->ladder, engine_met (rollout->searcher->engine), &position->stakes,
               rollout->settings->cubeful);
  for (int i = 0; i < rollout->count; i++)
    rollout->alternatives[i].equities = g_array_new (FALSE, FALSE, sizeof (double));
  while (run_trials (rollout))
    ;
  for (int i = 0; i < rollout->count; i++)
    g_array_unref (rollout->alternatives[i].equities);
}

/* Of the difference, over the trials that both have had. */
static float
gap_error (const Alternative *a, const Alternative *b)
{
  int count = MIN (a->trials, b->trials);
  Moments moments = { 0 };

  for (int i = 0; i < count; i++)
    moments_add (&moments,
                 g_array_index (a->equities, double, i) - g_array_index (b->equities, double, i));
  return moments_error (moments, count);
}

static bool
is_clear (const Rollout *rollout, float gap, float error)
{
  const RolloutSettings *settings = rollout->settings;

  return (settings->stop_margin > 0 && fabsf (gap) > settings->stop_margin * error)
         || error < settings->stop_gap_error;
}

static void
stop_beaten_plays (Rollout *rollout)
{
  Alternative *plays = rollout->alternatives;
  Alternative *best = plays;
  int most_trials = 0;

  for (int i = 1; i < rollout->count; i++)
    best = mean (&plays[i], FIGURE_EQUITY) > mean (best, FIGURE_EQUITY) ? &plays[i] : best;
  /* A stopped play starts again if the leader falls back to it. */
  for (Alternative *play = plays; play < plays + rollout->count; play++)
    {
      play->stopped = play == best
                      || is_clear (rollout, mean (best, FIGURE_EQUITY) - mean (play, FIGURE_EQUITY),
                                   gap_error (best, play));
      if (!play->stopped)
        most_trials = MAX (most_trials, play->trials);
    }
  best->stopped = best->trials > most_trials;
}

void
rollout_plays (Searcher *searcher, const Position *position, const RolloutSettings *settings,
               RankedPlay *plays, int count)
{
  g_autofree Alternative *alternatives = g_new0 (Alternative, count);
  Rollout rollout = { .searcher = searcher,
                      .settings = settings,
                      .alternatives = alternatives,
                      .count = count,
                      .stop_clear_cases = stop_beaten_plays };

  for (int i = 0; i < count; i++)
    alternatives[i].start.position
        = (Position){ .board = board_after (&position->board, &plays[i].play),
                      .stakes = position->stakes,
                      .turn = !position->turn };
  run_rounds (&rollout, position);
  for (int i = 0; i < count; i++)
    if (alternatives[i].trials > 0)
      plays[i].value = valuation (&rollout, &alternatives[i]);
  search_sort_plays (plays, count);
}

static void
stop_clear_cube (Rollout *rollout)
{
  Valuation kept = valuation (rollout, &rollout->alternatives[0]);
  Valuation taken = valuation (rollout, &rollout->alternatives[1]);
  bool passes = taken.equity >= 1;

  rollout->alternatives[0].stopped = rollout->alternatives[1].stopped
      = is_clear (rollout, taken.equity - 1, taken.error)
        && is_clear (rollout, MIN (taken.equity, 1) - kept.equity,
                     passes ? kept.error
                            : gap_error (&rollout->alternatives[0], &rollout->alternatives[1]));
}

CubeRollout
rollout_cube (Searcher *searcher, const Position *position, const RolloutSettings *settings)
{
  SearchSettings glance = search_settings_for_plies (0);

  glance.cubeful = settings->cubeful;

  CubeValuation first = search_cube (searcher, position, &glance);
  Alternative alternatives[2] = { { .start = { *position, START_WITHOUT_DOUBLE } },
                                  { .start = { *position, START_WITH_TAKE } } };
  Rollout rollout = { .searcher = searcher,
                      .settings = settings,
                      .alternatives = alternatives,
                      .count = first.available && !settings->opening ? 2 : 1,
                      .stop_clear_cases = stop_clear_cube };

  run_rounds (&rollout, position);
  if (alternatives[0].trials == 0 || alternatives[rollout.count - 1].trials == 0)
    return (CubeRollout){ .cube = first, .taken = first.value };

  Valuation kept = valuation (&rollout, &alternatives[0]);
  Valuation taken = valuation (&rollout, &alternatives[rollout.count - 1]);
  const CubeEquities equities = { cube_states_of_decision (&rollout.ladder, position->turn),
                                  { kept.equity, taken.equity, taken.equity } };
  CubeValuation cube = cube_valuation (&rollout.ladder, position->turn, kept.chances, &equities);
  float taken_error = cube.beaver ? 2 * taken.error : taken.error;
  float equity = rollout.count == 2 ? cube.value.equity : kept.equity;

  cube.available &= rollout.count == 2;
  cube.no_double_error = kept.error;
  cube.double_take_error = taken_error;
  cube.value = kept;
  cube.value.equity = equity;
  if (equity > kept.equity)
    cube.value.error = cube_should_take (&cube) ? taken_error : 0;
  return (CubeRollout){ cube, taken };
}
