/* Writing records in a named format. */
#pragma once

#include "formats/format.h"
#include "record/record.h"

/* The format that PATH's ending names, or FORMAT_NONE and an error that lists the endings. */
Format format_for_output (const char *path, GError **error);
/* The same for a name as format_name gives it. */
Format format_for_name (const char *name, GError **error);

/* Writes COUNT records. LOSSES is NULL or frees with g_free, and gains a phrase for each kind of
   thing that the format could not keep, such as "the analysis of 212 decisions". A format for one
   game or one position takes the last. */
GBytes *records_write (const Record *const *records, gsize count, Format format, GPtrArray *losses,
                       GError **error);

/* As a text match. */
GBytes *records_write_text (const Record *record, GError **error);

/* Like records_write, into the file at PATH, atomically. Refuses to replace INPUT_PATH, which may
 * be NULL. */
gboolean records_save (const Record *const *records, gsize count, Format format, const char *path,
                       const char *input_path, GPtrArray *losses, GError **error);

/* One position, as FORMAT_SGF, FORMAT_POS, FORMAT_SNOWIE or FORMAT_ID. NAMES are by side. */
GBytes *position_write (const Position *position, const char *const names[2], Format format,
                        GPtrArray *losses, GError **error);
