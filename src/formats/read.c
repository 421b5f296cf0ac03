#include "formats/read.h"

#include <string.h>

#include "formats/io/charset.h"
#include "formats/detect.h"
#include "formats/position/id_file.h"
#include "formats/position/jellyfish.h"
#include "formats/limits.h"
#include "formats/mat/mat.h"
#include "formats/sgf/sgf.h"
#include "formats/position/snowie.h"
#include "formats/xg/xg.h"

void
document_free (Document *document)
{
  if (!document)
    return;
  g_clear_pointer (&document->records, g_ptr_array_unref);
  text_free (document->text);
  g_free (document);
}

/* A list of RECORD alone, or NULL for NULL. */
static GPtrArray *
list_of (Record *record)
{
  if (!record)
    return NULL;

  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) record_free);

  g_ptr_array_add (records, record);
  return records;
}

static gboolean
check_line_lengths (const Text *text, GError **error)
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

static GPtrArray *
read_text (const Text *text, GError **error)
{
  if (sgf_detect (text->utf8))
    return sgf_read (text->utf8, error);
  if (mat_detect (text->utf8, text->length))
    return check_line_lengths (text, error) ? mat_read (text->utf8, text->length, error) : NULL;

  g_autofree char *plain = g_strdup (text->utf8);

  charset_flatten_spaces (plain);
  if (!detect_foreign_text (plain, error))
    return NULL;
  return snowie_detect (plain) ? list_of (snowie_read (plain, error)) : id_file_read (plain, error);
}

/* An SGF file may name its own encoding, which counts unless the bytes are plainly UTF-8. */
static Text *
decode (GBytes *bytes, const char *encoding, GError **error)
{
  g_autoptr (Text) text = text_decode (bytes, encoding, error);
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  if (text && !text->encoding && sgf_detect (text->utf8) && !g_utf8_validate_len (data, size, NULL))
    {
      g_autofree char *declared = sgf_declared_encoding (text->utf8);
      g_autoptr (Text) better = declared ? text_decode (bytes, declared, NULL) : NULL;

      if (better && better->undecoded_line == 0 && sgf_detect (better->utf8))
        return g_steal_pointer (&better);
    }
  return g_steal_pointer (&text);
}

static Format
format_of (const Record *record)
{
  Format format = FORMAT_MAT;

  while (format < FORMAT_ID && strcmp (format_name (format), record->format) != 0)
    format++;
  return format;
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
  if (xg_detect (data, size))
    document->records = list_of (xg_read (data, size, error));
  else if (jellyfish_detect (data, size))
    document->records = list_of (jellyfish_read (data, size, error));
  else if ((document->text = decode (bytes, encoding, error)))
    document->records = read_text (document->text, error);
  if (!document->records)
    return NULL;

  const Text *text = document->text;

  if (text && text->undecoded_line > 0 && g_strcmp0 (text->encoding, encoding) == 0)
    {
      error_format (error, TABLA_ERROR_INVALID, "line %d is not in the encoding %s",
                    text->undecoded_line, encoding);
      return NULL;
    }
  document->format = format_of (g_ptr_array_index (document->records, 0));
  return g_steal_pointer (&document);
}
