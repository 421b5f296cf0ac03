#include "train/examples.h"

#include <string.h>

Examples
examples_new (size_t item_size, size_t capacity)
{
  return (Examples){ g_malloc0_n (capacity, item_size), item_size, capacity, 0 };
}

void
examples_free (Examples *examples)
{
  g_free (examples->items);
}

void
examples_transfer (Checkpoint *checkpoint, Examples *examples)
{
  checkpoint_transfer (checkpoint, &examples->added, sizeof examples->added);
  checkpoint_transfer (checkpoint, examples->items,
                       MIN (examples->added, examples->capacity) * examples->item_size);
}

static char *
examples_at (const Examples *examples, size_t number)
{
  return examples->items + number % examples->capacity * examples->item_size;
}

void
examples_add (Examples *examples, const void *item)
{
  memcpy (examples_at (examples, examples->added++), item, examples->item_size);
}

const void *
examples_pick (const Examples *examples, Random *random)
{
  size_t window = CLAMP (examples->added * 2 / 3, MIN (examples->added, examples->capacity / 3),
                         examples->capacity);

  return examples_at (examples, examples->added - 1 - random_below (random, (int) window));
}
