/* Writing files so that nothing is lost. */
#pragma once

#include <glib.h>

/* Refuses PATH if it is a folder, lies in a folder that is missing, or is under any name one of
   INPUTS, which end with NULL and may be NULL. Worth calling before a long job. */
gboolean output_check (const char *path, const char *const *inputs, GError **error);

/* After output_check, replaces PATH whole or not at all, keeping its permissions and following a
   link. A device or pipe is written in place. */
gboolean output_write (const char *path, const char *data, size_t size, const char *const *inputs,
                       GError **error);
