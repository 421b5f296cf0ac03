/* Converting single lines between a file's encoding and UTF-8. */
#pragma once

#include <glib.h>

/* How a file's bytes are grouped into code units. */
typedef struct
{
  const char *encoding; /* NULL for one byte a unit */
  int width;
  gboolean big_endian;
  int mark; /* the length of the byte-order mark */
} Units;

/* By the byte-order mark, or else by where the zero bytes fall. */
Units units_detect (const guint8 *data, gsize length);

static inline guint32
units_at (const Units *units, const guint8 *data)
{
  guint32 unit = 0;

  for (int i = 0; i < units->width; i++)
    unit = unit << 8 | data[units->big_endian ? i : units->width - 1 - i];
  return unit;
}

/* Appends DATA as it is if it is UTF-8, and otherwise read as Windows-1252. */
void charset_append_western (GString *out, const char *data, gsize length);
/* Appends UTF8 in Windows-1252, with a question mark for each character that it lacks. */
void charset_append_1252 (GString *out, const char *utf8);
/* Turns the no-break spaces of UTF8 into blanks, in place, and gives its new length. */
gsize charset_flatten_spaces (char *utf8);
/* Appends DATA converted to UTF-8. Returns FALSE if some unit had to become U+FFFD. */
gboolean charset_append_converted (GString *out, GIConv converter, const Units *units,
                                   const char *data, gsize length);

/* How many of the first bytes are ASCII and no control characters. Nearly all of a record is. */
gsize charset_plain_prefix (const char *data, gsize length);

/* In UTF-8, the NAME of an archive's member. Old zip files have the code page of DOS that goes with
   ENCODING, which may be NULL; others have ENCODING itself. The reading with more letters wins. */
char *charset_decode_name (const char *name, const char *encoding);
/* The first word of UTF8, which was read as Windows-1252, that looks like text in another code
   page; or NULL. */
char *charset_find_garbled (const char *utf8);
