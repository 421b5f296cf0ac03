/* The Smart Game Format for backgammon, as GNU Backgammon writes it. */
#pragma once

#include "formats/format.h"

/* TEXT is as decoded_new gives it. */
bool sgf_detect (const char *text, gsize length);
/* The value of the first CA property, or NULL. */
char *sgf_declared_encoding (const char *text);

/* LOSSES is as for records_write. */
void sgf_write (GString *out, const Record *const *records, gsize count, Losses *losses);
