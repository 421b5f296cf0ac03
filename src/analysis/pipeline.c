#include "analysis/pipeline.h"

enum
{
  /* Enough to keep the other threads busy while one is on a slow part of the oldest item. */
  WAITING_PARTS_PER_THREAD = 8,
  MAX_ITEMS_PER_THREAD = 8,
  PROGRESS_INTERVAL = 100 * G_TIME_SPAN_MILLISECOND,
};

typedef struct
{
  void *item;
  guint parts;
  guint started;
  guint done;
} PipelineEntry;

typedef struct
{
  Pipeline *pipeline;
  int number;
  GThread *thread;
} Helper;

struct Pipeline
{
  PipelineSteps steps;
  void *data;
  int threads;
  Helper *helpers; /* by worker number; 0 stands for the caller */
  int started_threads;

  GMutex lock; /* guards all below */
  GCond work_added;
  GCond item_done;
  GQueue entries;
  guint64 waiting_parts;
  gboolean abandoned; /* only the caller sets it, so he may read it without the lock */
};

static void
entry_free (Pipeline *pipeline, PipelineEntry *entry)
{
  if (pipeline->steps.free_item)
    pipeline->steps.free_item (entry->item);
  g_free (entry);
}

/* Does the oldest part that nobody has started. The lock is held, but not during the work. */
static void
work_on_next_part (Pipeline *pipeline, int worker)
{
  GList *link = pipeline->entries.head;
  PipelineEntry *entry = link->data;

  while (entry->started == entry->parts)
    {
      link = link->next;
      entry = link->data;
    }
  guint part = entry->started++;
  pipeline->waiting_parts--;

  g_mutex_unlock (&pipeline->lock);
  pipeline->steps.work (entry->item, part, worker, pipeline->data);
  g_mutex_lock (&pipeline->lock);

  if (++entry->done == entry->parts)
    g_cond_signal (&pipeline->item_done);
}

static void *
helper_run (void *data)
{
  Helper *helper = data;
  Pipeline *pipeline = helper->pipeline;

  g_mutex_lock (&pipeline->lock);
  while (!pipeline->abandoned)
    {
      if (pipeline->waiting_parts > 0)
        work_on_next_part (pipeline, helper->number);
      else
        g_cond_wait (&pipeline->work_added, &pipeline->lock);
    }
  g_mutex_unlock (&pipeline->lock);
  return NULL;
}

/* Threads start only when there is work for them. If the system grants fewer, those do it all. */
static void
start_helpers (Pipeline *pipeline)
{
  while (pipeline->started_threads < pipeline->threads
         && (guint64) pipeline->started_threads < pipeline->waiting_parts)
    {
      Helper *helper = &pipeline->helpers[pipeline->started_threads];

      *helper = (Helper){ .pipeline = pipeline, .number = pipeline->started_threads };
      helper->thread = g_thread_try_new ("pipeline", helper_run, helper, NULL);
      if (!helper->thread)
        return;
      pipeline->started_threads++;
    }
}

static void
deliver_oldest (Pipeline *pipeline)
{
  PipelineEntry *entry = g_queue_pop_head (&pipeline->entries);

  g_mutex_unlock (&pipeline->lock);
  gboolean go_on = pipeline->steps.deliver (entry->item, pipeline->data);
  entry_free (pipeline, entry);
  g_mutex_lock (&pipeline->lock);
  pipeline->abandoned = !go_on;
}

static void
report_progress (Pipeline *pipeline, const PipelineEntry *oldest)
{
  if (!pipeline->steps.progress)
    return;
  double fraction = (double) oldest->done / oldest->parts;

  g_mutex_unlock (&pipeline->lock);
  gboolean go_on = pipeline->steps.progress (oldest->item, fraction, pipeline->data);
  g_mutex_lock (&pipeline->lock);
  pipeline->abandoned = !go_on;
}

static gboolean
wants_more (const Pipeline *pipeline)
{
  return pipeline->entries.length < (guint) pipeline->threads * MAX_ITEMS_PER_THREAD
         && pipeline->waiting_parts <= (guint64) (pipeline->threads - 1) * WAITING_PARTS_PER_THREAD;
}

/* The caller's share of the work: until there is room for another item or, with TO_THE_END, until
   none is left. The lock is held. */
static void
take_part (Pipeline *pipeline, gboolean to_the_end)
{
  while (!pipeline->abandoned && pipeline->entries.head)
    {
      const PipelineEntry *oldest = pipeline->entries.head->data;

      if (oldest->done == oldest->parts)
        {
          deliver_oldest (pipeline);
          continue;
        }
      if (!to_the_end && wants_more (pipeline))
        return;
      if (pipeline->waiting_parts > 0)
        work_on_next_part (pipeline, 0);
      else
        g_cond_wait_until (&pipeline->item_done, &pipeline->lock,
                           g_get_monotonic_time () + PROGRESS_INTERVAL);
      report_progress (pipeline, oldest);
    }
}

Pipeline *
pipeline_new (int threads, const PipelineSteps *steps, void *data)
{
  Pipeline *pipeline = g_new0 (Pipeline, 1);

  pipeline->steps = *steps;
  pipeline->data = data;
  pipeline->threads = MAX (threads, 1);
  pipeline->helpers = g_new0 (Helper, pipeline->threads);
  pipeline->started_threads = 1;
  g_mutex_init (&pipeline->lock);
  g_cond_init (&pipeline->work_added);
  g_cond_init (&pipeline->item_done);
  return pipeline;
}

void
pipeline_free (Pipeline *pipeline)
{
  g_mutex_lock (&pipeline->lock);
  pipeline->abandoned = TRUE;
  g_cond_broadcast (&pipeline->work_added);
  g_mutex_unlock (&pipeline->lock);

  for (int i = 1; i < pipeline->started_threads; i++)
    g_thread_join (pipeline->helpers[i].thread);
  while (pipeline->entries.head)
    entry_free (pipeline, g_queue_pop_head (&pipeline->entries));

  g_cond_clear (&pipeline->item_done);
  g_cond_clear (&pipeline->work_added);
  g_mutex_clear (&pipeline->lock);
  g_free (pipeline->helpers);
  g_free (pipeline);
}

gboolean
pipeline_add (Pipeline *pipeline, void *item, guint parts)
{
  PipelineEntry *entry = g_new (PipelineEntry, 1);

  *entry = (PipelineEntry){ .item = item, .parts = parts };
  g_mutex_lock (&pipeline->lock);
  g_queue_push_tail (&pipeline->entries, entry);
  pipeline->waiting_parts += parts;
  start_helpers (pipeline);
  g_cond_broadcast (&pipeline->work_added);
  take_part (pipeline, FALSE);
  g_mutex_unlock (&pipeline->lock);
  return !pipeline->abandoned;
}

gboolean
pipeline_finish (Pipeline *pipeline)
{
  g_mutex_lock (&pipeline->lock);
  take_part (pipeline, TRUE);
  g_mutex_unlock (&pipeline->lock);
  return !pipeline->abandoned;
}
