#include "shell/console.h"

#include <string.h>

#include "base/terminal.h"
#include "base/text.h"
#include "ids/fibs.h"
#include "rules/stakes.h"
#include "shell/lines.h"

G_DEFINE_QUARK (tabla_shell_error, shell_error)

static char *
as_sentence (const char *message)
{
  if (!*message)
    return g_strdup ("");
  /* A play or a path that starts the message is to be read as it was typed. */
  bool starts_with_word = strcspn (message, "/.") >= strcspn (message, " ")
                          && !g_regex_match_simple ("^[^:]*\\.\\w+: ", message, G_REGEX_RAW, 0);
  return g_strdup_printf ("%c%s%s", starts_with_word ? g_ascii_toupper (*message) : *message,
                          message + 1, g_str_has_suffix (message, "]") ? "" : ".");
}

gboolean
objection_because (GError **error, const char *headline, const char *cause)
{
  g_autofree char *sentence = as_sentence (cause);

  return objection (error, "%s\n%s", headline, sentence);
}

bool
console_is_quiet (const Shell *shell)
{
  return shell->silent || shell->output_off;
}

void
console_write (const Shell *shell, const GString *text)
{
  if (!console_is_quiet (shell))
    (void) fwrite (text->str, 1, text->len, stdout);
}

static void
put_line (FILE *stream, const char *line)
{
  g_autofree char *safe = text_safe (line);

  (void) fprintf (stream, "%s\n", safe);
}

void
console_say (const Shell *shell, const char *format, ...)
{
  va_list arguments;

  if (console_is_quiet (shell))
    return;
  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  put_line (stdout, line);
}

void
console_report (const Shell *shell, const GError *error, const char *where)
{
  bool about_input = error->domain == TABLA_ERROR && error->code != TABLA_ERROR_IO
                     && error->code != TABLA_ERROR_UNSUPPORTED;
  bool objection = about_input || g_error_matches (error, SHELL_ERROR, SHELL_ERROR_OBJECTION);
  FILE *stream = objection && !shell->strict && !where ? stdout : stderr;
  g_autofree char *message = about_input ? as_sentence (error->message) : g_strdup (error->message);
  g_autofree char *placed = where ? g_strconcat (where, ": ", message, NULL) : NULL;
  g_auto (GStrv) lines = g_strsplit (placed ? placed : message, "\n", -1);

  (void) fflush (stdout);
  for (char **line = lines; *line; line++)
    put_line (stream, *line);
}

BoardStyle
console_board_style (const Shell *shell)
{
  return (BoardStyle){ .names = { shell_player_name (shell, 0), shell_player_name (shell, 1) },
                       .colour = shell->colour,
                       .ids = true,
                       .width = shell->terminal ? terminal_width (stdout) : 0,
                       .clockwise = shell->settings.clockwise,
                       /* Programs read the board where GNU Backgammon has it. */
                       .flipped = shell->terminal && shell_is_human (shell, 0)
                                  && !shell_is_human (shell, 1) };
}

void
console_show_position (const Shell *shell, const Position *position)
{
  g_autoptr (GString) text = g_string_new (NULL);
  BoardStyle style = console_board_style (shell);

  if (shell->settings.raw_board)
    {
      g_autofree char *raw = fibs_format (position, style.names);

      console_say (shell, "%s", raw);
      return;
    }
  board_text_append (text, position, &style);
  console_write (shell, g_string_append_c (text, '\n'));
}

void
console_show_board (const Shell *shell)
{
  Position position = *shell_position (shell);

  /* A beaver that waits for its answer is drawn as a double by the side that made it. */
  if (shell->match.beaver_answerer != NO_SIDE)
    {
      position_set_turn (&position, !shell->match.beaver_answerer);
      position.stakes.cube /= 2;
      position.doubled = true;
    }
  console_show_position (shell, &position);
}

static const char *
crawford_remark (const Match *match)
{
  const Stakes *stakes = &match->position.stakes;
  bool won = stakes_match_winner (stakes) != NO_SIDE;

  if (stakes->crawford_game)
    return ", Crawford game";
  return stakes_post_crawford (won ? &match->opening : stakes) ? ", post-Crawford play" : "";
}

void
console_show_score (const Shell *shell)
{
  const Stakes *stakes = &shell_position (shell)->stakes;
  int games = match_games_finished (&shell->match);
  g_autofree char *score
      = g_strdup_printf ("The score (after %d game%s) is: %s %d, %s %d", games, text_plural (games),
                         shell_player_name (shell, 0), stakes->score[0],
                         shell_player_name (shell, 1), stakes->score[1]);

  if (stakes->match_length)
    console_say (shell, "%s (match to %d point%s%s)", score, stakes->match_length,
                 text_plural (stakes->match_length), crawford_remark (&shell->match));
  else
    console_say (shell, "%s (money session, %s Jacoby rule).", score,
                 stakes->jacoby ? "with" : "without");
}

static char
read_answer (const char *question, const char *others, char at_end)
{
  g_autoptr (Lines) input = lines_new (stdin);
  g_autofree char *safe = text_safe (question);

  for (;;)
    {
      (void) printf ("%s (y/n) ", safe);
      (void) fflush (stdout);

      const char *answer = lines_next (input, NULL);
      if (!answer)
        {
          bool ended = feof (stdin);

          clearerr (stdin);
          (void) putchar ('\n');
          return ended ? at_end : 'n';
        }
      char letter = g_ascii_tolower (answer[strspn (answer, " \t")]);
      if (letter == 'y' || letter == 'n' || (letter && strchr (others, letter)))
        return letter;
    }
}

bool
console_can_ask (const Shell *shell)
{
  return shell->settings.default_answer == ANSWER_ASK && shell->terminal && shell->open_files == 0;
}

static char
ask (const Shell *shell, const char *question, const char *others, char at_end)
{
  if (console_can_ask (shell))
    return read_answer (question, others, at_end);
  return shell->settings.default_answer == ANSWER_NO ? 'n' : 'y';
}

char
console_ask (const Shell *shell, const char *question, const char *others)
{
  return ask (shell, question, others, 'n');
}

gboolean
console_confirm (const Shell *shell, const char *question, GError **error)
{
  return console_ask (shell, question, "") == 'y' || objection (error, CANCELLED);
}

#define DISCARD "Are you sure you want to discard it?"
#define DISCARD_MATCH "This match has not been saved. " DISCARD
#define DISCARD_ANALYSIS "The analysis has not been saved (`save match FILE' keeps it). " DISCARD

gboolean
console_confirm_discard (const Shell *shell, GError **error)
{
  return !shell->match.unsaved || !shell->settings.confirm_new
         || console_confirm (shell, DISCARD_MATCH, error);
}

gboolean
console_confirm_leaving (const Shell *shell, GError **error)
{
  const Match *match = &shell->match;

  if (!(match->unsaved || match->analysis_unsaved) || !shell->settings.confirm_new)
    return TRUE;
  return ask (shell, match->unsaved ? DISCARD_MATCH : DISCARD_ANALYSIS, "", 'y') == 'y'
         || objection (error, CANCELLED);
}
