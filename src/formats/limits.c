#include "formats/limits.h"

#include "base/error.h"

gboolean
limit_check (guint64 count, guint64 limit, const char *what, GError **error)
{
  if (count <= limit)
    return TRUE;
  if (limit % MEBIBYTE == 0)
    error_format (error, TABLA_ERROR_LIMIT, "over the limit of %" G_GUINT64_FORMAT " MiB %s",
                  limit / MEBIBYTE, what);
  else
    error_format (error, TABLA_ERROR_LIMIT, "over the limit of %" G_GUINT64_FORMAT " %s", limit,
                  what);
  return FALSE;
}
