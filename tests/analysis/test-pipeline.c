#include <criterion/criterion.h>

#include "analysis/pipeline.h"

enum
{
  ITEMS = 400,
  THREADS = 4,
};

typedef struct
{
  int delivered;
  int stop_after; /* deliveries, or 0 for never */
  int alive;
  int most_alive;
  int busy[THREADS];
  int overlaps;
} Run;

typedef struct
{
  Run *run;
  int number;
  guint parts;
  int parts_done; /* a bit for each */
} Item;

static void
work (void *data, guint part, int worker, void *run_data)
{
  Item *item = data;
  Run *run = run_data;

  if (g_atomic_int_add (&run->busy[worker], 1) != 0)
    g_atomic_int_inc (&run->overlaps);
  if (item->number % 50 == 1)
    g_usleep (500);
  g_atomic_int_add (&item->parts_done, 1 << part);
  g_atomic_int_add (&run->busy[worker], -1);
}

static gboolean
deliver (void *data, void *run_data)
{
  const Item *item = data;
  Run *run = run_data;

  cr_assert_eq (item->number, run->delivered);
  cr_assert_eq (item->parts_done, (1 << item->parts) - 1);
  return ++run->delivered != run->stop_after;
}

static void
item_free (void *data)
{
  Item *item = data;

  item->run->alive--;
  g_free (item);
}

static gboolean
run_items (Run *run, int threads)
{
  static const PipelineSteps steps = { .work = work, .deliver = deliver, .free_item = item_free };
  g_autoptr (Pipeline) pipeline = pipeline_new (threads, &steps, run);

  for (int i = 0; i < ITEMS; i++)
    {
      Item *item = g_new (Item, 1);

      *item = (Item){ .run = run, .number = i, .parts = i % 7 };
      run->alive++;
      run->most_alive = MAX (run->most_alive, run->alive);
      if (!pipeline_add (pipeline, item, item->parts))
        return FALSE;
    }
  return pipeline_finish (pipeline);
}

Test (pipeline, delivers_whole_items_in_order_and_holds_few)
{
  for (int threads = 1; threads <= THREADS; threads++)
    {
      Run run = { 0 };

      cr_assert (run_items (&run, threads));
      cr_assert_eq (run.delivered, ITEMS);
      cr_assert_eq (run.alive, 0);
      cr_assert_eq (run.overlaps, 0);
      cr_assert_leq (run.most_alive, 8 * threads);
    }
}

Test (pipeline, releases_every_item_when_abandoned)
{
  Run run = { .stop_after = 10 };

  cr_assert_not (run_items (&run, THREADS));
  cr_assert_eq (run.delivered, 10);
  cr_assert_eq (run.alive, 0);
}
