/* Ctrl-C, for the programs and the shell alone. What lies below them is given its token. */
#pragma once

#include "base/cancel.h"

/* From now on SIGINT only raises the flag, and makes a blocked read fail with EINTR. */
void interrupt_catch (void);
/* The token that Ctrl-C raises. */
Cancel *interrupt_token (void);
bool interrupt_pending (void);
void interrupt_clear (void);
/* Fails with TABLA_ERROR_INTERRUPTED while the flag is raised. */
gboolean interrupt_check (GError **error);
