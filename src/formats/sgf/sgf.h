/* The Smart Game Format for backgammon, as GNU Backgammon writes it. */
#pragma once

#include "record/record.h"

/* TEXT is as text_decode gives it. */
bool sgf_detect (const char *text);
/* The value of the first CA property, or NULL. */
char *sgf_declared_encoding (const char *text);
/* A Record for each match. Of a game with variations, the main line is read. */
GPtrArray *sgf_read (const char *text, GError **error);

/* LOSSES is as for records_write. */
void sgf_write (GString *out, const Record *const *records, gsize count, GPtrArray *losses);
