#include "base/interrupt.h"

#include <signal.h>

G_STATIC_ASSERT (sizeof (sig_atomic_t) == sizeof (int));

static Cancel interrupted;

static void
raise_flag (int number G_GNUC_UNUSED)
{
  cancel_set (&interrupted, true);
}

void
interrupt_catch (void)
{
  struct sigaction action = { .sa_handler = raise_flag };

  sigemptyset (&action.sa_mask);
  sigaction (SIGINT, &action, NULL);
}

Cancel *
interrupt_token (void)
{
  return &interrupted;
}

bool
interrupt_pending (void)
{
  return cancel_pending (&interrupted);
}

void
interrupt_clear (void)
{
  cancel_set (&interrupted, false);
}

gboolean
interrupt_check (GError **error)
{
  return cancel_check (&interrupted, error);
}
