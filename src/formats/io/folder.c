#include "formats/io/folder.h"

#include <string.h>

struct Folder
{
  char *path;
  guint batch;
  GPtrArray *names;
  guint next;
  gboolean more; /* names follow those in NAMES */
};

Folder *
folder_new (const char *path, guint batch)
{
  Folder *folder = g_new (Folder, 1);

  *folder = (Folder){ g_strdup (path), batch, g_ptr_array_new_with_free_func (g_free), 0, TRUE };
  return folder;
}

void
folder_free (Folder *folder)
{
  g_free (folder->path);
  g_ptr_array_unref (folder->names);
  g_free (folder);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
keep_first_batch (Folder *folder)
{
  g_ptr_array_sort (folder->names, compare_names);
  if (folder->names->len > folder->batch)
    {
      g_ptr_array_set_size (folder->names, (int) folder->batch);
      folder->more = TRUE;
    }
}

static gboolean
list_next_batch (Folder *folder, GError **error)
{
  GPtrArray *names = folder->names;
  g_autofree char *last = g_strdup (names->len > 0 ? names->pdata[names->len - 1] : "");
  g_autoptr (GDir) dir = g_dir_open (folder->path, 0, error);

  g_ptr_array_set_size (names, 0);
  folder->next = 0;
  folder->more = FALSE;
  if (!dir)
    return FALSE;
  for (const char *name = NULL; (name = g_dir_read_name (dir));)
    {
      if (strcmp (name, last) <= 0
          || (folder->more && strcmp (name, names->pdata[folder->batch - 1]) > 0))
        continue;
      g_ptr_array_add (names, g_strdup (name));
      if (names->len == 2 * folder->batch)
        keep_first_batch (folder);
    }
  keep_first_batch (folder);
  return TRUE;
}

const char *
folder_next (Folder *folder, GError **error)
{
  if (folder->next == folder->names->len && folder->more && !list_next_batch (folder, error))
    return NULL;
  return folder->next < folder->names->len ? folder->names->pdata[folder->next++] : NULL;
}
