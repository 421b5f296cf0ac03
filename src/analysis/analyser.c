/* The analyser itself, and its answers but for those of advice.c. */
#include "analysis/analyser.h"

#include "analysis/pipeline.h"
#include "base/processors.h"
#include "rules/stakes.h"

struct Analyser
{
  Engine *engine;
  int threads;
  size_t cache_bytes;
  Cancel *cancel;
  Cancel own_cancel;
  /* One question is shared among the threads, but a record keeps each busy with its own. */
  Searcher *searcher;
  Searcher **workers;
};

AnalyserOptions
analyser_options_default (void)
{
  return (AnalyserOptions){ .cache_mb = DEFAULT_CACHE_MB };
}

Analyser *
analyser_new (const AnalyserOptions *options, GError **error)
{
  AnalyserOptions chosen = options ? *options : analyser_options_default ();
  Engine *engine = engine_new (&chosen.engine, error);

  if (!engine)
    return NULL;
  Analyser *analyser = g_new0 (Analyser, 1);

  analyser->engine = engine;
  analyser->cache_bytes = (size_t) chosen.cache_mb << 20;
  analyser->cancel = chosen.cancel ? chosen.cancel : &analyser->own_cancel;
  analyser_reset (analyser, chosen.threads);
  return analyser;
}

static void
drop_searchers (Analyser *analyser)
{
  for (int i = 0; i < analyser->threads; i++)
    g_clear_pointer (&analyser->workers[i], searcher_free);
  g_clear_pointer (&analyser->workers, g_free);
  g_clear_pointer (&analyser->searcher, searcher_free);
}

void
analyser_free (Analyser *analyser)
{
  drop_searchers (analyser);
  engine_free (analyser->engine);
  g_free (analyser);
}

void
analyser_reset (Analyser *analyser, int threads)
{
  drop_searchers (analyser);
  analyser->threads = threads > 0 ? threads : processors_available ();
  analyser->workers = g_new0 (Searcher *, analyser->threads);
}

const Engine *
analyser_engine (const Analyser *analyser)
{
  return analyser->engine;
}

const Met *
analyser_met (const Analyser *analyser)
{
  return engine_met (analyser->engine);
}

int
analyser_threads (const Analyser *analyser)
{
  return analyser->threads;
}

Cancel *
analyser_token (const Analyser *analyser)
{
  return analyser->cancel;
}

static Searcher *
ensure_searcher (const Analyser *analyser, Searcher **searcher, int threads)
{
  if (!*searcher)
    {
      *searcher = searcher_new (analyser->engine, threads,
                                analyser->cache_bytes * threads / analyser->threads);
      searcher_watch (*searcher, &analyser->cancel->raised);
    }
  return *searcher;
}

static Searcher *
shared_searcher (Analyser *analyser)
{
  return ensure_searcher (analyser, &analyser->searcher, analyser->threads);
}

Searcher *
analyser_searcher (Analyser *analyser, const Position *position, GError **error)
{
  if (phase_is_deadlocked (&position->board))
    {
      error_format (error, TABLA_ERROR_INVALID,
                    "neither side can ever move: each is on the bar against a closed board");
      return NULL;
    }
  return search_accepts (position, error) ? shared_searcher (analyser) : NULL;
}

gboolean
analyser_cube (Analyser *analyser, const Position *position, const SearchPair *search,
               CubeValuation *cube, GError **error)
{
  Searcher *searcher = analyser_searcher (analyser, position, error);

  if (!searcher)
    return FALSE;
  *cube = search_cube (searcher, position, &search->cube);
  return cancel_check (analyser->cancel, error);
}

GArray *
analyser_plays (Analyser *analyser, const Position *position, const SearchPair *search,
                const Board *played, GError **error)
{
  Searcher *searcher = analyser_searcher (analyser, position, error);

  if (!searcher)
    return NULL;
  g_autoptr (GArray) plays = search_plays (searcher, position, &search->play, played);

  return cancel_check (analyser->cancel, error) ? g_steal_pointer (&plays) : NULL;
}

gboolean
analyser_luck (Analyser *analyser, const Position *position, bool opening, float *luck,
               GError **error)
{
  Searcher *searcher = analyser_searcher (analyser, position, error);

  if (!searcher)
    return FALSE;
  *luck = search_luck (searcher, position, opening, 0);
  return cancel_check (analyser->cancel, error);
}

gboolean
analyser_benchmark (Analyser *analyser, int decisions, Benchmark *benchmark, GError **error)
{
  *benchmark = benchmark_run (shared_searcher (analyser), decisions);
  return cancel_check (analyser->cancel, error);
}

static DeedKind
decide_on_cube (Searcher *searcher, const Position *position, const SearchSettings *search)
{
  if (!position->doubled
      && (stakes_double_breaks (&position->stakes, position->turn) != RULE_NONE
          || stakes_cube_is_dead (&position->stakes, position->turn)))
    return DEED_ROLL;

  CubeValuation cube = search_cube (searcher, position, search);

  if (!position->doubled)
    return cube_should_double (&cube) ? DEED_DOUBLE : DEED_ROLL;
  if (!cube.available)
    return DEED_TAKE;
  if (!cube_should_take (&cube))
    return DEED_PASS;
  return cube.beaver ? DEED_BEAVER : DEED_TAKE;
}

gboolean
analyser_decide (Analyser *analyser, const Position *position, const SearchPair *search, Deed *deed,
                 GError **error)
{
  Searcher *searcher = analyser_searcher (analyser, position, error);

  if (!searcher || !position_check_unfinished (position, error))
    return FALSE;
  *deed = (Deed){ .kind = DEED_PLAY };
  if (position->resignation)
    deed->kind = resignation_should_accept (search_resignation (searcher, position, &search->cube))
                     ? DEED_ACCEPT
                     : DEED_REJECT;
  else if (position->doubled || !position->dice.high)
    deed->kind = decide_on_cube (searcher, position, &search->cube);
  else
    deed->play = search_best_play (searcher, position, &search->play);
  return cancel_check (analyser->cancel, error);
}

void
analyser_work (Analyser *analyser, Plan *plan, guint job, int worker)
{
  plan_work (plan, job, ensure_searcher (analyser, &analyser->workers[worker], 1),
             analyser->cancel);
}

typedef struct
{
  Analyser *analyser;
  AnalysisProgress progress;
  void *data;
} RecordRun;

static void
work (void *plan, guint job, int worker, void *data)
{
  const RecordRun *run = data;

  analyser_work (run->analyser, plan, job, worker);
}

static gboolean
deliver (void *plan, void *data G_GNUC_UNUSED)
{
  plan_store (plan);
  return TRUE;
}

static gboolean
tell_progress (void *plan G_GNUC_UNUSED, double fraction, void *data)
{
  const RecordRun *run = data;

  if (run->progress && !cancel_pending (run->analyser->cancel))
    run->progress (fraction, run->data);
  return TRUE;
}

gboolean
analyser_run (Analyser *analyser, Record *record, Span span, const AnalysisSettings *settings,
              AnalysisProgress progress, void *data, GError **error)
{
  static const PipelineSteps steps
      = { .work = work, .deliver = deliver, .progress = tell_progress };
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (Plan) plan = plan_new (record, replay, span, settings, error);
  RecordRun run = { analyser, progress, data };

  if (!plan)
    return FALSE;
  g_autoptr (Pipeline) pipeline = pipeline_new (analyser->threads, &steps, &run);

  return pipeline_add (pipeline, plan, plan_jobs (plan)) && pipeline_finish (pipeline);
}

Review *
analyser_review (const Analyser *analyser, const Record *record, const Replay *replay,
                 const Thresholds *thresholds)
{
  return review_new (record, replay, analyser_met (analyser), thresholds);
}
