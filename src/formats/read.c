#include "formats/read.h"

#include <string.h>

#include "formats/detect.h"
#include "formats/io/charset.h"
#include "formats/limits.h"
#include "formats/sgf/sgf.h"
#include "record/date.h"
#include "record/galaxy.h"

void
document_free (Document *document)
{
  if (!document)
    return;
  g_clear_pointer (&document->records, g_ptr_array_unref);
  decoded_free (document->text);
  g_free (document);
}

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

/* An SGF file may name its own encoding, which counts unless the bytes are plainly UTF-8. */
static Decoded *
decode (GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr (Decoded) text = decoded_new (bytes, encoding, error);
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  if (text && !text->encoding && sgf_detect (text->utf8, text->length)
      && !g_utf8_validate_len (data, size, NULL))
    {
      g_autofree char *declared = sgf_declared_encoding (text->utf8);
      g_autoptr (Decoded) better = declared ? decoded_new (bytes, declared, NULL) : NULL;

      if (better && better->undecoded_line == 0 && sgf_detect (better->utf8, better->length))
        return g_steal_pointer (&better);
    }
  return g_steal_pointer (&text);
}

/* What a record of any format means besides what it says. */
static void
interpret (Record *record)
{
  galaxy_recognise_money (record);
  if (record_date (record).ambiguous)
    record_add_remark (record, REMARK_DATE,
                       "the date \"%.40s\" is ambiguous, so the match counts as undated; --dates "
                       "dmy or --dates mdy settles it",
                       record_tag (record, record_date_key (record)));
}

Document *
document_read (GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr (Document) document = g_new0 (Document, 1);
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (!limit_check (size, MAX_FILE_BYTES, "for a file", error)
      || !detect_head (data, MIN (size, MAX_LINE_BYTES), error))
    return NULL;

  const Format *binary = format_of_bytes (data, size);

  if (binary)
    document->records = records_of_one (binary->read_bytes (data, size, error));
  else if ((document->text = decode (bytes, encoding, error)))
    document->records = read_text (document->text, error);
  if (!document->records)
    return NULL;

  const Decoded *text = document->text;

  if (text && text->undecoded_line > 0 && g_strcmp0 (text->encoding, encoding) == 0)
    {
      error_format (error, TABLA_ERROR_INVALID, "line %d is not in the encoding %s",
                    text->undecoded_line, encoding);
      return NULL;
    }
  for (guint i = 0; i < document->records->len; i++)
    interpret (g_ptr_array_index (document->records, i));
  document->format = format_named (((const Record *) document->records->pdata[0])->format);
  return g_steal_pointer (&document);
}
