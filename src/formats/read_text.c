#include "formats/read_text.h"

#include <string.h>

#include "formats/detect.h"
#include "formats/io/charset.h"
#include "formats/io/markup.h"
#include "formats/limits.h"
#include "formats/sgf/sgf.h"

static gboolean
check_line_lengths (const Decoded *text, GError **error)
{
  const char *line = text->utf8;

  for (int number = 1; *line; number++)
    {
      gsize length = strcspn (line, "\n");

      if (!limit_check (length, MAX_LINE_BYTES, "bytes in a line", error))
        {
          g_prefix_error (error, "line %d is ", number);
          return FALSE;
        }
      line += length + (line[length] == '\n');
    }
  return TRUE;
}

/* Among the formats for one POSITION, or among the others. */
static const Format *
format_of_text (const char *text, gsize length, bool position)
{
  for (const Format *const *format = FORMATS; *format; format++)
    if ((*format)->detect_text && ((*format)->extent == EXTENT_POSITION) == position
        && (*format)->detect_text (text, length))
      return *format;
  return NULL;
}

/* Positions come last, since the text of a match may quote one. */
static GPtrArray *
read_text (const Decoded *text, GError **error)
{
  const Format *format = format_of_text (text->utf8, text->length, false);

  if (format && format->in_lines && !check_line_lengths (text, error))
    return NULL;
  if (format)
    return format->read_text (text->utf8, text->length, error);

  g_autofree char *plain = g_strdup (text->utf8);

  charset_flatten_spaces (plain);
  if (!detect_foreign_text (plain, error))
    return NULL;
  return format_of_text (plain, strlen (plain), true)->read_text (plain, strlen (plain), error);
}

/* SGF, a web page and a mail, which is DECLARED, may name their own encoding. It counts unless the
   user names one or the bytes are plainly UTF-8. */
static Decoded *
decode (GBytes *bytes, const char *encoding, const char *declared, GError **error)
{
  g_autoptr (Decoded) text = decoded_new (bytes, encoding, error);

  if (!text || (!text->has_western && !(declared && !encoding)))
    return g_steal_pointer (&text);

  g_autofree char *own = sgf_detect (text->utf8, text->length)
                             ? sgf_declared_encoding (text->utf8)
                             : markup_declared_encoding (text->utf8);
  const char *name = declared ? declared : own;
  /* Programs say Latin-1 for want of knowing better. */
  bool says_little = !name || g_str_has_suffix (name, "8859-1");
  g_autoptr (Decoded) better = says_little ? NULL : decoded_new (bytes, name, NULL);

  /* An encoding such as UTF-16 would make nonsense of it all. */
  if (better && better->undecoded_line == 0
      && strchr (better->utf8, text->utf8[0] & 0x80 ? ' ' : text->utf8[0]))
    return g_steal_pointer (&better);
  return g_steal_pointer (&text);
}

/* Without its markup, the text becomes the document's. A page may have an ID in its links only. */
static GPtrArray *
read_unwrapped (Document *document, GError **error)
{
  char *plain = markup_remove (document->text->utf8);

  if (!plain)
    return read_text (document->text, error);

  g_autoptr (GBytes) bytes = g_bytes_new_take (plain, strlen (plain));
  g_autoptr (Decoded) text = decoded_new (bytes, NULL, NULL);
  g_autoptr (GError) failure = NULL;
  GPtrArray *records = read_text (text, &failure);

  if (is_no_record (failure))
    return read_text (document->text, error);
  if (failure)
    g_propagate_error (error, g_steal_pointer (&failure));
  text->has_western = document->text->has_western;
  decoded_free (document->text);
  document->text = g_steal_pointer (&text);
  return records;
}

GPtrArray *
read_as_text (Document *document, GBytes *bytes, const char *encoding, const char *declared,
              GError **error)
{
  document->text = decode (bytes, encoding, declared, error);
  if (!document->text)
    return NULL;

  int undecoded_line
      = g_strcmp0 (document->text->encoding, encoding) == 0 ? document->text->undecoded_line : 0;
  g_autoptr (GPtrArray) records = read_unwrapped (document, error);

  if (records && undecoded_line > 0)
    {
      error_format (error, TABLA_ERROR_INVALID, "line %d is not in the encoding %s", undecoded_line,
                    encoding);
      return NULL;
    }

  g_autofree char *garbled
      = records && document->text->has_western ? charset_find_garbled (document->text->utf8) : NULL;

  if (garbled)
    record_add_remark (g_ptr_array_index (records, 0), REMARK_OTHER,
                       "the text is not Unicode, and as Windows-1252 it has \"%s\"; if that is "
                       "wrong, name the code page, as in --encoding CP1251",
                       garbled);
  return g_steal_pointer (&records);
}
