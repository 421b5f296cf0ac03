#include "cli/output_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "formats/io/place.h"

struct OutputFolder
{
  char *path;
  bool sharded; /* other runs write here too, and only a whole name is sure to be this one's */
  GHashTable *inputs; /* the paths on the command line, resolved */
  GHashTable *given;  /* in lower case, since a memory stick may not tell the cases apart */
};

bool
output_folder_is_meant (const Paths *paths, const Cli *cli, const char *output)
{
  if (g_str_has_suffix (output, "/") || g_file_test (output, G_FILE_TEST_IS_DIR))
    return true;
  if (g_str_equal (output, "-") || g_str_has_prefix (output, "/dev/")
      || format_for_output (output, NULL))
    return false;
  return paths_are_many (cli) || input_walker_has_several (paths->walker);
}

void
output_folder_free (OutputFolder *folder)
{
  g_free (folder->path);
  g_hash_table_unref (folder->inputs);
  g_hash_table_unref (folder->given);
  g_free (folder);
}

static gboolean
make_folder (const char *path, GError **error)
{
  return g_mkdir_with_parents (path, 0777) == 0 || error_set_errno (error, errno, path);
}

OutputFolder *
output_folder_new (const char *path, Paths *paths, const Cli *cli, GError **error)
{
  g_autoptr (OutputFolder) folder = g_new (OutputFolder, 1);

  *folder = (OutputFolder){ g_strdup (path), paths->shard != NULL,
                            g_hash_table_new_full (g_str_hash, g_str_equal, free, NULL),
                            g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (char **input = cli->arguments; *input; input++)
    {
      char *resolved = realpath (*input, NULL);

      if (resolved)
        g_hash_table_add (folder->inputs, resolved);
    }
  if (!make_folder (path, error))
    return NULL;

  g_autofree char *resolved = realpath (path, NULL);

  if (resolved && g_hash_table_contains (folder->inputs, resolved))
    {
      error_format (error, TABLA_ERROR_USAGE,
                    "%s: the output would go among its own input; name another folder", path);
      return NULL;
    }
  input_walker_avoid (paths->walker, path);
  return g_steal_pointer (&folder);
}

/* Whether PATH was named as an input, or lies in a folder that was and that the walk enters. */
static bool
is_input (const OutputFolder *folder, const char *path)
{
  g_autofree char *resolved = realpath (path, NULL);
  g_autofree char *own = resolved ? realpath (folder->path, NULL) : NULL;

  while (resolved && *resolved && g_strcmp0 (resolved, own) != 0)
    {
      if (g_hash_table_contains (folder->inputs, resolved))
        return true;
      *strrchr (resolved, '/') = '\0';
    }
  return false;
}

/* The second a.mat that becomes SGF is a-2.sgf. */
static char *
claim_name (OutputFolder *folder, const char *stem, const char *ending)
{
  for (int attempt = 1;; attempt++)
    {
      g_autofree char *name = attempt == 1 ? g_strconcat (stem, ending, NULL)
                                           : g_strdup_printf ("%s-%d%s", stem, attempt, ending);

      if (g_hash_table_add (folder->given, g_ascii_strdown (name, -1)))
        return g_build_filename (folder->path, name, NULL);
    }
}

char *
output_folder_place (OutputFolder *folder, const Input *input, int number, const char *ending,
                     GError **error)
{
  const char *own_ending
      = folder->sharded && ending ? strchr (input->place, '\0') : place_ending (input->place);
  g_autoptr (GString) stem = g_string_new_len (input->place, own_ending - input->place);
  g_autofree char *dotted = ending ? g_strconcat (".", ending, NULL) : g_strdup (own_ending);

  if (number > 0)
    g_string_append_printf (stem, "-%d", number);

  g_autofree char *path = claim_name (folder, stem->str, dotted);
  g_autofree char *parent = g_path_get_dirname (path);

  if (is_input (folder, path))
    {
      error_format (error, TABLA_ERROR_USAGE,
                    "%s: the output would replace an input; name another folder", path);
      return NULL;
    }
  return make_folder (parent, error) ? g_steal_pointer (&path) : NULL;
}
