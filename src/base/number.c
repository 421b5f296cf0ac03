#include "base/number.h"

#include <math.h>
#include <string.h>

#include "base/error.h"

gboolean
number_parse_int (const char *text, int min, int max, int *value, GError **error)
{
  gint64 number;

  if (min > max || !g_ascii_string_to_signed (text, 10, min, max, &number, NULL))
    return error_set (error, TABLA_ERROR_INVALID, "'%.40s' is not a whole number from %d to %d",
                      text, min, max);
  *value = (int) number;
  return TRUE;
}

gboolean
number_parse_double (const char *text, double min, double max, double *value, GError **error)
{
  char *end;
  double number = g_ascii_strtod (text, &end);

  if (end == text || *end || text[strspn (text, "0123456789+-.eE")] || number < min || number > max)
    return error_set (error, TABLA_ERROR_INVALID, "'%.40s' is not a number from %g to %g", text,
                      min, max);
  *value = number;
  return TRUE;
}

double
number_round (double value, int decimals)
{
  double scale = pow (10, decimals);

  return round (value * scale) / scale + 0.0;
}

gboolean
number_parse_option (const char *option, const char *text, int min, int max, int *value,
                     GError **error)
{
  if (!text || number_parse_int (text, min, max, value, error))
    return TRUE;
  g_prefix_error (error, "--%s: ", option);
  return FALSE;
}
