/* Bytes that are read once, from a file, a pipe or a member of an archive. */
#pragma once

#include <glib.h>

typedef struct Stream Stream;

/* Gives the number of bytes read, 0 at the end, or -1. */
typedef gssize (*StreamSource) (void *data, guint8 *buffer, gsize room, GError **error);

/* SIZE is what the source claims to hold, or 0. */
Stream *stream_new (StreamSource source, void *data, guint64 size);
/* "-" is standard input. */
Stream *stream_open (const char *path, GError **error);
void stream_free (Stream *stream);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stream, stream_free)

/* The first few thousand bytes, which stay to be read; NULL on an error. */
const GByteArray *stream_head (Stream *stream, GError **error);
/* Likewise the first SIZE bytes, or all if there are fewer. Only before stream_read. */
const GByteArray *stream_peek (Stream *stream, guint size, GError **error);
gssize stream_read (Stream *stream, guint8 *buffer, gsize room, GError **error);
/* Only before stream_read, too. Fails past MAX_FILE_BYTES. */
GBytes *stream_read_all (Stream *stream, GError **error);

/* The descriptor of a regular file that was opened by name, or -1. */
int stream_file (const Stream *stream);
/* Goes back to the start of such a file. */
gboolean stream_rewind (Stream *stream);
/* The bytes that the stream is so far known to hold. */
guint64 stream_known_size (const Stream *stream);
