/* A folder's names in byte order, in bounded memory. */
#pragma once

#include <glib.h>

typedef struct Folder Folder;

/* Holds at most twice BATCH names at a time, and lists a larger folder again for each batch. */
Folder *folder_new (const char *path, guint batch);
/* Valid until the next call. NULL after the last name, or on an error. */
const char *folder_next (Folder *folder, GError **error);
void folder_free (Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Folder, folder_free)
