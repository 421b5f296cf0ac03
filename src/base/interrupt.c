#include "base/interrupt.h"

#include <signal.h>

#include "base/error.h"

G_STATIC_ASSERT (sizeof (sig_atomic_t) == sizeof (int));

static volatile int interrupted;

static void
raise_flag (int number G_GNUC_UNUSED)
{
  interrupted = 1;
}

void
interrupt_catch (void)
{
  struct sigaction action = { .sa_handler = raise_flag };

  sigemptyset (&action.sa_mask);
  sigaction (SIGINT, &action, NULL);
}

const volatile int *
interrupt_flag (void)
{
  return &interrupted;
}

bool
interrupt_pending (void)
{
  return interrupted != 0;
}

void
interrupt_clear (void)
{
  interrupted = 0;
}

gboolean
interrupt_check (GError **error)
{
  return !interrupted || error_set (error, TABLA_ERROR_INTERRUPTED, "interrupted");
}
