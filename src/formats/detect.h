/* Files that are not read: those of other kinds, and records in formats that are only recognised.
 */
#pragma once

#include <glib.h>

/* Fails if a file that starts with HEAD need not be read to its end. */
gboolean detect_head (const guint8 *head, gsize length, GError **error);
/* Fails with TABLA_ERROR_UNSUPPORTED and advice if TEXT is in a format that is not read. */
gboolean detect_foreign_text (const char *text, GError **error);
