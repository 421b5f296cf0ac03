#include "cli/answer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <readline/readline.h>

#include "base/interrupt.h"
#include "cli/lines.h"

enum
{
  LONGEST_ANSWER = 200,
};

/* Readline's hooks take no data of their own. */
static const GPtrArray *offered;

static char *
next_choice (const char *typed, int earlier)
{
  for (guint i = 0; i < offered->len; i++)
    if (g_ascii_strncasecmp (offered->pdata[i], typed, strlen (typed)) == 0 && earlier-- == 0)
      return strdup (offered->pdata[i]);
  return NULL;
}

static char **
complete_answer (const char *typed, int start G_GNUC_UNUSED, int end G_GNUC_UNUSED)
{
  rl_attempted_completion_over = 1;
  rl_completion_suppress_append = 1;
  return rl_completion_matches (typed, next_choice);
}

/* Readline's own would go on reading after Ctrl-C. */
static int
read_key (FILE *stream)
{
  unsigned char key = 0;

  while (!interrupt_pending ())
    {
      ssize_t count = read (fileno (stream), &key, 1);

      if (count >= 0 || errno != EINTR)
        return count == 1 ? key : EOF;
      rl_check_signals ();
    }
  return EOF;
}

static char *
read_at_terminal (const char *prompt, const GPtrArray *choices)
{
  offered = choices;
  rl_readline_name = "tabla";
  rl_outstream = isatty (STDOUT_FILENO) ? stdout : stderr;
  /* A play has several words, and is completed as one. */
  rl_completer_word_break_characters = "\n";
  rl_attempted_completion_function = complete_answer;
  rl_getc_function = read_key;
  char *typed = readline (prompt);
  char *line = g_strdup (typed);

  free (typed);
  if (!line)
    (void) fputc ('\n', rl_outstream);
  return line;
}

char *
answer_read (const char *prompt, const GPtrArray *choices)
{
  /* A new reader makes a blank line of the LF in a CR LF, and that is no answer. */
  LineReader reader = { .longest = LONGEST_ANSWER };
  g_autofree char *line
      = isatty (STDIN_FILENO) ? read_at_terminal (prompt, choices) : line_read (&reader);

  return line && !interrupt_pending () ? g_strdup (g_strstrip (line)) : NULL;
}
