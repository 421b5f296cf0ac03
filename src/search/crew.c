#include "search/crew.h"

typedef struct
{
  CrewTask task;
  void *data;
  int count;
  int started;
  int finished;
} Loop;

struct Crew
{
  int size;
  GPtrArray *threads;
  GMutex lock;
  GCond changed;
  GQueue open; /* loops with tasks still to start, oldest first */
  int numbered;
  bool ending;
};

/* Called and returns with the lock held. */
static void
run_next_task (Crew *crew, Loop *loop, int member)
{
  int index = loop->started++;

  if (loop->started == loop->count)
    g_queue_remove (&crew->open, loop);
  g_mutex_unlock (&crew->lock);
  loop->task (loop->data, index, member);
  g_mutex_lock (&crew->lock);
  if (++loop->finished == loop->count)
    g_cond_broadcast (&crew->changed);
}

static void
help_or_wait (Crew *crew, int member)
{
  if (g_queue_is_empty (&crew->open))
    g_cond_wait (&crew->changed, &crew->lock);
  else
    run_next_task (crew, g_queue_peek_head (&crew->open), member);
}

static void *
serve (void *data)
{
  Crew *crew = data;

  g_mutex_lock (&crew->lock);
  for (int member = ++crew->numbered; !crew->ending;)
    help_or_wait (crew, member);
  g_mutex_unlock (&crew->lock);
  return NULL;
}

Crew *
crew_new (int size)
{
  Crew *crew = g_new0 (Crew, 1);

  crew->size = size;
  crew->threads = g_ptr_array_new ();
  g_mutex_init (&crew->lock);
  g_cond_init (&crew->changed);
  return crew;
}

void
crew_free (Crew *crew)
{
  if (!crew)
    return;
  g_mutex_lock (&crew->lock);
  crew->ending = true;
  g_cond_broadcast (&crew->changed);
  g_mutex_unlock (&crew->lock);
  for (guint i = 0; i < crew->threads->len; i++)
    g_thread_join (crew->threads->pdata[i]);
  g_ptr_array_unref (crew->threads);
  g_mutex_clear (&crew->lock);
  g_cond_clear (&crew->changed);
  g_free (crew);
}

/* If the system refuses a thread, the others do its share. */
static void
hire (Crew *crew, int wanted)
{
  while ((int) crew->threads->len + 1 < MIN (wanted, crew->size))
    {
      GThread *thread = g_thread_try_new ("crew", serve, crew, NULL);

      if (!thread)
        return;
      g_ptr_array_add (crew->threads, thread);
    }
}

void
crew_run (Crew *crew, int member, int count, CrewTask task, void *data)
{
  Loop loop = { task, data, count, 0, 0 };

  if (crew->size == 1 || count <= 1)
    {
      for (int index = 0; index < count; index++)
        task (data, index, member);
      return;
    }
  g_mutex_lock (&crew->lock);
  hire (crew, count);
  g_queue_push_tail (&crew->open, &loop);
  g_cond_broadcast (&crew->changed);
  while (loop.started < count)
    run_next_task (crew, &loop, member);
  while (loop.finished < count)
    help_or_wait (crew, member);
  g_mutex_unlock (&crew->lock);
}
