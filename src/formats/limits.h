/* How much a record may hold. Each limit is far above real use; docs/formats.md lists them. */
#pragma once

#include <glib.h>

enum
{
  MEBIBYTE = 1 << 20,
  /* Also for a member of an archive, and for each stream of an XG file, once inflated. */
  MAX_FILE_BYTES = 128 * MEBIBYTE,
  /* In a text match or a position text. SGF has no lines. */
  MAX_LINE_BYTES = 64 * 1024,
  MAX_GAMES = 100000,    /* in a file */
  MAX_ACTIONS = 2000000, /* rolls and cube actions in a file */
  MAX_TAGS = 1000,       /* in a match */
  MAX_SGF_DEPTH = 1000,
  /* A text must show a record this soon; a mail or a web page, within the second. */
  MAX_PREAMBLE_BYTES = 256 * 1024,
  MAX_WRAPPING_BYTES = 4 * MEBIBYTE,
  MAX_MAIL_PARTS = 1000,
  MAX_ARCHIVE_DEPTH = 4,
  /* An archive may inflate to the allowance and MAX_INFLATION times its own size. */
  INFLATION_ALLOWANCE = 512 * MEBIBYTE,
  MAX_INFLATION = 200,
};

/* Fails with TABLA_ERROR_LIMIT if COUNT is over LIMIT. WHAT is as in "games in a file", or "for a
   file" if LIMIT is whole mebibytes. */
gboolean limit_check (guint64 count, guint64 limit, const char *what, GError **error);
