#include "cli/option_value.h"

#include "base/number.h"

static const double LARGEST_LOSS = 100;

static gboolean
fail_for (const char *flag, GError **error)
{
  g_prefix_error (error, "%s: ", flag);
  return FALSE;
}

gboolean
option_int (const char *flag, const char *text, int min, int max, int *value, GError **error)
{
  return !text || number_parse_int (text, min, max, value, error) || fail_for (flag, error);
}

gboolean
option_loss (const char *flag, const char *text, double *value, GError **error)
{
  return !text || number_parse_double (text, 0, LARGEST_LOSS, value, error)
         || fail_for (flag, error);
}
