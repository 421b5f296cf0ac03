/* Made-up records, and ways to compare them. Nothing here needs Criterion. */
#pragma once

#include "formats/read.h"
#include "formats/write.h"
#include "record/replay.h"

/* A valid match of random plays, doubles and resignations; for a LENGTH of 0, four games for money
   with beavers and raccoons. */
Record *sample_match (guint32 seed, int length);
/* Adds made-up analysis, rollouts, marks and comments. */
void sample_annotate (Record *record, guint32 seed);

/* The scores, positions, actions and results that RECORD amounts to, a line each. */
char *sample_digest (const Record *record);

GBytes *sample_bytes (const char *text);
GBytes *sample_write (const Record *record, const Format *format);
/* A zip, or a tar with gzip, of NAMES and FILES; NAMES ends with NULL. */
GBytes *sample_archive (bool zip, const char *const *names, GBytes *const *files);
/* SIZE bytes and then PADDING blanks, in gzip's format. */
GBytes *sample_gzip (const void *data, gsize size, gsize padding);

static inline Record *
sample_first (const Document *document)
{
  return g_ptr_array_index (document->records, 0);
}
