/* Works on a stream of items on several threads, and hands them back in the order in which they
   came. Only a few items are held at a time, so memory does not grow with their number. An item
   may have many parts, which keeps every thread busy on one long item too. */
#pragma once

#include <glib.h>

typedef struct
{
  /* Does one part of ITEM, on any thread. WORKER is below the batch's number of threads, and no
     two calls with the same WORKER overlap. */
  void (*work) (void *item, guint part, int worker, void *data);
  /* Gets each finished item, in order, on the caller's thread. FALSE abandons the batch. */
  gboolean (*deliver) (void *item, void *data);
  /* Releases an item, whether it was delivered or abandoned. May be NULL. */
  GDestroyNotify free_item;
  /* Tells, on the caller's thread, how much of the next item to be delivered is done. FALSE
     abandons the batch. May be NULL. */
  gboolean (*progress) (void *item, double fraction, void *data);
} BatchSteps;

typedef struct Batch Batch;

/* The caller's thread is one of the THREADS: it works inside batch_add and batch_finish. */
Batch *batch_new (int threads, const BatchSteps *steps, void *data);
/* Abandons whatever has not been delivered. */
void batch_free (Batch *batch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Batch, batch_free)

/* Takes ITEM over. With no PARTS it only keeps its place in the order. Both this and batch_finish
   return FALSE once the batch is abandoned. */
gboolean batch_add (Batch *batch, void *item, guint parts);
/* Returns when every item has been delivered. */
gboolean batch_finish (Batch *batch);
