/* Numbers in a verb's own options, which GLib would read by the locale. Each leaves VALUE alone if
   TEXT is NULL, and names FLAG in its error. */
#pragma once

#include <glib.h>

gboolean option_int (const char *flag, const char *text, int min, int max, int *value,
                     GError **error);
/* A loss of normalised equity. */
gboolean option_loss (const char *flag, const char *text, double *value, GError **error);
