/* The prompt at a terminal: line editing, history and completion. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "shell/commands/commands.h"
#include "shell/complete.h"
#include "shell/edit/journal.h"
#include "shell/play/flow.h"
#include "shell/run.h"

enum
{
  HISTORY_LINES = 1000,
};

/* Readline's hooks take no data of their own. */
static const Shell *completing_shell;

static void
append_escape (GString *prompt, const Shell *shell, char letter)
{
  const Position *position = shell_position (shell);
  bool playing = position->state == GAME_PLAYING;

  if (letter == 'p')
    g_string_append (prompt, playing ? shell_player_name (shell, match_decider (&shell->match))
                                     : "No game");
  else if (letter == 's')
    g_string_append_printf (prompt, "%d:%d", position->stakes.score[0], position->stakes.score[1]);
  else if (letter == 'c')
    g_string_append_printf (prompt, "%d", position->stakes.cube);
  else
    g_string_append_c (prompt, letter);
}

static char *
prompt_text (const Shell *shell)
{
  g_autoptr (GString) prompt = g_string_new (NULL);

  if (shell->wants_dice && shell->few_boards && shell->match.action > 0)
    g_string_printf (prompt, "%s to roll. ",
                     shell_player_name (shell, shell_position (shell)->turn));
  for (const char *c = shell->wants_dice ? DICE_PROMPT : shell->settings.prompt; *c; c++)
    if (*c == '\\' && c[1])
      append_escape (prompt, shell, (char) g_ascii_tolower (*++c));
    else
      g_string_append_c (prompt, *c);
  return text_safe (prompt->str);
}

static Completion
completion_at_cursor (void)
{
  g_autofree char *line = g_strndup (rl_line_buffer, (gsize) rl_point);

  return complete_line (completing_shell, line);
}

static char *
next_candidate (G_GNUC_UNUSED const char *text, int index)
{
  Completion completion = completion_at_cursor ();
  g_autoptr (GPtrArray) words = completion.words;

  return (guint) index < words->len ? strdup (words->pdata[index]) : NULL;
}

static char **
match_files (const char *typed, bool quoted)
{
  char **matches = rl_completion_matches (typed, rl_filename_completion_function);

  if (matches && !matches[1])
    {
      char *path = tilde_expand (matches[0]);

      rl_filename_completion_desired = 0;
      rl_completion_append_character = quoted ? '"' : ' ';
      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        rl_completion_append_character = '/';
      free (path);
    }
  return matches;
}

/* Readline replaces only the last word, from START, but plays and file names may have several. */
static char **
attempt_completion (G_GNUC_UNUSED const char *word, int start, int end)
{
  Completion completion = completion_at_cursor ();
  bool quoted = completion.files && rl_line_buffer[completion.start] == '"';
  size_t from = MIN (completion.start + quoted, (size_t) end);
  g_autofree char *typed = g_strndup (rl_line_buffer + from, (size_t) end - from);
  char **matches = completion.files ? match_files (typed, quoted)
                                    : rl_completion_matches (typed, next_candidate);

  g_ptr_array_unref (completion.words);
  rl_attempted_completion_over = 1;
  if (matches && (size_t) start > from)
    {
      const char *last = matches[0] + MIN ((size_t) start - from, strlen (matches[0]));

      memmove (matches[0], last, strlen (last) + 1);
    }
  return matches;
}

/* Ctrl-C gives up the line that is being typed. */
static int
on_signal (void)
{
  if (interrupt_pending ())
    {
      interrupt_clear ();
      rl_crlf ();
      rl_replace_line ("", 1);
      rl_on_new_line ();
      rl_redisplay ();
    }
  return 0;
}

static void
start_readline (const Shell *shell, const char *history)
{
  completing_shell = shell;
  rl_readline_name = "tabla";
  rl_completer_word_break_characters = " \"";
  rl_attempted_completion_function = attempt_completion;
  rl_signal_event_hook = on_signal;
  stifle_history (HISTORY_LINES);
  read_history (history);
}

static void
remember (const char *line)
{
  const HIST_ENTRY *last = history_get (history_base + history_length - 1);

  if (line[strspn (line, " \t")] && (!last || strcmp (last->line, line) != 0))
    add_history (line);
}

/* Several lines that are pasted come as one. */
static void
run_typed (Shell *shell, const char *typed)
{
  g_auto (GStrv) lines = g_strsplit_set (typed, "\r\n", -1);

  for (char **line = lines; *line && !shell->leaving && !interrupt_pending (); line++)
    {
      remember (*line);
      shell_run_line (shell, *line);
    }
  journal_update (shell);
}

void
prompt_run (Shell *shell)
{
  g_autofree char *history = g_build_filename (shell->folder, "history", NULL);

  start_readline (shell, history);
  journal_offer (shell);
  interrupt_catch ();
  while (!shell->leaving)
    {
      g_autofree char *prompt = prompt_text (shell);

      interrupt_clear ();
      char *typed = readline (prompt);
      interrupt_clear ();
      if (typed)
        run_typed (shell, typed);
      else
        {
          (void) putchar ('\n');
          shell->leaving = !isatty (STDIN_FILENO) || console_confirm_leaving (shell, NULL);
          shell->match_given_up = shell->leaving;
        }
      free (typed);
    }
  /* A terminal that was closed gave no leave to discard anything. */
  if (isatty (STDIN_FILENO) && shell->match_given_up)
    journal_discard (shell);
  if (shell_make_folder (shell, NULL))
    write_history (history);
}

gboolean
cmd_history (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  for (int i = 0; i < history_length; i++)
    console_say (shell, "%6d %s", i + 1, history_get (history_base + i)->line);
  return TRUE;
}
