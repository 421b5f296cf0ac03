#include "cli/query.h"

#include <errno.h>
#include <string.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "cli/overrides.h"
#include "cli/verbs.h"
#include "ids/ids.h"
#include "rules/notation.h"

enum
{
  LONGEST_QUERY = 1000,
};

typedef struct
{
  Cli *cli;
  QueryShape shape;
  Answerer answer;
  void *data;
} Asker;

static char **
split_words (const char *text)
{
  g_autoptr (GString) plain = g_string_new (text);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  g_string_replace (plain, "\u00a0", " ", 0);

  g_auto (GStrv) parts = g_strsplit_set (plain->str, " \t\r\n", -1);

  for (char **part = parts; *part; part++)
    if (**part)
      g_strv_builder_add (words, *part);
  return g_strv_builder_end (words);
}

/* With its labels, or as two IDs apart, an ID is several words. */
static gboolean
take_id (char ***words, Position *position, GError **error)
{
  g_autoptr (GString) id = g_string_new (NULL);
  WrittenPlay play;
  int count = **words ? 1 : 0;

  for (int i = count; (*words)[i]; i++)
    if (ids_resembles ((*words)[i]) && !notation_parse ((*words)[i], &play, NULL))
      count = i + 1;
  for (; count > 0; count--)
    g_string_append_printf (id, "%s ", *(*words)++);
  return ids_parse (id->str, position, error);
}

/* Where the ID has its own dice, "6-5 8-5" and "6-1" are plays. */
static bool
starts_play (char **words, Dice own)
{
  Dice dice;

  if (!notation_parse_dice (words[0], &dice, NULL))
    return strpbrk (words[0], "/-") || g_ascii_isalpha (words[0][0]);
  return own.high && dice_index (dice) != dice_index (own) && strchr (words[0], '-')
         && (!words[1] || strchr (words[1], '-'));
}

static gboolean
take_dice (char ***words, QueryShape shape, Position *position, GError **error)
{
  char **first = *words;

  if (!*first || (shape & QUERY_TAKES_PLAY && starts_play (first, position->dice)))
    return TRUE;

  bool apart = strlen (first[0]) == 1 && first[1];
  g_autofree char *text = g_strjoin (" ", first[0], apart ? first[1] : NULL, NULL);

  *words += 1 + apart;
  position_set_turn (position, position->turn);
  return g_str_equal (text, "00") || notation_parse_dice (text, &position->dice, error);
}

static gboolean
ask (const Asker *asker, const char *text, GString *out, GError **error)
{
  if (strlen (text) > LONGEST_QUERY)
    return error_set (error, TABLA_ERROR_LIMIT, "a query may have at most %d characters",
                      LONGEST_QUERY);

  g_auto (GStrv) words = split_words (text);
  char **rest = words;
  Query query;

  if (!take_id (&rest, &query.position, error)
      || !take_dice (&rest, asker->shape, &query.position, error)
      || !overrides_apply (asker->cli->overrides, &query.position, error))
    return FALSE;
  if (asker->shape & QUERY_NEEDS_DICE && !query.position.dice.high)
    return error_set (error, TABLA_ERROR_USAGE, "the ID has no dice; give them after it, as in 31");
  if (*rest && !(asker->shape & QUERY_TAKES_PLAY))
    return error_set (error, TABLA_ERROR_USAGE, "'%s' is not expected after the dice", *rest);

  g_autofree char *play = g_strjoinv (" ", rest);

  query.play = play;
  return asker->answer (asker->cli, &query, out, asker->data, error);
}

/* LINE is 0 for the arguments. Returns whether the output is still open. */
static bool
respond (const Asker *asker, const char *text, long line)
{
  Cli *cli = asker->cli;
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (ask (asker, text, out, &error))
    return cli_print (cli, out);
  if (g_error_matches (error, TABLA_ERROR, TABLA_ERROR_INTERRUPTED))
    return false;

  g_string_truncate (out, 0);
  if (cli->json)
    query_append_json (
        out, json_pack ("{so so}", "input", json_text (text), "error", json_text (error->message)));
  if (line > 0)
    g_prefix_error (&error, "line %ld: ", line);
  cli_fail (cli, error);
  return cli_print (cli, out);
}

/* Keeps only as much of a line as shows that it is too long. */
static bool
read_line (GString *line)
{
  int c;

  g_string_truncate (line, 0);
  while ((c = getchar ()) != EOF && c != '\n')
    if (line->len <= LONGEST_QUERY && c != '\0')
      g_string_append_c (line, (char) c);
  return !interrupt_pending () && (c == '\n' || line->len > 0);
}

static void
respond_to_lines (const Asker *asker)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (long number = 1; !interrupt_pending () && read_line (line); number++)
    {
      if (line->len <= LONGEST_QUERY)
        g_strstrip (line->str);
      if (*line->str && !respond (asker, line->str, number))
        return;
    }
  if (ferror (stdin) && !interrupt_pending ())
    {
      cli_note (asker->cli, "cannot read the queries: %s", g_strerror (errno));
      asker->cli->status = STATUS_TROUBLE;
    }
}

Status
query_run (Cli *cli, QueryShape shape, Answerer answer, void *data)
{
  const Asker asker = { cli, shape, answer, data };
  g_autofree char *text = g_strjoinv (" ", cli->arguments);

  if (cli->argument_count == 0)
    return cli_usage_error (cli, "%s needs a position's ID", cli->verb->name);
  if (g_str_equal (text, "-"))
    respond_to_lines (&asker);
  else
    respond (&asker, text, 0);
  return cli->status;
}

void
query_append_json (GString *out, json_t *value)
{
  json_append_line (out, value);
  json_decref (value);
}
