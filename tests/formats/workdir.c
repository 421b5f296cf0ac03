#include "formats/workdir.h"

#include <criterion/criterion.h>
#include <glib/gstdio.h>

/* Each test is a process of its own. */
static char *top;
static Scratch *folder;

void
workdir_enter (void)
{
  top = g_get_current_dir ();
  folder = scratch_new ();
  cr_assert_eq (g_chdir (folder), 0);
}

void
workdir_leave (void)
{
  cr_assert_eq (g_chdir (top), 0);
  g_clear_pointer (&top, g_free);
  g_clear_pointer (&folder, scratch_free);
}

void
workdir_put (const char *path, GBytes *bytes)
{
  g_autoptr (GBytes) owned = bytes;
  g_autofree char *parent = g_path_get_dirname (path);

  g_mkdir_with_parents (parent, 0700);
  cr_assert (g_file_set_contents_full (path, g_bytes_get_data (owned, NULL),
                                       (gssize) g_bytes_get_size (owned), 0, 0600, NULL));
}

char *
workdir_run (const char *command, int status)
{
  /* The path of the program may be relative. */
  cr_assert_eq (g_chdir (top), 0);

  g_autoptr (Outcome) outcome = program_run_in (folder, "%s", command);

  cr_assert_eq (g_chdir (folder), 0);
  cr_assert_eq (outcome->status, status, "%s: %s%s", command, outcome->out, outcome->err);
  return g_strconcat (outcome->out, outcome->err, NULL);
}
