#include "formats/io/gunzip.h"

#include <string.h>
#include <zlib.h>

#include "base/error.h"

enum
{
  GZIP_BLOCK_BYTES = 16 * 1024,
  GZIP_WINDOW_BITS = 16 + MAX_WBITS,
};

static const char GZIP_SIGNATURE[] = "\x1f\x8b\x08";

struct Gunzip
{
  Stream *source;
  z_stream inflater;
  bool in_part; /* files that were joined are one stream of several parts */
  bool cut_short;
  guint8 block[GZIP_BLOCK_BYTES];
};

bool
gunzip_recognises (const GByteArray *head)
{
  return head->len >= strlen (GZIP_SIGNATURE)
         && memcmp (head->data, GZIP_SIGNATURE, strlen (GZIP_SIGNATURE)) == 0;
}

Gunzip *
gunzip_new (Stream *source)
{
  Gunzip *gunzip = g_new0 (Gunzip, 1);

  gunzip->source = source;
  /* If this fails, so does inflate. */
  inflateInit2 (&gunzip->inflater, GZIP_WINDOW_BITS);
  return gunzip;
}

void
gunzip_free (Gunzip *gunzip)
{
  inflateEnd (&gunzip->inflater);
  g_free (gunzip);
}

/* Some transfers pad a file's end. Anything else there may be a part whose header is damaged. */
static void
skip_padding (z_stream *inflater)
{
  for (; inflater->avail_in > 0 && strchr ("\r\n\x1a", *inflater->next_in); inflater->avail_in--)
    inflater->next_in++;
}

static gboolean
inflate_block (Gunzip *gunzip, GError **error)
{
  z_stream *inflater = &gunzip->inflater;

  if (!gunzip->in_part)
    skip_padding (inflater);
  if (inflater->avail_in == 0)
    return TRUE;

  int status = inflate (inflater, Z_NO_FLUSH);

  gunzip->in_part = status != Z_STREAM_END;
  return status == Z_OK || (status == Z_STREAM_END && inflateReset (inflater) == Z_OK)
         || error_set (error, TABLA_ERROR_INVALID, "cannot unpack: the gzip data is damaged (%s)",
                       inflater->msg ? inflater->msg : zError (status));
}

gssize
gunzip_read (Gunzip *gunzip, guint8 *buffer, gsize room, GError **error)
{
  z_stream *inflater = &gunzip->inflater;

  inflater->next_out = buffer;
  inflater->avail_out = (uInt) room;
  while (inflater->avail_out == room)
    {
      if (inflater->avail_in == 0)
        {
          gssize length = stream_read (gunzip->source, gunzip->block, GZIP_BLOCK_BYTES, error);

          gunzip->cut_short = length == 0 && gunzip->in_part;
          if (gunzip->cut_short)
            error_format (error, TABLA_ERROR_INVALID, "cannot unpack: the gzip data is cut short");
          if (length <= 0)
            return gunzip->cut_short ? -1 : length;
          inflater->next_in = gunzip->block;
          inflater->avail_in = (uInt) length;
        }
      if (!inflate_block (gunzip, error))
        return -1;
    }
  return (gssize) (room - inflater->avail_out);
}

bool
gunzip_was_cut_short (const Gunzip *gunzip)
{
  return gunzip->cut_short;
}
