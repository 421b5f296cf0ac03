#include "shell/python/calls.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "ids/gnubg_id.h"
#include "shell/python/arguments.h"
#include "shell/python/match.h"
#include "shell/python/navigate.h"
#include "shell/python/questions.h"
#include "shell/python/values.h"
#include "shell/run.h"

enum
{
  MAX_ROLLS = 1000000,
};

static const char *
text_argument (const json_t *request, const char *key)
{
  const char *text = json_string_value (json_object_get (request, key));

  return text != NULL ? text : "";
}

static char *
bytes_argument (const json_t *request, const char *key)
{
  gsize size = 0;
  g_autofree guchar *bytes = g_base64_decode (text_argument (request, key), &size);

  return g_strndup (size > 0 ? (const char *) bytes : "", size);
}

/* Runs LINE with standard output sent to CAPTURE, and with no question waiting for an answer. */
static gboolean
run_captured (Shell *shell, const char *line, FILE *capture, GError **error)
{
  bool terminal = shell->terminal;
  bool colour = shell->colour;
  int output = fflush (stdout) == 0 ? dup (STDOUT_FILENO) : -1;

  if (output < 0)
    return error_set_errno (error, errno, "standard output");
  dup2 (fileno (capture), STDOUT_FILENO);
  shell->terminal = shell->colour = false;
  g_clear_pointer (&shell->failure, g_free);
  shell_run_line (shell, line);
  shell->terminal = terminal;
  shell->colour = colour;
  dup2 (output, STDOUT_FILENO);
  close (output);
  return TRUE;
}

/* The module prints the output itself, which keeps it in order with the script's own, and lets a
   notebook show it. */
static json_t *
call_command (Shell *shell, const json_t *request, GError **error)
{
  g_autofree char *line = bytes_argument (request, "line");
  g_autofree char *folder = bytes_argument (request, "folder");
  g_autoptr (GString) output = g_string_new (NULL);
  FILE *capture = chdir (folder) == 0 ? tmpfile () : NULL;
  gboolean ran;
  char bytes[BUFSIZ];
  ssize_t count;

  if (capture == NULL)
    {
      error_format_errno (error, errno, "running a command");
      return NULL;
    }
  ran = run_captured (shell, line, capture, error);
  while ((count = pread (fileno (capture), bytes, sizeof bytes, (off_t) output->len)) > 0)
    g_string_append_len (output, bytes, count);
  (void) fclose (capture);
  if (!ran)
    return NULL;
  return json_pack ("{s:o, s:o, s:b}", "output", json_text (output->str), "error",
                    shell->failure ? json_text (shell->failure) : json_null (), "leaving",
                    shell->leaving);
}

static json_t *
call_network (Shell *shell, const json_t *request, GError **error)
{
  g_autofree char *met_path = g_strdup (shell->settings.met_path);
  g_autofree char *before = shell->network_path;

  shell->network_path = json_object_get (request, "path") ? bytes_argument (request, "path") : NULL;
  if (shell_use_met (shell, met_path, error))
    return json_text (engine_name (analyser_engine (shell->analyser)));
  g_free (shell->network_path);
  shell->network_path = g_steal_pointer (&before);
  return NULL;
}

static json_t *
call_exit (Shell *shell, const json_t *request, GError **error)
{
  if (!python_read_int (json_object_get (request, "status"), "the status", G_MININT, G_MAXINT,
                        &shell->status, error))
    return NULL;
  shell->leaving = true;
  return json_null ();
}

static json_t *
call_describe_position (Shell *shell, const json_t *request, GError **error)
{
  Position position = *shell_position (shell);

  if (!python_read_position (request, &position, error))
    return NULL;
  return json_pack ("{s:o, s:o, s:s, s:[i, i]}", "board", python_board (&position.board), "posinfo",
                    python_posinfo (&position), "gnubgid", gnubg_id_write (&position).text, "score",
                    position.stakes.score[0], position.stakes.score[1]);
}

static json_t *
call_parse_id (Shell *shell G_GNUC_UNUSED, const json_t *request, GError **error)
{
  const char *text = text_argument (request, "text");
  g_autofree char *id = g_strndup (text, strcspn (text, ":"));
  Board board;

  return position_id_parse (id, &board, error) ? python_board (&board) : NULL;
}

static json_t *
call_parse_play (Shell *shell G_GNUC_UNUSED, const json_t *request, GError **error)
{
  WrittenPlay written;

  if (!notation_parse (text_argument (request, "text"), &written, error))
    return NULL;
  return python_written_steps (&written);
}

/* The steps need not be legal: BOARD only tells which of them hit. */
static gboolean
read_steps (const json_t *steps, const Board *board, Play *play, GError **error)
{
  Side other = board->other;

  *play = (Play){ 0 };
  if (json_array_size (steps) > MAX_STEPS)
    return error_set (error, TABLA_ERROR_INVALID, "a play has at most %d steps", MAX_STEPS);
  for (size_t i = 0; i < json_array_size (steps); i++)
    {
      const json_t *step = json_array_get (steps, i);
      int from = 1;
      int to = OFF;

      if (!python_read_int (json_array_get (step, 0), "a step's start", 1, BAR, &from, error)
          || !python_read_int (json_array_get (step, 1), "its end", -BAR, from - 1, &to, error))
        return FALSE;
      play->steps[play->length++] = (Step){ (uint8_t) from, (uint8_t) MAX (to, OFF) };
      if (to > OFF && other.on[point_opposite (to)] == 1)
        {
          other.on[point_opposite (to)] = 0;
          play->hits |= 1U << i;
        }
    }
  return TRUE;
}

static json_t *
call_write_play (Shell *shell, const json_t *request, GError **error)
{
  Position position = *shell_position (shell);
  Play play;

  if (!python_read_position (request, &position, error)
      || !read_steps (json_object_get (request, "steps"), &position.board, &play, error))
    return NULL;
  return json_string (notation_write (&play).text);
}

static json_t *
call_dice (Shell *shell, const json_t *request, GError **error)
{
  int count = 0;
  json_t *rolls;

  if (!python_read_int (json_object_get (request, "count"), "the count", 0, MAX_ROLLS, &count,
                        error))
    return NULL;
  rolls = json_array ();
  while (count-- > 0)
    {
      int first = dice_source_throw (&shell->dice);

      json_array_append_new (rolls, json_pack ("[i, i]", first, dice_source_throw (&shell->dice)));
    }
  return rolls;
}

static json_t *
call_ratings (Shell *shell G_GNUC_UNUSED, const json_t *request, GError **error G_GNUC_UNUSED)
{
  double rate = json_number_value (json_object_get (request, "rate"));

  return json_pack ("{s:i, s:i}", "skill", rating_rank (rate), "luck", luck_rating_rank (rate));
}

static json_t *
call_match (Shell *shell, const json_t *request, GError **error)
{
  MatchParts parts = { .analysis = json_is_true (json_object_get (request, "analysis")),
                       .boards = json_is_true (json_object_get (request, "boards")),
                       .statistics = json_is_true (json_object_get (request, "statistics")),
                       .verbose = json_is_true (json_object_get (request, "verbose")) };
  g_autoptr (Review) review = NULL;

  if (shell_record (shell)->games->len == 0)
    return json_null ();
  review = shell_review (shell, error);
  parts.thresholds = &shell->settings.analysis.thresholds;
  parts.rollout = &shell->settings.rollout;
  return review != NULL ? python_match (review, analyser_met (shell->analyser), parts) : NULL;
}

json_t *
python_call (Shell *shell, const json_t *request, GError **error)
{
  static const struct
  {
    const char *name;
    json_t *(*answer) (Shell *shell, const json_t *request, GError **error);
  } CALLS[] = {
    { "best_play", python_call_best_play },
    { "command", call_command },
    { "cubeinfo", python_call_cubeinfo },
    { "dice", call_dice },
    { "evaluate", python_call_evaluate },
    { "exit", call_exit },
    { "hint", python_call_hint },
    { "match", call_match },
    { "met", python_call_met },
    { "navigate", python_call_navigate },
    { "network", call_network },
    { "outcomes", python_call_outcomes },
    { "parse_id", call_parse_id },
    { "parse_play", call_parse_play },
    { "position", call_describe_position },
    { "ratings", call_ratings },
    { "settings", python_call_settings },
    { "write_play", call_write_play },
  };
  const char *name = text_argument (request, "call");

  for (size_t i = 0; i < G_N_ELEMENTS (CALLS); i++)
    if (strcmp (name, CALLS[i].name) == 0)
      return CALLS[i].answer (shell, request, error);
  error_format (error, TABLA_ERROR_UNSUPPORTED, "this tabla has no call \"%.40s\"", name);
  return NULL;
}
