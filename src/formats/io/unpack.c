#include "formats/io/unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "formats/limits.h"

enum
{
  UNPACK_BLOCK_BYTES = 32 * 1024,
  HEADER_BYTES = 512, /* what an entry costs, however empty */
};

struct Unpacker
{
  struct archive *reader;
  Stream *stream;
  Unpacker *outermost;
  guint64 inflated; /* counted in the outermost only */
  gboolean in_member;
  gboolean ended;
  locale_t utf8;        /* libarchive gives names in the locale's encoding, or not at all */
  GError *stream_error; /* on its way through libarchive */
  guint8 block[UNPACK_BLOCK_BYTES];
};

gboolean
unpacker_recognises (const GByteArray *head)
{
  static const struct
  {
    guint offset;
    const char *bytes;
  } SIGNATURES[] = {
    { 0, "PK\3\4" }, { 0, "PK\5\6" },   { 0, "\x1f\x8b\x08" },
    { 4, "1AY&SY" }, { 0, "\3757zXZ" }, { 257, "ustar" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (SIGNATURES); i++)
    {
      gsize offset = SIGNATURES[i].offset;
      gsize length = strlen (SIGNATURES[i].bytes);

      /* A tar header pads with zeros, which tells it from a text that mentions mustard. */
      if (head->len >= offset + length
          && memcmp (head->data + offset, SIGNATURES[i].bytes, length) == 0
          && (offset < HEADER_BYTES / 2 || memchr (head->data, 0, offset)))
        return TRUE;
    }
  return FALSE;
}

static la_ssize_t
supply_block (struct archive *reader, void *data, const void **block)
{
  Unpacker *unpacker = data;

  g_clear_error (&unpacker->stream_error);
  gssize length = stream_read (unpacker->stream, unpacker->block, UNPACK_BLOCK_BYTES,
                               &unpacker->stream_error);

  if (length < 0)
    archive_set_error (reader, EIO, "read error");
  *block = unpacker->block;
  return length;
}

static void
report_failure (Unpacker *unpacker, GError **error)
{
  const char *reason = archive_error_string (unpacker->reader);

  if (unpacker->stream_error)
    g_propagate_error (error, g_steal_pointer (&unpacker->stream_error));
  else
    error_format (error, TABLA_ERROR_INVALID, "cannot unpack: %s",
                  reason ? reason : "the archive is damaged or cut short");
}

Unpacker *
unpacker_new (Stream *stream, Unpacker *outer, GError **error)
{
  g_autoptr (Unpacker) unpacker = g_new0 (Unpacker, 1);
  struct archive *reader = archive_read_new ();
  int fd = stream_file (stream);

  unpacker->reader = reader;
  unpacker->stream = stream;
  unpacker->outermost = outer ? outer->outermost : unpacker;
  unpacker->utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t) 0);
  archive_read_support_filter_gzip (reader);
  archive_read_support_filter_bzip2 (reader);
  archive_read_support_filter_xz (reader);
  archive_read_support_format_zip (reader);
  archive_read_support_format_tar (reader);
  archive_read_support_format_raw (reader);
  archive_read_support_format_empty (reader);

  /* A zip file is read more surely from its directory, which is at its end. */
  if ((fd >= 0 && lseek (fd, 0, SEEK_SET) == 0
           ? archive_read_open_fd (reader, fd, UNPACK_BLOCK_BYTES)
           : archive_read_open (reader, unpacker, NULL, supply_block, NULL))
      < ARCHIVE_WARN)
    {
      report_failure (unpacker, error);
      return NULL;
    }
  return g_steal_pointer (&unpacker);
}

void
unpacker_free (Unpacker *unpacker)
{
  archive_read_free (unpacker->reader);
  stream_free (unpacker->stream);
  if (unpacker->utf8)
    freelocale (unpacker->utf8);
  g_clear_error (&unpacker->stream_error);
  g_free (unpacker);
}

static gboolean
charge (Unpacker *unpacker, guint64 bytes, GError **error)
{
  Unpacker *outermost = unpacker->outermost;

  outermost->inflated += bytes;
  if (outermost->inflated
      <= INFLATION_ALLOWANCE + MAX_INFLATION * stream_known_size (outermost->stream))
    return TRUE;
  unpacker->ended = outermost->ended = TRUE;
  return error_set (error, TABLA_ERROR_LIMIT,
                    "the archive inflates past the limit of %d MiB and %d times its size",
                    INFLATION_ALLOWANCE / MEBIBYTE, MAX_INFLATION);
}

static gboolean
has_format (const Unpacker *unpacker, int format)
{
  return (archive_format (unpacker->reader) & ARCHIVE_FORMAT_BASE_MASK) == format;
}

/* In a plain zip file each member stands alone, so one can be skipped or be damaged by itself. */
static gboolean
members_are_separate (const Unpacker *unpacker)
{
  return has_format (unpacker, ARCHIVE_FORMAT_ZIP) && stream_file (unpacker->stream) >= 0
         && archive_filter_code (unpacker->reader, 0) == ARCHIVE_FILTER_NONE;
}

static gssize
read_member (void *data, guint8 *buffer, gsize room, GError **error)
{
  Unpacker *unpacker = data;
  la_ssize_t length = archive_read_data (unpacker->reader, buffer, room);

  unpacker->in_member = length > 0;
  if (length < 0)
    {
      report_failure (unpacker, error);
      unpacker->ended |= length == ARCHIVE_FATAL || !members_are_separate (unpacker);
      return -1;
    }
  return charge (unpacker, length, error) ? length : -1;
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

  if (!finish_member (unpacker, error) || !charge (unpacker, HEADER_BYTES, error))
    return NULL;

  locale_t before = uselocale (unpacker->utf8);
  int status = archive_read_next_header (unpacker->reader, &entry);
  gboolean found = status == ARCHIVE_OK || status == ARCHIVE_WARN;
  const char *path = found ? archive_entry_pathname (entry) : NULL;

  uselocale (before);
  if (!found)
    {
      if (status != ARCHIVE_EOF)
        report_failure (unpacker, error);
      return NULL;
    }
  while (path && g_str_has_prefix (path, "./"))
    path += strlen ("./");
  *name = g_strdup (path ? path : "unnamed");
  unpacker->in_member = TRUE;
  return entry;
}

Stream *
unpacker_next (Unpacker *unpacker, char **name, GError **error)
{
  while (!unpacker->ended && !unpacker->outermost->ended)
    {
      g_autofree char *path = NULL;
      struct archive_entry *entry = next_entry (unpacker, &path, error);

      if (!entry)
        break;
      if (has_format (unpacker, ARCHIVE_FORMAT_RAW))
        {
          unpacker->ended = TRUE;
          *name = NULL;
          if (archive_filter_code (unpacker->reader, 0) != ARCHIVE_FILTER_NONE)
            return stream_new (read_member, unpacker, 0);
          error_format (error, TABLA_ERROR_INVALID, "cannot unpack: the archive is damaged");
        }
      else if (archive_entry_filetype (entry) == AE_IFREG && !archive_entry_hardlink (entry))
        {
          *name = g_steal_pointer (&path);
          return stream_new (read_member, unpacker, MAX (archive_entry_size (entry), 0));
        }
    }
  unpacker->ended = TRUE;
  return NULL;
}
