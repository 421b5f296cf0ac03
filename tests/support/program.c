#include "support/program.h"

#include <criterion/criterion.h>
#include <ftw.h>
#include <sys/wait.h>

static char **
environment_for (const char *folder)
{
  g_autofree char *program = g_canonicalize_filename (TABLA_PROGRAM, NULL);
  g_autofree char *bin = g_path_get_dirname (program);
  g_autofree char *path = g_strconcat (bin, ":", g_getenv ("PATH"), NULL);
  g_autofree char *top = g_canonicalize_filename (TOP_SRCDIR, NULL);
  char **environment = g_get_environ ();

  environment = g_environ_setenv (environment, "PATH", path, TRUE);
  environment = g_environ_setenv (environment, "TOP", top, TRUE);
  environment = g_environ_setenv (environment, "HOME", folder, TRUE);
  environment = g_environ_unsetenv (environment, "XDG_CONFIG_HOME");
  return g_environ_unsetenv (environment, "XDG_STATE_HOME");
}

Outcome *
program_run_in (const char *folder, const char *format, ...)
{
  g_autoptr (Scratch) scratch = folder ? NULL : scratch_new ();
  g_auto (GStrv) environment = environment_for (folder ? folder : scratch);
  Outcome *outcome = g_new0 (Outcome, 1);
  va_list arguments;
  int status = 0;

  va_start (arguments, format);
  g_autofree char *command = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  char *words[] = { "/bin/sh", "-c", command, NULL };

  cr_assert (g_spawn_sync (folder ? folder : scratch, words, environment, G_SPAWN_DEFAULT, NULL,
                           NULL, &outcome->out, &outcome->err, &status, NULL));
  outcome->status = WIFEXITED (status) ? WEXITSTATUS (status) : 128 + WTERMSIG (status);
  return outcome;
}

void
outcome_free (Outcome *outcome)
{
  g_free (outcome->out);
  g_free (outcome->err);
  g_free (outcome);
}

json_t *
outcome_json (const Outcome *outcome, int index)
{
  g_auto (GStrv) lines = g_strsplit (outcome->out, "\n", -1);
  json_t *value = index < (int) g_strv_length (lines) ? json_loads (lines[index], 0, NULL) : NULL;

  cr_assert_not_null (value, "line %d is not JSON in:\n%s%s", index, outcome->out, outcome->err);
  return value;
}

Scratch *
scratch_new (void)
{
  char *folder = g_dir_make_tmp ("tabla-test-XXXXXX", NULL);

  cr_assert_not_null (folder);
  return folder;
}

static int
remove_entry (const char *path, const struct stat *status G_GNUC_UNUSED, int kind G_GNUC_UNUSED,
              struct FTW *place G_GNUC_UNUSED)
{
  return remove (path);
}

void
scratch_free (Scratch *folder)
{
  nftw (folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
  g_free (folder);
}

void
expect_contains (const char *text, const char *part)
{
  cr_expect (text && strstr (text, part), "'%s' is not in:\n%s", part, text ? text : "(null)");
}
