/* The error domain. A message starts in lower case, names the cause and has no full stop. */
#pragma once

#include <glib.h>

#define TABLA_ERROR (tabla_error_quark ())

typedef enum
{
  TABLA_ERROR_USAGE,        /* a request that makes no sense, or not in this state */
  TABLA_ERROR_INVALID,      /* malformed or impossible input */
  TABLA_ERROR_UNSUPPORTED,  /* recognised, but not handled */
  TABLA_ERROR_NOT_A_RECORD, /* a file of some other kind */
  TABLA_ERROR_LIMIT,        /* input past a stated limit */
  TABLA_ERROR_IO,
  TABLA_ERROR_INTERRUPTED,
} TablaError;

GQuark tabla_error_quark (void);

void error_format (GError **error, TablaError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
/* "SUBJECT: No such file or directory", from an errno value. */
void error_format_errno (GError **error, int number, const char *subject);

/* Both are FALSE, so that a function can `return error_set (...)`. They are macros so that
   compilers and analysers can see that. */
#define error_set(...) error_failure ((error_format (__VA_ARGS__), FALSE))
#define error_set_errno(...) error_failure ((error_format_errno (__VA_ARGS__), FALSE))

static inline gboolean
error_failure (gboolean result)
{
  return result;
}
