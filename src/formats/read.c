#include "formats/read.h"

#include <string.h>

#include "formats/detect.h"
#include "formats/io/mail.h"
#include "formats/limits.h"
#include "formats/read_text.h"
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
  else
    document->records = read_as_text (document, bytes, encoding, declared, error);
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
