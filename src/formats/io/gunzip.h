/* Data in gzip's format, inflated by zlib, since libarchive does not check its checksum. */
#pragma once

#include <stdbool.h>

#include "formats/io/stream.h"

typedef struct Gunzip Gunzip;

bool gunzip_recognises (const GByteArray *head);

/* SOURCE must outlive it. */
Gunzip *gunzip_new (Stream *source);
void gunzip_free (Gunzip *gunzip);
/* Like stream_read. A wrong checksum is an error at the end of the data. */
gssize gunzip_read (Gunzip *gunzip, guint8 *buffer, gsize room, GError **error);
/* Whether it failed only because the source ended too soon. */
bool gunzip_was_cut_short (const Gunzip *gunzip);
