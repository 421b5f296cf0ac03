#include "analysis/analyser.h"

#include "analysis/batch.h"
#include "base/interrupt.h"

struct Analyser
{
  const Engine *engine;
  int threads;
  size_t cache_bytes;
  Searcher **searchers; /* by worker */
};

Analyser *
analyser_new (const Engine *engine, int threads, size_t cache_bytes)
{
  Analyser *analyser = g_new (Analyser, 1);

  *analyser = (Analyser){ engine, threads, cache_bytes, g_new0 (Searcher *, threads) };
  return analyser;
}

void
analyser_free (Analyser *analyser)
{
  for (int i = 0; i < analyser->threads; i++)
    g_clear_pointer (&analyser->searchers[i], searcher_free);
  g_free (analyser->searchers);
  g_free (analyser);
}

Searcher *
analyser_searcher (Analyser *analyser, int worker)
{
  Searcher **searcher = &analyser->searchers[worker];

  if (!*searcher)
    {
      *searcher = searcher_new (analyser->engine, 1, analyser->cache_bytes / analyser->threads);
      searcher_watch (*searcher, interrupt_flag ());
    }
  return *searcher;
}

typedef struct
{
  Analyser *analyser;
  AnalysisProgress progress;
  void *data;
} Run;

static void
work (void *plan, guint job, int worker, void *data)
{
  const Run *run = data;

  plan_work (plan, job, analyser_searcher (run->analyser, worker));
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
  const Run *run = data;

  if (run->progress && !interrupt_pending ())
    run->progress (fraction, run->data);
  return TRUE;
}

gboolean
analyser_run (Analyser *analyser, Record *record, Span span, const AnalysisSettings *settings,
              AnalysisProgress progress, void *data, GError **error)
{
  static const BatchSteps steps = { .work = work, .deliver = deliver, .progress = tell_progress };
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (Plan) plan = plan_new (record, replay, span, settings, error);
  Run run = { analyser, progress, data };

  if (!plan)
    return FALSE;
  g_autoptr (Batch) batch = batch_new (analyser->threads, &steps, &run);

  return batch_add (batch, plan, plan_jobs (plan)) && batch_finish (batch);
}
