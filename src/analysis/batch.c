#include "analysis/batch.h"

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
} Entry;

typedef struct
{
  Batch *batch;
  int number;
  GThread *thread;
} Helper;

struct Batch
{
  BatchSteps steps;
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
entry_free (Batch *batch, Entry *entry)
{
  if (batch->steps.free_item)
    batch->steps.free_item (entry->item);
  g_free (entry);
}

/* Does the oldest part that nobody has started. The lock is held, but not during the work. */
static void
work_on_next_part (Batch *batch, int worker)
{
  GList *link = batch->entries.head;
  Entry *entry = link->data;

  while (entry->started == entry->parts)
    {
      link = link->next;
      entry = link->data;
    }
  guint part = entry->started++;
  batch->waiting_parts--;

  g_mutex_unlock (&batch->lock);
  batch->steps.work (entry->item, part, worker, batch->data);
  g_mutex_lock (&batch->lock);

  if (++entry->done == entry->parts)
    g_cond_signal (&batch->item_done);
}

static void *
helper_run (void *data)
{
  Helper *helper = data;
  Batch *batch = helper->batch;

  g_mutex_lock (&batch->lock);
  while (!batch->abandoned)
    {
      if (batch->waiting_parts > 0)
        work_on_next_part (batch, helper->number);
      else
        g_cond_wait (&batch->work_added, &batch->lock);
    }
  g_mutex_unlock (&batch->lock);
  return NULL;
}

/* Threads start only when there is work for them. If the system grants fewer, those do it all. */
static void
start_helpers (Batch *batch)
{
  while (batch->started_threads < batch->threads
         && (guint64) batch->started_threads < batch->waiting_parts)
    {
      Helper *helper = &batch->helpers[batch->started_threads];

      *helper = (Helper){ .batch = batch, .number = batch->started_threads };
      helper->thread = g_thread_try_new ("batch", helper_run, helper, NULL);
      if (!helper->thread)
        return;
      batch->started_threads++;
    }
}

static void
deliver_oldest (Batch *batch)
{
  Entry *entry = g_queue_pop_head (&batch->entries);

  g_mutex_unlock (&batch->lock);
  gboolean go_on = batch->steps.deliver (entry->item, batch->data);
  entry_free (batch, entry);
  g_mutex_lock (&batch->lock);
  batch->abandoned = !go_on;
}

static void
report_progress (Batch *batch, const Entry *oldest)
{
  if (!batch->steps.progress)
    return;
  double fraction = (double) oldest->done / oldest->parts;

  g_mutex_unlock (&batch->lock);
  gboolean go_on = batch->steps.progress (oldest->item, fraction, batch->data);
  g_mutex_lock (&batch->lock);
  batch->abandoned = !go_on;
}

static gboolean
wants_more (const Batch *batch)
{
  return batch->entries.length < (guint) batch->threads * MAX_ITEMS_PER_THREAD
         && batch->waiting_parts <= (guint64) (batch->threads - 1) * WAITING_PARTS_PER_THREAD;
}

/* The caller's share of the work: until there is room for another item or, with TO_THE_END, until
   none is left. The lock is held. */
static void
take_part (Batch *batch, gboolean to_the_end)
{
  while (!batch->abandoned && batch->entries.head)
    {
      const Entry *oldest = batch->entries.head->data;

      if (oldest->done == oldest->parts)
        {
          deliver_oldest (batch);
          continue;
        }
      if (!to_the_end && wants_more (batch))
        return;
      if (batch->waiting_parts > 0)
        work_on_next_part (batch, 0);
      else
        g_cond_wait_until (&batch->item_done, &batch->lock,
                           g_get_monotonic_time () + PROGRESS_INTERVAL);
      report_progress (batch, oldest);
    }
}

Batch *
batch_new (int threads, const BatchSteps *steps, void *data)
{
  Batch *batch = g_new0 (Batch, 1);

  batch->steps = *steps;
  batch->data = data;
  batch->threads = MAX (threads, 1);
  batch->helpers = g_new0 (Helper, batch->threads);
  batch->started_threads = 1;
  g_mutex_init (&batch->lock);
  g_cond_init (&batch->work_added);
  g_cond_init (&batch->item_done);
  return batch;
}

void
batch_free (Batch *batch)
{
  g_mutex_lock (&batch->lock);
  batch->abandoned = TRUE;
  g_cond_broadcast (&batch->work_added);
  g_mutex_unlock (&batch->lock);

  for (int i = 1; i < batch->started_threads; i++)
    g_thread_join (batch->helpers[i].thread);
  while (batch->entries.head)
    entry_free (batch, g_queue_pop_head (&batch->entries));

  g_cond_clear (&batch->item_done);
  g_cond_clear (&batch->work_added);
  g_mutex_clear (&batch->lock);
  g_free (batch->helpers);
  g_free (batch);
}

gboolean
batch_add (Batch *batch, void *item, guint parts)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ .item = item, .parts = parts };
  g_mutex_lock (&batch->lock);
  g_queue_push_tail (&batch->entries, entry);
  batch->waiting_parts += parts;
  start_helpers (batch);
  g_cond_broadcast (&batch->work_added);
  take_part (batch, FALSE);
  g_mutex_unlock (&batch->lock);
  return !batch->abandoned;
}

gboolean
batch_finish (Batch *batch)
{
  g_mutex_lock (&batch->lock);
  take_part (batch, TRUE);
  g_mutex_unlock (&batch->lock);
  return !batch->abandoned;
}
