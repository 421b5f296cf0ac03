/* Numbers in text. The program never sets LC_NUMERIC, so printf always writes a decimal point. */
#pragma once

#include <glib.h>

/* All of TEXT must be one decimal number from MIN to MAX. */
gboolean number_parse_int (const char *text, int min, int max, int *value, GError **error);
gboolean number_parse_double (const char *text, double min, double max, double *value,
                              GError **error);
/* For --OPTION, whose TEXT is NULL if it was not given. GLib's own parser would take 010 for eight.
 */
gboolean number_parse_option (const char *option, const char *text, int min, int max, int *value,
                              GError **error);

/* Never a negative zero, which would print as "-0.000". */
double number_round (double value, int decimals);
