/* Writing records in a named format. */
#pragma once

#include "formats/format.h"
#include "record/record.h"

/* Writes COUNT records. LOSSES may be NULL, and gains a phrase for each kind of
   thing that the format could not keep, such as "the analysis of 212 decisions". A format for one
   game or one position takes the last. */
GBytes *records_write (const Record *const *records, gsize count, const Format *format,
                       Losses *losses, GError **error);

/* Like records_write, into the file at PATH, atomically. Refuses to replace INPUT_PATH, which may
 * be NULL. */
gboolean records_save (const Record *const *records, gsize count, const Format *format,
                       const char *path, const char *input_path, Losses *losses, GError **error);

/* One position. NAMES are by side. */
GBytes *position_write (const Position *position, const char *const names[2], const Format *format,
                        Losses *losses, GError **error);
