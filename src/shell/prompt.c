#include "shell/prompt.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "shell/commands.h"
#include "shell/complete.h"
#include "shell/flow.h"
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

/* Makes readline's word start where the completion does, by hiding the blanks after that. */
static int
is_inside_word (G_GNUC_UNUSED char *line, int index)
{
  Completion completion = completion_at_cursor ();

  g_ptr_array_unref (completion.words);
  return (size_t) index >= completion.start;
}

static char *
next_candidate (G_GNUC_UNUSED const char *text, int index)
{
  Completion completion = completion_at_cursor ();
  g_autoptr (GPtrArray) words = completion.words;

  return (guint) index < words->len ? strdup (words->pdata[index]) : NULL;
}

static char **
attempt_completion (const char *text, G_GNUC_UNUSED int start, G_GNUC_UNUSED int end)
{
  Completion completion = completion_at_cursor ();

  g_ptr_array_unref (completion.words);
  rl_attempted_completion_over = 1;
  return rl_completion_matches (text, completion.files ? rl_filename_completion_function
                                                       : next_candidate);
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
  rl_completer_word_break_characters = " ";
  rl_completer_quote_characters = "\"";
  rl_char_is_quoted_p = is_inside_word;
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
}

void
prompt_run (Shell *shell)
{
  g_autofree char *history = g_build_filename (shell->folder, "history", NULL);

  start_readline (shell, history);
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
          shell->leaving = !isatty (STDIN_FILENO) || console_confirm_discard (shell, NULL);
        }
      free (typed);
    }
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
