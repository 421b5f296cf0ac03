/* The files in an archive, as streams. Nothing is written to disk. */
#pragma once

#include "formats/io/stream.h"

typedef struct Unpacker Unpacker;

/* Whether HEAD starts a zip or tar archive, or data compressed by gzip, bzip2 or xz. */
gboolean unpacker_recognises (const GByteArray *head);
/* Whether it is one of the last three. */
gboolean unpacker_is_compression (const GByteArray *head);

/* Fails if the file at PATH is a compressed archive that is damaged. Its checksum comes last, so
   its members would otherwise be used first. One that is only cut short passes. */
gboolean unpacker_verify (const char *path, GError **error);

/* Takes STREAM over. If that is a member of another archive, OUTER is the unpacker that gave it. */
Unpacker *unpacker_new (Stream *stream, Unpacker *outer, GError **error);
void unpacker_free (Unpacker *unpacker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Unpacker, unpacker_free)

/* The next file, to be freed before the following one is asked for. *NAME is NULL for the one
   that compressed data holds, which may be an archive. NULL after the last, or on an error that
   ends the archive. */
Stream *unpacker_next (Unpacker *unpacker, char **name, GError **error);
