#include "shell/shell.h"

#include <errno.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/terminal.h"
#include "base/text.h"
#include "shell/commands/commands.h"
#include "shell/python/python.h"
#include "shell/run.h"
#include "shell/settings/settings_file.h"

typedef struct
{
  char *commands;
  char *python;
  char *folder;
  char *data_folder;
  char *network;
  char *unused_text;
  char **matches;
  int python_channel; /* from a Python module that started the program, or 0 */
  gboolean no_start_up;
  gboolean no_bearoff;
  gboolean strict;
  gboolean version;
  gboolean tty;
  gboolean unused;
} Flags;

static void
flags_clear (Flags *flags)
{
  g_free (flags->commands);
  g_free (flags->python);
  g_free (flags->folder);
  g_free (flags->data_folder);
  g_free (flags->network);
  g_free (flags->unused_text);
  g_strfreev (flags->matches);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, flags_clear)

#define SHELL_SWITCH(name, letter, field)                                                          \
  name, letter, 0, G_OPTION_ARG_NONE, &flags->field, NULL, NULL
#define SHELL_VALUE(name, letter, field)                                                           \
  name, letter, 0, G_OPTION_ARG_FILENAME, &flags->field, NULL, NULL

/* `tabla --help` describes them. */
static gboolean
parse_flags (Flags *flags, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { SHELL_VALUE ("commands", 'c', commands) },
    { SHELL_VALUE ("python", 'p', python) },
    { "serve-python", 0, 0, G_OPTION_ARG_INT, &flags->python_channel, NULL, NULL },
    { SHELL_VALUE ("prefsdir", 's', folder) },
    { SHELL_VALUE ("pkgdatadir", 'P', data_folder) },
    { SHELL_VALUE ("network", 0, network) },
    { SHELL_SWITCH ("no-rc", 'r', no_start_up) },
    { SHELL_SWITCH ("strict", 0, strict) },
    { SHELL_SWITCH ("version", 'v', version) },
    { SHELL_SWITCH ("tty", 't', tty) },
    { SHELL_SWITCH ("quiet", 'q', unused) },
    { SHELL_SWITCH ("no-bearoff", 'b', no_bearoff) },
    { SHELL_SWITCH ("splash", 'S', unused) },
    { SHELL_SWITCH ("debug", 'd', unused) },
    { SHELL_VALUE ("lang", 'l', unused_text) },
    { SHELL_VALUE ("datadir", 'D', unused_text) },
    { SHELL_VALUE ("docdir", 'O', unused_text) },
    { SHELL_VALUE ("display", 0, unused_text) },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->matches, NULL, NULL },
    { 0 },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) arguments = g_strdupv (argv);

  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse_strv (context, &arguments, error))
    return FALSE;
  return !flags->matches || !flags->matches[1] || flags->python
         || error_set (error, TABLA_ERROR_USAGE, "the shell opens one match at a time");
}

/* It has as many lines as GNU Backgammon's and the same last words, by which programs skip it. */
static void
greet (const Shell *shell)
{
  g_autoptr (GString) greeting = g_string_new (
      VERSION_LINE "\n\n"
                   "Type `help' for the commands, `new match' to play, or paste a position's ID.\n"
                   "Tab completes commands, file names and legal plays.\n\n"
                   "tabla comes with no warranty, as `show warranty' explains.\n"
                   "It is free software: type `show copying' for details.\n\n");

  console_write (shell, greeting);
  (void) fflush (stdout);
}

/* For somebody who has named a file and perhaps forgotten the verb. */
static void
say_what_was_opened (Shell *shell)
{
  const Replay *replay = match_replay (&shell->match);
  int games = (int) replay->games->len;

  if (!shell_has_play (shell))
    {
      console_say (shell, "Loaded a position. `hint' judges it.");
      return;
    }

  g_autofree char *file = word_quote (shell->source);
  console_say (shell, "Loaded %s %d, %s %d, in %d game%s. `analyse match' judges it here.",
               shell_player_name (shell, 0), replay->score[0], shell_player_name (shell, 1),
               replay->score[1], games, text_plural (games));
  console_say (shell, "For the full report, `quit' and run `tabla analyse %s'.", file);
}

/* A script that fails is a failed command, but one that cannot be read is bad usage. */
static gboolean
run_script (Shell *shell, const char *path, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (access (path, R_OK) != 0)
    return error_set_errno (error, errno, path);
  if (!shell->leaving && !python_run_file (shell, path, &failure))
    shell_fail (shell, failure, NULL);
  return TRUE;
}

static gboolean
run_input (Shell *shell, const Flags *flags, GError **error)
{
  if (flags->python_channel)
    {
      /* A notebook that is interrupted keeps its match. */
      interrupt_catch ();
      return python_serve (shell, flags->python_channel, error);
    }
  if (flags->commands && !shell_run_file (shell, flags->commands, error))
    return FALSE;
  if (flags->commands || flags->python)
    return !flags->python || run_script (shell, flags->python, error);
  if (shell->terminal)
    {
      prompt_run (shell);
      return TRUE;
    }

  g_autoptr (Lines) input = lines_new (stdin);
  return shell_run_lines (shell, input, shell->strict ? "standard input" : NULL, error);
}

static int
run (Shell *shell, const Flags *flags)
{
  g_autoptr (GError) error = NULL;

  shell->data_folder = shell_anchor_path (flags->data_folder);
  shell->terminal = !flags->commands && !flags->python && isatty (STDIN_FILENO);
  /* Programs that drive a terminal pass -t, and may read every board. */
  shell->few_boards = shell->terminal && !flags->tty;
  shell->colour = terminal_has_colour (stdout);
  shell->strict = flags->strict;
  shell->network_path = shell_anchor_path (flags->network);
  if (flags->network && !shell_analyser (shell, &error))
    {
      console_report (shell, error, "tabla");
      return SHELL_FAILED;
    }
  greet (shell);
  if (flags->no_bearoff)
    (void) fputs ("tabla: the bear-off tables are always used\n", stderr);
  if (!flags->no_start_up)
    settings_file_run_all (shell);
  if (flags->matches && !shell->leaving && !load_match (shell, flags->matches[0], &error))
    shell_fail (shell, error, NULL);
  else if (flags->matches && shell->source && shell->few_boards)
    say_what_was_opened (shell);
  g_clear_error (&error);
  (void) fflush (stdout);

  if (shell->leaving || run_input (shell, flags, &error))
    return shell->status;
  console_report (shell, error, "tabla");
  return SHELL_FAILED;
}

int
shell_main (G_GNUC_UNUSED int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (Flags) flags = { 0 };
  gboolean parsed = parse_flags (&flags, argv, &error);
  g_autoptr (Shell) shell = shell_new (flags.folder);

  if (!parsed)
    {
      console_report (shell, error, "tabla");
      (void) fputs ("Try `tabla --help'.\n", stderr);
      return SHELL_FAILED;
    }
  if (!flags.version)
    return run (shell, &flags);
  console_say (shell, VERSION_LINE);
  return 0;
}
