/* Ctrl-C, as a flag that long jobs watch. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* From now on SIGINT only raises the flag, and makes a blocked read fail with EINTR. */
void interrupt_catch (void);
/* Not zero once interrupted; for searcher_watch. */
const volatile int *interrupt_flag (void);
bool interrupt_pending (void);
void interrupt_clear (void);
/* Fails with TABLA_ERROR_INTERRUPTED while the flag is raised. */
gboolean interrupt_check (GError **error);
