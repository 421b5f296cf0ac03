/* Writing files so that nothing is lost. What a user names as an output goes through
   formats/destination.h, which also knows a record when it sees one. */
#pragma once

#include <glib.h>

/* Refuses PATH if it is a folder or a database, lies in a folder that is missing, or is under any
   name one of INPUTS, which end with NULL and may be NULL. Worth calling before a long job. */
gboolean output_check (const char *path, const char *const *inputs, GError **error);

/* After output_check, replaces PATH whole or not at all, keeping its permissions and following a
   link. A device, a pipe or a name such as /dev/stdout is written in place. */
gboolean output_write (const char *path, const char *data, size_t size, const char *const *inputs,
                       GError **error);

/* The same in pieces, for a file too large for memory. The draft is a hidden file beside PATH. If
   the program is killed, the next to write in that folder clears it away. */
typedef struct OutputDraft OutputDraft;

OutputDraft *output_draft_new (const char *path, GError **error);
gboolean output_draft_append (OutputDraft *draft, const char *data, size_t size, GError **error);
/* Puts the draft in its path's place. It can then only be freed. */
gboolean output_draft_commit (OutputDraft *draft, GError **error);
/* Leaves the path as it was, unless the draft was committed. */
void output_draft_free (OutputDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OutputDraft, output_draft_free)

/* Up to SIZE bytes from the start of the file at PATH, with a NUL after them; none if it cannot be
   read or is no ordinary file. */
GString *output_read_head (const char *path, size_t size);
