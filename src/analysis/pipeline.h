/* Works on a stream of items on several threads, and hands them back in the order in which they
   came. Only a few items are held at a time, so memory does not grow with their number. An item
   may have many parts, which keeps every thread busy on one long item too. */
#pragma once

#include <glib.h>

typedef struct
{
  /* Does one part of ITEM, on any thread. WORKER is below the pipeline's number of threads, and no
     two calls with the same WORKER overlap. */
  void (*work) (void *item, guint part, int worker, void *data);
  /* Gets each finished item, in order, on the caller's thread. FALSE abandons the pipeline. */
  gboolean (*deliver) (void *item, void *data);
  /* Releases an item, whether it was delivered or abandoned. May be NULL. */
  GDestroyNotify free_item;
  /* Tells, on the caller's thread, how much of the next item to be delivered is done. FALSE
     abandons the pipeline. May be NULL. */
  gboolean (*progress) (void *item, double fraction, void *data);
} PipelineSteps;

typedef struct Pipeline Pipeline;

/* The caller's thread is one of the THREADS: it works inside pipeline_add and pipeline_finish. */
Pipeline *pipeline_new (int threads, const PipelineSteps *steps, void *data);
/* Abandons whatever has not been delivered. */
void pipeline_free (Pipeline *pipeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Pipeline, pipeline_free)

/* Takes ITEM over. With no PARTS it only keeps its place in the order. Both this and
   pipeline_finish return FALSE once the pipeline is abandoned. */
gboolean pipeline_add (Pipeline *pipeline, void *item, guint parts);
/* Returns when every item has been delivered. */
gboolean pipeline_finish (Pipeline *pipeline);
