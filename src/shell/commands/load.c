/* Reading records and command files. */
#include "formats/read.h"
#include "shell/commands/table.h"
#include "shell/python/python.h"
#include "shell/run.h"

static Record *
read_record (const Shell *shell, const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (Document) document = document_read_path (path, NULL, &cause);

  if (!document)
    {
      error_format (error, TABLA_ERROR_IO, "%s: %s", path, cause->message);
      return NULL;
    }
  if (document->records->len > 1)
    console_say (shell, "%s holds %u matches; this is the first.", path, document->records->len);
  return g_ptr_array_steal_index (document->records, 0);
}

gboolean
load_match (Shell *shell, const char *path, GError **error)
{
  Stakes money = settings_stakes (&shell->settings, 0);

  if (!console_confirm_discard (shell, error))
    return FALSE;

  Record *record = read_record (shell, path, error);
  /* A script goes on after a failure, and must not take the match before for this one. Somebody
     at the prompt sees the error, and would rather keep his match. */
  if (record || !shell->terminal || shell->open_files > 0)
    shell_reset_match (shell, &money, false);
  if (!record)
    return FALSE;

  match_load (&shell->match, record);
  shell->source = g_strdup (path);
  if (shell->settings.start_at_first_game)
    match_seek (&shell->match, 0, 0, true);
  console_show_board (shell);
  for (guint i = 0; i < record->remarks->len; i++)
    console_say (shell, "Note: %s.", record_remark (record, i));
  return shell_check_match (shell, false, error);
}

gboolean
cmd_import (Shell *shell, Call *call, GError **error)
{
  const char *path = call_path (call, error);

  return path && load_match (shell, path, error);
}

static gboolean
load_commands (Shell *shell, Call *call, GError **error)
{
  const char *path = call_path (call, error);

  return path && shell_run_file (shell, path, error);
}

static gboolean
load_python (Shell *shell, Call *call, GError **error)
{
  const char *path = call_path (call, error);

  return path && python_run_file (shell, path, error);
}

/* A file's content tells its format, so all of these do the same. */
#define READS(word, text, sample) COMMAND (word, text, cmd_import), TAKES_FILE (sample)

const Command LOAD_COMMANDS[] = {
  { COMMAND ("commands", "Run the commands in a file", load_commands), TAKES_FILE ("study.txt") },
  { READS ("game", "Read a saved game", "game.sgf") },
  { READS ("match", "Read a saved match", "final.sgf") },
  { READS ("position", "Read a saved position", "problem.sgf") },
  { COMMAND ("python", "Run a Python script", load_python), TAKES_FILE ("report.py") },
  { REFUSED ("weights", "GNU Backgammon's networks do not fit this engine") },
  { 0 },
};
