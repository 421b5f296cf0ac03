/* Reading records of any format, which is told by content. Safe on any thread. The messages of
   errors do not name the file; the caller does. */
#pragma once

#include "base/error.h"
#include "formats/format.h"
#include "formats/io/decoded.h"
#include "record/record.h"

/* What one file holds. */
typedef struct
{
  const Format *format;
  GPtrArray *records; /* Record, at least one; not yet validated */
  Decoded *text; /* what the records' line numbers refer to; NULL for a binary format, or several
                    parts of a mail */
} Document;

/* ENCODING is that of --encoding, or NULL. */
Document *document_read (GBytes *bytes, const char *encoding, GError **error);
/* Within how many bytes a file that starts with HEAD must show a record. */
gsize document_telling_size (const guint8 *head, gsize length);
/* Fails if a longer file, of which HEAD is that many bytes, does not. */
gboolean document_may_start (const guint8 *head, gsize length, GError **error);
/* A file, perhaps compressed, or an archive that holds one record file; "-" is standard input. */
Document *document_read_path (const char *path, const char *encoding, GError **error);
void document_free (Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Document, document_free)
