#include <archive.h>
#include <archive_entry.h>

#include "formats/sample.h"

static la_ssize_t
collect (G_GNUC_UNUSED struct archive *writer, void *bytes, const void *data, size_t size)
{
  g_byte_array_append (bytes, data, size);
  return (la_ssize_t) size;
}

static struct archive *
open_archive (int format, int filter, GByteArray *out)
{
  struct archive *writer = archive_write_new ();

  archive_write_set_format (writer, format);
  archive_write_add_filter (writer, filter);
  archive_write_set_filter_option (writer, NULL, "compression-level", "1");
  archive_write_set_bytes_in_last_block (writer, 1);
  archive_write_open (writer, out, NULL, collect, NULL);
  return writer;
}

static void
start_member (struct archive *writer, const char *name, gsize size)
{
  struct archive_entry *entry = archive_entry_new ();

  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, (g_str_has_suffix (name, "/") ? AE_IFDIR : AE_IFREG) | 0644);
  archive_entry_set_size (entry, (la_int64_t) size);
  archive_write_header (writer, entry);
  archive_entry_free (entry);
}

GBytes *
sample_archive (bool zip, const char *const *names, GBytes *const *files)
{
  GByteArray *out = g_byte_array_new ();
  struct archive *writer = zip ? open_archive (ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, out)
                               : open_archive (ARCHIVE_FORMAT_TAR_GNUTAR, ARCHIVE_FILTER_GZIP, out);

  for (int i = 0; names[i]; i++)
    {
      start_member (writer, names[i], g_bytes_get_size (files[i]));
      archive_write_data (writer, g_bytes_get_data (files[i], NULL), g_bytes_get_size (files[i]));
    }
  archive_write_free (writer);
  return g_byte_array_free_to_bytes (out);
}

GBytes *
sample_gzip (const void *data, gsize size, gsize padding)
{
  GByteArray *out = g_byte_array_new ();
  struct archive *writer = open_archive (ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP, out);
  g_autofree char *blanks = g_strnfill (G_MAXUINT16, ' ');

  start_member (writer, "data", size + padding);
  archive_write_data (writer, data, size);
  for (gsize left = padding; left > 0; left -= MIN (left, G_MAXUINT16))
    archive_write_data (writer, blanks, MIN (left, G_MAXUINT16));
  archive_write_free (writer);
  return g_byte_array_free_to_bytes (out);
}
