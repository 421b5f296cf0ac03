#include "formats/xg/container.h"

#include <zlib.h>

#include "base/error.h"
#include "formats/io/binary.h"
#include "formats/limits.h"

enum
{
  TRAILER_CHECKSUM = 0,
  TRAILER_MEMBER_COUNT = 4,
  TRAILER_DIRECTORY_SIZE = 12,
  TRAILER_DATA_SIZE = 16,
  TRAILER_IS_COMPRESSED = 20,
  TRAILER_BYTES = 36,

  ENTRY_NAME = 0,
  ENTRY_PLAIN_SIZE = 512,
  ENTRY_STORED_SIZE = 516,
  ENTRY_OFFSET = 520,
  ENTRY_IS_PLAIN = 528,
  ENTRY_BYTES = 532,

  MOST_MEMBERS = 256,
};

typedef struct
{
  const guint8 *data;
  guint32 size;
} ByteRange;

static gboolean
damaged (const char *how, GError **error)
{
  return error_set (error, TABLA_ERROR_INVALID, "this eXtreme Gammon file is damaged: %s", how);
}

static GBytes *
unpack (ByteRange stored, gboolean is_compressed, guint32 plain_size, GError **error)
{
  if (!limit_check (plain_size, MAX_FILE_BYTES, "for a part of an XG file", error))
    return NULL;
  if (!is_compressed && stored.size >= plain_size)
    return g_bytes_new (stored.data, plain_size);

  g_autofree guint8 *plain = g_malloc (plain_size + 1);
  uLongf length = plain_size;

  if (is_compressed && uncompress (plain, &length, stored.data, stored.size) == Z_OK
      && length == plain_size)
    return g_bytes_new_take (g_steal_pointer (&plain), plain_size);
  damaged ("a part of it cannot be unpacked", error);
  return NULL;
}

static const guint8 *
find_entry (GBytes *directory, const char *name)
{
  gsize size = 0;
  const guint8 *entries = g_bytes_get_data (directory, &size);

  for (gsize at = 0; at < size; at += ENTRY_BYTES)
    {
      const guint8 *written = entries + at + ENTRY_NAME;

      if (written[0] == strlen (name) && memcmp (written + 1, name, written[0]) == 0)
        return entries + at;
    }
  return NULL;
}

static GBytes *
unpack_member (ByteRange data, GBytes *directory, const char *name, GError **error)
{
  const guint8 *entry = find_entry (directory, name);

  if (!entry)
    return g_bytes_new (NULL, 0);

  guint32 offset = binary_u32 (entry + ENTRY_OFFSET);
  guint32 size = binary_u32 (entry + ENTRY_STORED_SIZE);

  if (offset > data.size || size > data.size - offset)
    {
      damaged ("its directory points outside the file", error);
      return NULL;
    }
  return unpack ((ByteRange){ data.data + offset, size }, !entry[ENTRY_IS_PLAIN],
                 binary_u32 (entry + ENTRY_PLAIN_SIZE), error);
}

/* The archive is found from the file's end. */
static gboolean
locate (const guint8 *file, gsize size, ByteRange *data, ByteRange *directory, GError **error)
{
  if (size < TRAILER_BYTES)
    return damaged ("it is cut short", error);

  const guint8 *trailer = file + size - TRAILER_BYTES;

  directory->size = binary_u32 (trailer + TRAILER_DIRECTORY_SIZE);
  data->size = binary_u32 (trailer + TRAILER_DATA_SIZE);
  if ((guint64) directory->size + data->size > size - TRAILER_BYTES || directory->size == 0
      || binary_u32 (trailer + TRAILER_MEMBER_COUNT) > MOST_MEMBERS)
    return damaged ("it is cut short, or its end has been changed", error);
  directory->data = trailer - directory->size;
  data->data = directory->data - data->size;
  if (crc32 (0, data->data, data->size + directory->size)
      != binary_u32 (trailer + TRAILER_CHECKSUM))
    return damaged ("its checksum is wrong", error);
  return TRUE;
}

XgMembers *
xg_members_unpack (const guint8 *data, gsize size, GError **error)
{
  ByteRange archive;
  ByteRange listing;

  if (!locate (data, size, &archive, &listing, error))
    return NULL;

  const guint8 *trailer = data + size - TRAILER_BYTES;
  g_autoptr (XgMembers) members = g_new0 (XgMembers, 1);
  g_autoptr (GBytes) directory
      = unpack (listing, binary_u32 (trailer + TRAILER_IS_COMPRESSED) != 0,
                binary_u32 (trailer + TRAILER_MEMBER_COUNT) * ENTRY_BYTES, error);

  if (directory && (members->records = unpack_member (archive, directory, "temp.xg", error))
      && (members->rollouts = unpack_member (archive, directory, "temp.xgr", error))
      && (members->comments = unpack_member (archive, directory, "temp.xgc", error)))
    return g_steal_pointer (&members);
  return NULL;
}

void
xg_members_free (XgMembers *members)
{
  g_bytes_unref (members->records);
  g_bytes_unref (members->rollouts);
  g_bytes_unref (members->comments);
  g_free (members);
}
