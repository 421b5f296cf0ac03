/* Text however it was saved, and changes to it that touch no other byte. */
#pragma once

#include <glib.h>

typedef struct
{
  /* Valid UTF-8 that ends in a zero byte and holds no other. It has no byte-order mark and no
     colour codes, and every line ending has become "\n". Tabs and no-break spaces are as written.
   */
  char *utf8;
  gsize length;

  GBytes *source;
  char *encoding;     /* of SOURCE; NULL where each line is UTF-8 or, failing that, Windows-1252 */
  int undecoded_line; /* the first with bytes that ENCODING lacks, now U+FFFD; or 0 */
  gboolean has_western; /* some line was taken for Windows-1252 */
} Decoded;

/* Whether a file that starts so can be text in some encoding. */
gboolean decoded_could_be_text (const guint8 *head, gsize length);

/* ENCODING is iconv's name for a code page, or NULL to tell UTF-8, UTF-16 and Windows-1252 apart.
   It does not apply to text that is Unicode. */
Decoded *decoded_new (GBytes *source, const char *encoding, GError **error);
void decoded_free (Decoded *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Decoded, decoded_free)

/* For the argument of --encoding. */
gboolean decoded_check_encoding (const char *encoding, GError **error);

typedef struct
{
  int line;         /* counted from 1 */
  const char *utf8; /* the whole new line, without its ending */
} LineEdit;

/* The source with COUNT lines replaced, given in rising order. The encoding, the line endings and
   all other lines stay byte for byte. */
GBytes *decoded_replace_lines (const Decoded *text, const LineEdit *edits, gsize count,
                               GError **error);
