/* The file that a user names as an output. Besides what base/output.h refuses, a record is never
   replaced by something of another kind, as `--html *.mat` would have it. INPUTS are as there. */
#pragma once

#include "formats/format.h"

/* What is written besides records. */
typedef enum
{
  PRODUCT_PAGE,
  PRODUCT_PICTURE,
  PRODUCT_CARDS,
  PRODUCT_TEXT, /* an export in gnubg's layout */
  PRODUCT_SETTINGS,
} Product;

/* The checks are worth making before a long job; writing makes them again. */

gboolean destination_check (const char *path, Product product, const char *const *inputs,
                            GError **error);
gboolean destination_write (const char *path, Product product, const char *data, size_t size,
                            const char *const *inputs, GError **error);

/* A record may replace one in the same FORMAT, or one whose file is named for that format. But a
   position never replaces a match. */
gboolean destination_check_record (const char *path, const Format *format,
                                   const char *const *inputs, GError **error);
gboolean destination_write_record (const char *path, const Format *format, const char *data,
                                   size_t size, const char *const *inputs, GError **error);
