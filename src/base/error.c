#include "base/error.h"

GQuark
tabla_error_quark (void)
{
  return g_quark_from_static_string ("tabla-error");
}

void
error_format (GError **error, TablaError code, const char *format, ...)
{
  va_list arguments;

  if (!error)
    return;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (TABLA_ERROR, code, format, arguments));
  va_end (arguments);
}

void
error_format_errno (GError **error, int number, const char *subject)
{
  error_format (error, TABLA_ERROR_IO, "%s: %s", subject, g_strerror (number));
}
