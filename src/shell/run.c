#include "shell/run.h"

#include <string.h>

#include "base/interrupt.h"
#include "ids/ids.h"
#include "shell/arguments.h"
#include "shell/edit/undo.h"
#include "shell/play/flow.h"
#include "shell/settings/setting.h"

static gboolean dispatch (Shell *shell, Call call, GError **error);

static gboolean
unknown_word (const Call *call, const char *word, GError **error)
{
  g_autofree char *suggestion = command_suggest (call->command, word);
  g_autofree char *meant = suggestion ? command_path (call->path, suggestion) : NULL;
  g_autofree char *question = meant ? g_strdup_printf ("Did you mean `%s'?", meant) : NULL;

  g_set_error (error, SHELL_ERROR, SHELL_ERROR_UNKNOWN, "Unknown keyword `%.80s'.\n%s", word,
               question ? question : "");
  return FALSE;
}

static gboolean
run_command (Shell *shell, Call *call, GError **error)
{
  const Command *command = call->command;

  if (command->support == SUPPORT_REFUSED)
    return error_set (error, TABLA_ERROR_UNSUPPORTED, "tabla has no `%s': %s.", call->path,
                      command->summary);
  if (command->run)
    return command->run (shell, call, error);
  if (command->value.kind != VALUE_NONE)
    return setting_apply (shell, call, error);
  console_say (shell, "`%s' has no effect in tabla.", call->path);
  return TRUE;
}

static gboolean
dispatch_for_players (Shell *shell, Call call, GError **error)
{
  const Command *command = call.command;
  int chosen = BOTH_SIDES;

  if (!command->for_both && !call_player (shell, &call, &chosen, error))
    return FALSE;
  for (int side = 0; side < 2; side++)
    {
      g_autofree char *path = command_path (call.path, side ? "1" : "0");
      Call own = call;
      bool silent = shell->silent;

      if (chosen == !side)
        continue;
      own.side = side;
      own.field = (char *) call.field + (size_t) side * command->stride;
      own.path = command->for_both ? call.path : path;
      /* What is one setting to the user is confirmed once. */
      shell->silent = silent || (command->for_both && side == 0);
      gboolean done = dispatch (shell, own, error);
      shell->silent = silent;
      if (!done)
        return FALSE;
    }
  return TRUE;
}

/* CALL has reached a command, and goes on from there by the words that are left. */
static gboolean
dispatch (Shell *shell, Call call, GError **error)
{
  if (!call.command->children)
    return run_command (shell, &call, error);

  const char *word = call_word (&call);
  if (!word)
    return objection (error, "Incomplete command.\n`help %s' lists what can follow.", call.path);

  const Command *child = command_child (call.command, word);
  if (!child)
    return unknown_word (&call, word, error);

  g_autofree char *path = command_path (call.path, child->name);
  call.command = child;
  call.path = path;
  call.field = (char *) call.field + child->offset;
  return child->stride ? dispatch_for_players (shell, call, error) : dispatch (shell, call, error);
}

/* The command that a line implies by being a play or an ID. */
static const char *
implied_command (const char *line)
{
  g_autofree char *first = g_strndup (line, strcspn (line, " \t"));

  if (!command_child (command_root (), first) && strlen (first) >= POSITION_ID_LENGTH
      && ids_resembles (line))
    return "set gnubgid ";
  if (g_ascii_isdigit (*line) || *line == '=' || word_abbreviates ("bar/", line)
      || word_abbreviates ("b/", line))
    return "move ";
  return "";
}

static gboolean
interpret (Shell *shell, const char *line, GError **error)
{
  g_autoptr (GStringChunk) pool = g_string_chunk_new (256);
  const char *typed = g_strstrip (g_string_chunk_insert (pool, line));

  if (!*typed || *typed == '#')
    return TRUE;
  shell->wants_dice = false;
  if (flow_takes_dice (shell, typed))
    return flow_enter_dice (shell, typed, error);

  g_autofree char *full = g_strconcat (implied_command (typed), typed, NULL);
  return dispatch (shell,
                   (Call){ .command = command_root (),
                           .path = "",
                           .rest = full,
                           .field = &shell->settings,
                           .side = NO_SIDE,
                           .pool = pool },
                   error);
}

static void
end_run (Shell *shell)
{
  shell->leaving = true;
  shell->status = SHELL_FAILED;
}

void
shell_fail (Shell *shell, const GError *error, const char *where)
{
  console_report (shell, error, where);
  g_free (shell->failure);
  shell->failure = g_strdup (error->message);
  if (shell->strict)
    end_run (shell);
}

static gboolean
run_line_at (Shell *shell, const char *line, const char *where)
{
  g_autoptr (GError) error = NULL;

  undo_before_command (shell);
  gboolean done = interpret (shell, line, &error);
  undo_after_command (shell, line);
  flow_show_due_board (shell);
  if (!done)
    shell_fail (shell, error, where);
  (void) fflush (stdout);
  /* Ctrl-C fails a write that was waiting, and the output is none the worse. */
  if (interrupt_pending ())
    clearerr (stdout);
  if (ferror (stdout))
    {
      perror ("tabla: standard output");
      end_run (shell);
    }
  return done;
}

gboolean
shell_run_line (Shell *shell, const char *line)
{
  return run_line_at (shell, line, NULL);
}

gboolean
shell_run_lines (Shell *shell, Lines *lines, const char *name, GError **error)
{
  GError *failure = NULL;
  const char *line;

  for (int number = 1; !shell->leaving && !shell->files_abandoned && !interrupt_pending ();
       number++)
    {
      g_autofree char *where = name ? g_strdup_printf ("%s:%d", name, number) : NULL;

      if (!(line = lines_next (lines, &failure)))
        break;
      run_line_at (shell, line, where);
    }
  if (failure)
    g_propagate_error (error, failure);
  return !failure;
}

gboolean
shell_run_file (Shell *shell, const char *path, GError **error)
{
  if (shell->open_files == MAX_NESTING)
    {
      /* Every level would otherwise go on, and two such lines would double the work at each. */
      shell->files_abandoned = true;
      if (!shell->terminal)
        end_run (shell);
      return error_set (error, TABLA_ERROR_IO, "%s: command files load each other over %d deep",
                        path, MAX_NESTING);
    }

  g_autoptr (Lines) lines = lines_open (path, error);
  if (!lines)
    return FALSE;
  shell->open_files++;
  gboolean done = shell_run_lines (shell, lines,
                                   shell->strict || console_is_quiet (shell) ? path : NULL, error);
  shell->open_files--;
  shell->files_abandoned &= shell->open_files > 0;
  return done;
}
