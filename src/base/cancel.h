/* A token by which long jobs are asked to stop. Any thread, or a signal handler, may raise it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "base/error.h"

/* Starts as all zeros. */
typedef struct
{
  volatile int raised;
} Cancel;

static inline void
cancel_set (Cancel *cancel, bool raised)
{
  __atomic_store_n (&cancel->raised, raised, __ATOMIC_RELAXED);
}

/* A CANCEL of NULL is never raised. */
static inline bool
cancel_pending (const Cancel *cancel)
{
  return cancel && __atomic_load_n (&cancel->raised, __ATOMIC_RELAXED);
}

/* Fails with TABLA_ERROR_INTERRUPTED while CANCEL is raised. */
static inline gboolean
cancel_check (const Cancel *cancel, GError **error)
{
  return !cancel_pending (cancel) || error_set (error, TABLA_ERROR_INTERRUPTED, "interrupted");
}
