#include "formats/read.h"

#include <string.h>

#include "formats/detect.h"
#include "formats/io/charset.h"
#include "formats/io/mail.h"
#include "formats/io/markup.h"
#include "formats/limits.h"
#include "formats/sgf/sgf.h"
#include "record/date.h"
#include "record/galaxy.h"

enum
{
  WRAPPING_SIGN_BYTES = 4096,
};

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

static bool
is_no_record (const GError *error)
{
  return g_error_matches (error, TABLA_ERROR, TABLA_ERROR_NOT_A_RECORD);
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

static GPtrArray *
read_decoded (Document *document, const char *encoding, GError **error)
{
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

/* A file that is no mail, or a part of one. */
static Document *
read_plain (GBytes *bytes, const char *encoding, const char *declared, GError **error)
{
  g_autoptr (Document) document = g_new0 (Document, 1);
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (!detect_head (data, MIN (size, MAX_LINE_BYTES), error))
    return NULL;

  const Format *binary = format_of_bytes (data, size);

  if (binary)
    document->records = records_of_one (binary->read_bytes (data, size, error));
  else if ((document->text = decode (bytes, encoding, declared, error)))
    document->records = read_decoded (document, encoding, error);
  if (!document->records)
    return NULL;
  for (guint i = 0; i < document->records->len; i++)
    interpret (g_ptr_array_index (document->records, i));
  document->format = format_named (((const Record *) document->records->pdata[0])->format);
  return g_steal_pointer (&document);
}

/* Takes PART over. A position that a mail quotes beside a match does not count. */
static void
add_mail_part (Document **whole, Document *part)
{
  bool is_match = part->format->extent != EXTENT_POSITION;

  if (*whole && is_match && (*whole)->format->extent == EXTENT_POSITION)
    g_clear_pointer (whole, document_free);
  if (!*whole)
    {
      *whole = part;
      return;
    }
  if (is_match || (*whole)->format->extent == EXTENT_POSITION)
    {
      g_ptr_array_extend_and_steal ((*whole)->records, g_steal_pointer (&part->records));
      g_clear_pointer (&(*whole)->text, decoded_free);
    }
  document_free (part);
}

static Document *
read_mail (const GArray *parts, const char *encoding, GError **error)
{
  g_autoptr (Document) whole = NULL;
  int alternative_read = 0;

  if (!limit_check (parts->len, MAX_MAIL_PARTS, "parts in a mail", error))
    return NULL;
  for (guint i = 0; i < parts->len; i++)
    {
      const MailPart *part = &g_array_index (parts, MailPart, i);
      g_autoptr (GError) failure = NULL;

      if (part->alternative > 0 && part->alternative == alternative_read)
        continue;

      Document *document = read_plain (part->bytes, encoding, part->charset, &failure);

      if (document)
        {
          add_mail_part (&whole, document);
          alternative_read = part->alternative;
        }
      else if (!is_no_record (failure))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
    }
  if (!whole)
    error_format (error, TABLA_ERROR_NOT_A_RECORD,
                  "not a backgammon record, nor a mail with one in its text or attached unpacked");
  return g_steal_pointer (&whole);
}

static Document *
read_whole (GBytes *bytes, const char *encoding, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  bool is_text = size > 0 && !format_of_bytes ((const guint8 *) data, size);
  g_autoptr (GArray) parts = is_text ? mail_parts (data, size) : NULL;

  return parts ? read_mail (parts, encoding, error) : read_plain (bytes, encoding, NULL, error);
}

gsize
document_telling_size (const guint8 *head, gsize length)
{
  g_autofree char *start
      = g_ascii_strdown ((const char *) head, (gssize) MIN (length, WRAPPING_SIGN_BYTES));

  return strstr (start, "<html") || strstr (start, "{\\rtf") || strstr (start, "\nmime-version:")
                 || strstr (start, "\nreceived:") || strstr (start, "\ncontent-type:")
             ? MAX_WRAPPING_BYTES
             : MAX_PREAMBLE_BYTES;
}

gboolean
document_may_start (const guint8 *head, gsize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (head, length);
  g_autoptr (GError) failure = NULL;

  if (format_of_bytes (head, length))
    return TRUE;
  document_free (read_whole (bytes, NULL, &failure));
  return !is_no_record (failure)
         || error_set (error, TABLA_ERROR_NOT_A_RECORD,
                       "not a backgammon record: there is none in its first %d KiB",
                       (int) (length / 1024));
}

Document *
document_read (GBytes *bytes, const char *encoding, GError **error)
{
  if (!limit_check (g_bytes_get_size (bytes), MAX_FILE_BYTES, "for a file", error))
    return NULL;
  return read_whole (bytes, encoding, error);
}
