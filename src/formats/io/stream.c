#include "formats/io/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"
#include "formats/limits.h"

enum
{
  HEAD_BYTES = 4096,
  BLOCK_BYTES = 64 * 1024,
};

struct Stream
{
  StreamSource source;
  void *data;
  int fd;
  gboolean regular;
  guint64 size;
  guint64 fetched; /* from the source */
  gboolean ended;
  GByteArray *head;
  guint head_read;
};

Stream *
stream_new (StreamSource source, void *data, guint64 size)
{
  Stream *stream = g_new (Stream, 1);

  *stream = (Stream){
    .source = source, .data = data, .fd = -1, .size = size, .head = g_byte_array_new ()
  };
  return stream;
}

void
stream_free (Stream *stream)
{
  if (stream->fd >= 0)
    close (stream->fd);
  g_byte_array_unref (stream->head);
  g_free (stream);
}

static gssize
read_descriptor (void *data, guint8 *buffer, gsize room, GError **error)
{
  const Stream *stream = data;
  gssize length = read (stream->fd, buffer, room);

  if (length < 0)
    error_format (error, errno == EINTR ? TABLA_ERROR_INTERRUPTED : TABLA_ERROR_IO, "%s",
                  g_strerror (errno));
  return length;
}

Stream *
stream_open (const char *path, GError **error)
{
  g_autoptr (Stream) stream = stream_new (read_descriptor, NULL, 0);
  gboolean is_stdin = strcmp (path, "-") == 0;
  struct stat status;

  stream->data = stream;
  stream->fd = is_stdin ? dup (STDIN_FILENO) : open (path, O_RDONLY | O_CLOEXEC);
  if (stream->fd < 0 || fstat (stream->fd, &status) != 0)
    {
      error_format (error, TABLA_ERROR_IO, "%s", g_strerror (errno));
      return NULL;
    }
  stream->regular = !is_stdin && S_ISREG (status.st_mode);
  stream->size = stream->regular ? status.st_size : 0;
  return g_steal_pointer (&stream);
}

int
stream_file (const Stream *stream)
{
  return stream->regular ? stream->fd : -1;
}

guint64
stream_known_size (const Stream *stream)
{
  return MAX (stream->size, stream->fetched);
}

/* A terminal that has once said "end of file" must not be asked again. */
static gssize
fetch (Stream *stream, guint8 *buffer, gsize room, GError **error)
{
  gssize length = stream->ended ? 0 : stream->source (stream->data, buffer, room, error);

  stream->ended = length <= 0;
  stream->fetched += MAX (length, 0);
  return length;
}

gboolean
stream_rewind (Stream *stream)
{
  if (!stream->regular || lseek (stream->fd, 0, SEEK_SET) != 0)
    return FALSE;
  g_byte_array_set_size (stream->head, 0);
  stream->head_read = 0;
  stream->fetched = 0;
  stream->ended = FALSE;
  return TRUE;
}

const GByteArray *
stream_peek (Stream *stream, guint size, GError **error)
{
  while (stream->head->len < size && !stream->ended)
    {
      guint8 buffer[BLOCK_BYTES];
      gssize length = fetch (stream, buffer, MIN (size - stream->head->len, sizeof buffer), error);

      if (length < 0)
        return NULL;
      g_byte_array_append (stream->head, buffer, length);
    }
  return stream->head;
}

const GByteArray *
stream_head (Stream *stream, GError **error)
{
  return stream_peek (stream, HEAD_BYTES, error);
}

gssize
stream_read (Stream *stream, guint8 *buffer, gsize room, GError **error)
{
  gsize waiting = MIN (room, stream->head->len - stream->head_read);

  if (waiting == 0)
    return fetch (stream, buffer, room, error);
  memcpy (buffer, stream->head->data + stream->head_read, waiting);
  stream->head_read += waiting;
  return (gssize) waiting;
}

GBytes *
stream_read_all (Stream *stream, GError **error)
{
  while (limit_check (stream_known_size (stream), MAX_FILE_BYTES, "for a file", error))
    {
      if (stream->ended)
        {
          GByteArray *all = stream->head;

          stream->head = g_byte_array_new ();
          return g_byte_array_free_to_bytes (all);
        }
      if (!stream_peek (stream, stream->head->len + BLOCK_BYTES, error))
        break;
    }
  return NULL;
}
