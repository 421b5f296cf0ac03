#include "formats/io/unpack.h"

#include <errno.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "base/error.h"
#include "formats/io/gunzip.h"
#include "formats/io/libarchive.h"
#include "formats/limits.h"

enum
{
  UNPACK_BLOCK_BYTES = 32 * 1024,
  TAR_SIGNATURE_OFFSET = 257,
  HEADER_BYTES = 512, /* what an entry costs, however empty */
};

struct Unpacker
{
  const Libarchive *library; /* NULL if there is a GUNZIP, and so is READER */
  struct archive *reader;
  Gunzip *gunzip;
  Stream *stream;
  Unpacker *outermost;
  Unpacker *outer;
  guint64 inflated; /* counted in the outermost only */
  guint64 given;    /* by this one */
  guint64 charged;
  gboolean compressed; /* it is no archive, but holds one nameless file */
  gboolean in_member;
  gboolean ended;
  gboolean exhausted;   /* of the outermost: it has inflated to the limit */
  locale_t utf8;        /* libarchive gives names in the locale's encoding, or not at all */
  GError *stream_error; /* on its way through libarchive */
  guint8 block[UNPACK_BLOCK_BYTES];
};

static gboolean
has_signature (const GByteArray *head, gsize offset, const char *signature)
{
  gsize length = strlen (signature);

  return head->len >= offset + length && memcmp (head->data + offset, signature, length) == 0;
}

gboolean
unpacker_is_compression (const GByteArray *head)
{
  return gunzip_recognises (head) || has_signature (head, 4, "1AY&SY")
         || has_signature (head, 0, "\3757zXZ");
}

gboolean
unpacker_recognises (const GByteArray *head)
{
  /* A tar header pads with zeros, which tells it from a text that mentions mustard. */
  return unpacker_is_compression (head) || has_signature (head, 0, "PK\3\4")
         || has_signature (head, 0, "PK\5\6")
         || (has_signature (head, TAR_SIGNATURE_OFFSET, "ustar")
             && memchr (head->data, 0, TAR_SIGNATURE_OFFSET));
}

static la_ssize_t
supply_block (struct archive *reader, void *data, const void **block)
{
  Unpacker *unpacker = data;

  g_clear_error (&unpacker->stream_error);
  gssize length = stream_read (unpacker->stream, unpacker->block, UNPACK_BLOCK_BYTES,
                               &unpacker->stream_error);

  if (length < 0)
    unpacker->library->set_error (reader, EIO, "read error");
  *block = unpacker->block;
  return length;
}

static void
report_failure (Unpacker *unpacker, GError **error)
{
  const char *reason = unpacker->library->error_string (unpacker->reader);

  if (unpacker->stream_error)
    g_propagate_error (error, g_steal_pointer (&unpacker->stream_error));
  else
    error_format (error, TABLA_ERROR_INVALID, "cannot unpack: %s%s",
                  unpacker->compressed && reason ? "the data is damaged or cut short; " : "",
                  reason ? reason : "the archive is damaged or cut short");
}

static gboolean
open_reader (Unpacker *unpacker, GError **error)
{
  const Libarchive *library = unpacker->library = libarchive_get (error);

  if (!library)
    return FALSE;

  struct archive *reader = unpacker->reader = library->read_new ();

  if (unpacker->compressed)
    {
      library->read_support_filter_bzip2 (reader);
      library->read_support_filter_xz (reader);
      library->read_support_format_raw (reader);
      library->read_support_format_empty (reader);
    }
  else
    {
      unpacker->utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t) 0);
      library->read_support_format_zip (reader);
      library->read_support_format_tar (reader);
    }

  /* A zip file is read more surely from its directory, which is at its end. */
  if ((stream_rewind (unpacker->stream)
           ? library->read_open_fd (reader, stream_file (unpacker->stream), UNPACK_BLOCK_BYTES)
           : library->read_open (reader, unpacker, NULL, supply_block, NULL))
      >= ARCHIVE_WARN)
    return TRUE;
  report_failure (unpacker, error);
  return FALSE;
}

Unpacker *
unpacker_new (Stream *stream, Unpacker *outer, GError **error)
{
  g_autoptr (Unpacker) unpacker = g_new0 (Unpacker, 1);
  const GByteArray *head = stream_head (stream, error);

  unpacker->stream = stream;
  unpacker->outer = outer;
  unpacker->outermost = outer ? outer->outermost : unpacker;
  if (!head)
    return NULL;
  unpacker->compressed = unpacker_is_compression (head);
  if (gunzip_recognises (head))
    unpacker->gunzip = gunzip_new (stream);
  return unpacker->gunzip || open_reader (unpacker, error) ? g_steal_pointer (&unpacker) : NULL;
}

void
unpacker_free (Unpacker *unpacker)
{
  if (unpacker->reader)
    unpacker->library->read_free (unpacker->reader);
  g_clear_pointer (&unpacker->gunzip, gunzip_free);
  stream_free (unpacker->stream);
  if (unpacker->utf8)
    freelocale (unpacker->utf8);
  g_clear_error (&unpacker->stream_error);
  g_free (unpacker);
}

static gboolean
charge (Unpacker *unpacker, GError **error)
{
  Unpacker *outermost = unpacker->outermost;
  /* What a compressed tar holds has been counted as it was inflated. */
  guint64 counted = unpacker->outer && unpacker->outer->compressed ? unpacker->outer->given : 0;
  guint64 due = MAX (unpacker->given, counted) - counted;

  outermost->inflated += MAX (due, unpacker->charged) - unpacker->charged;
  unpacker->charged = MAX (due, unpacker->charged);
  if (outermost->inflated
      <= INFLATION_ALLOWANCE + MAX_INFLATION * stream_known_size (outermost->stream))
    return TRUE;
  outermost->exhausted = TRUE;
  return error_set (error, TABLA_ERROR_LIMIT,
                    "the archive inflates past the limit of %d MiB and %d times its size",
                    INFLATION_ALLOWANCE / MEBIBYTE, MAX_INFLATION);
}

/* In a plain zip file each member stands alone, so one can be skipped or be damaged by itself. */
static gboolean
members_are_separate (const Unpacker *unpacker)
{
  return !unpacker->compressed && stream_file (unpacker->stream) >= 0
         && (unpacker->library->format (unpacker->reader) & ARCHIVE_FORMAT_BASE_MASK)
                == ARCHIVE_FORMAT_ZIP;
}

static gssize
read_member (void *data, guint8 *buffer, gsize room, GError **error)
{
  Unpacker *unpacker = data;
  gssize length = unpacker->gunzip ? gunzip_read (unpacker->gunzip, buffer, room, error)
                                   : unpacker->library->read_data (unpacker->reader, buffer, room);

  unpacker->in_member = length > 0;
  if (length < 0)
    {
      if (!unpacker->gunzip)
        report_failure (unpacker, error);
      unpacker->ended |= length == ARCHIVE_FATAL || !members_are_separate (unpacker);
      return -1;
    }
  unpacker->given += length;
  return charge (unpacker, error) ? length : -1;
}

/* libarchive would skip the rest itself, but without counting what it inflates on the way. */
static gboolean
finish_member (Unpacker *unpacker, GError **error)
{
  while (unpacker->in_member && !members_are_separate (unpacker))
    {
      guint8 buffer[UNPACK_BLOCK_BYTES];

      if (read_member (unpacker, buffer, sizeof buffer, error) < 0)
        return FALSE;
    }
  return TRUE;
}

/* Gives NULL at the end too. */
static struct archive_entry *
next_entry (Unpacker *unpacker, char **name, GError **error)
{
  struct archive_entry *entry = NULL;

  unpacker->given += HEADER_BYTES;
  if (!finish_member (unpacker, error) || !charge (unpacker, error))
    return NULL;

  locale_t before = uselocale (unpacker->utf8);
  int status = unpacker->library->read_next_header (unpacker->reader, &entry);
  gboolean found = status == ARCHIVE_OK || status == ARCHIVE_WARN;
  const char *path = found ? unpacker->library->entry_pathname (entry) : NULL;

  uselocale (before);
  if (!found)
    {
      if (status != ARCHIVE_EOF)
        report_failure (unpacker, error);
      /* The checksum comes after the end of a tar. */
      else if (unpacker->outer && unpacker->outer->compressed)
        finish_member (unpacker->outer, error);
      return NULL;
    }
  while (path && g_str_has_prefix (path, "./"))
    path += strlen ("./");
  *name = g_strdup (path ? path : "unnamed");
  unpacker->in_member = TRUE;
  return entry;
}

static Stream *
open_compressed (Unpacker *unpacker, GError **error)
{
  g_autofree char *name = NULL;

  unpacker->ended = TRUE;
  if (!unpacker->gunzip && !next_entry (unpacker, &name, error))
    return NULL;
  if (unpacker->gunzip
      || unpacker->library->filter_code (unpacker->reader, 0) != ARCHIVE_FILTER_NONE)
    return stream_new (read_member, unpacker, 0);
  error_format (error, TABLA_ERROR_INVALID, "cannot unpack: the archive is damaged");
  return NULL;
}

Stream *
unpacker_next (Unpacker *unpacker, char **name, GError **error)
{
  *name = NULL;
  if (unpacker->compressed)
    return unpacker->ended || unpacker->outermost->exhausted ? NULL
                                                             : open_compressed (unpacker, error);
  while (!unpacker->ended && !unpacker->outermost->exhausted)
    {
      g_autofree char *path = NULL;
      struct archive_entry *entry = next_entry (unpacker, &path, error);

      if (!entry)
        break;
      if (unpacker->library->entry_filetype (entry) == AE_IFREG
          && !unpacker->library->entry_hardlink (entry))
        {
          *name = g_steal_pointer (&path);
          return stream_new (read_member, unpacker, MAX (unpacker->library->entry_size (entry), 0));
        }
    }
  unpacker->ended = TRUE;
  return NULL;
}

/* libarchive tells that only in words, for bzip2 and for xz. */
static gboolean
was_cut_short (const Unpacker *unpacker, const GError *failure)
{
  return unpacker->gunzip
             ? gunzip_was_cut_short (unpacker->gunzip)
             : strstr (failure->message, "runcated") || strstr (failure->message, "No progress");
}

gboolean
unpacker_verify (const char *path, GError **error)
{
  g_autoptr (GError) failure = NULL;
  Stream *file = stream_open (path, NULL);
  g_autoptr (Unpacker) unpacker = file ? unpacker_new (file, NULL, NULL) : NULL;
  g_autoptr (Stream) content
      = unpacker && unpacker->compressed ? open_compressed (unpacker, NULL) : NULL;
  const GByteArray *head = content ? stream_head (content, NULL) : NULL;

  /* A lone file is read to its end before any of it is used. */
  if (!head || !unpacker_recognises (head) || finish_member (unpacker, &failure)
      || failure->code != TABLA_ERROR_INVALID || was_cut_short (unpacker, failure))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
