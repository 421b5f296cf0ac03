/* For read.c: from the bytes of a text, in any encoding and markup, to its records. */
#pragma once

#include "formats/read.h"

/* Sets DOCUMENT's text. ENCODING is the user's and DECLARED a mail's; either may be NULL. */
GPtrArray *read_as_text (Document *document, GBytes *bytes, const char *encoding,
                         const char *declared, GError **error);

static inline bool
is_no_record (const GError *error)
{
  return g_error_matches (error, TABLA_ERROR, TABLA_ERROR_NOT_A_RECORD);
}
