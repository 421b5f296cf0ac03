#include "cli/query.h"

#include <errno.h>
#include <string.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "cli/lines.h"
#include "cli/overrides.h"
#include "cli/verbs.h"
#include "ids/ids.h"
#include "rules/notation.h"
#include "rules/stakes.h"

enum
{
  LONGEST_QUERY = 1000,
  WITH_PLAY = QUERY_TAKES_PLAY | QUERY_MAY_TAKE_PLAY,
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

/* An ID wins over a file of the same name. A missing file is told by its ending. */
static bool
names_file (const char *word)
{
  Position position;

  return !ids_parse (word, &position, NULL)
         && (g_file_test (word, G_FILE_TEST_EXISTS)
             || g_regex_match_simple ("[^.]\\.[a-z]{2,4}$", word, G_REGEX_RAW | G_REGEX_CASELESS,
                                      0));
}

static gboolean
hold_position (const Document *document, HeldPosition *held, GError **error)
{
  if (document->records->len > 1)
    return error_set (error, TABLA_ERROR_USAGE, "it holds %u records, and not one position",
                      document->records->len);
  return held_position_of (document->records->pdata[0], held, error);
}

/* DOCUMENT gets the file, if the first word names one. */
static gboolean
take_position (Cli *cli, char ***words, Query *query, Document **document, GError **error)
{
  const char *first = **words;

  Dice dice;

  if (first && notation_parse_dice (first, &dice, NULL) && !names_file (first))
    return error_set (error, TABLA_ERROR_USAGE, "name a position before the dice, as in start %s",
                      first);
  if (first && g_ascii_strcasecmp (first, "start") == 0)
    query->named = position_new (stakes_new (0), 1);
  else if (!first || !names_file (first))
    return take_id (words, &query->named, error);
  else if ((*document = document_read_path (first, NULL, error))
           && hold_position (*document, &query->held, error))
    query->named = query->held.position;
  else
    {
      g_prefix_error (error, "%s: ", first);
      return FALSE;
    }
  query->document = *document;

  const Record *record = *document ? (*document)->records->pdata[0] : NULL;

  for (guint i = 0; record && i < record->remarks->len; i++)
    cli_note (cli, "%s: %s", first, record_remark (record, i));
  ++*words;
  return TRUE;
}

/* Where the ID has its own dice, "6-5 8-5" and "6-1" are plays. */
static bool
starts_play (char **words, QueryShape shape, Dice own)
{
  Dice dice;

  if (g_str_has_suffix (words[0], ":"))
    return false;
  if (!notation_parse_dice (words[0], &dice, NULL))
    return strpbrk (words[0], "/-") || g_ascii_isalpha (words[0][0]);
  return own.high && dice_index (dice) != dice_index (own) && strchr (words[0], '-')
         && (words[1] ? strchr (words[1], '-') != NULL : shape & QUERY_TAKES_PLAY);
}

static gboolean
take_dice (char ***words, QueryShape shape, Position *position, GError **error)
{
  char **first = *words;

  if (!*first || (shape & WITH_PLAY && starts_play (first, shape, position->dice)))
    return TRUE;

  bool apart = strlen (first[0]) == 1 && first[1];
  g_autofree char *text = g_strjoin (" ", first[0], apart ? first[1] : NULL, NULL);

  *words += 1 + apart;
  if (g_str_has_suffix (text, ":"))
    text[strlen (text) - 1] = '\0';
  position_set_turn (position, position->turn);
  return g_str_equal (text, "00") || notation_parse_dice (text, &position->dice, error);
}

static void
warn_of_overrides (Cli *cli, const Stakes *stakes)
{
  if (stakes->match_length > 0)
    cli_no_effect (cli, "jacoby no-jacoby beavers no-beavers", "in a match");
  else
    cli_no_effect (cli, "score no-crawford",
                   "on the answer for money; add --match N, as in --match 7");
  if (stakes->match_length > 0 && !stakes_at_match_point (stakes))
    cli_no_effect (cli, "no-crawford", "while nobody is at match point");
  if (stakes->cube > 1 && stakes->cube_owner == CUBE_CENTRED && !cli_given (cli, "owner"))
    cli_no_effect (cli, "cube", "on who holds the cube, which stays in the middle; add --owner");
}

/* A file's name may have blanks in it, so as an argument it stays one word. */
static char **
query_words (const Cli *cli, const char *text, bool from_arguments)
{
  if (!from_arguments || !g_file_test (cli->arguments[0], G_FILE_TEST_EXISTS))
    return split_words (text);

  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_auto (GStrv) rest = split_words (text + strlen (cli->arguments[0]));

  g_strv_builder_add (words, cli->arguments[0]);
  g_strv_builder_addv (words, (const char **) rest);
  return g_strv_builder_end (words);
}

static gboolean
ask (const Asker *asker, const char *text, long line, GString *out, GError **error)
{
  if (strlen (text) > LONGEST_QUERY)
    return error_set (error, TABLA_ERROR_LIMIT, "a query may have at most %d characters",
                      LONGEST_QUERY);

  const Overrides *overrides = asker->cli->overrides;
  g_auto (GStrv) words = query_words (asker->cli, text, line == 0);
  g_autoptr (Document) document = NULL;
  char **rest = words;
  Query query = { 0 };

  if (!take_position (asker->cli, &rest, &query, &document, error)
      || !overrides_advance (overrides, &query.named, error)
      || !take_dice (&rest, asker->shape, &query.named, error)
      || !overrides_apply (overrides, &query.named, error))
    return FALSE;
  if (asker->shape & QUERY_NEEDS_DICE && !query.named.dice.high)
    return error_set (error, TABLA_ERROR_USAGE, "the ID has no dice; give them after it, as in 31");
  if (*rest && !(asker->shape & WITH_PLAY))
    return error_set (error, TABLA_ERROR_USAGE, "'%s' is not expected after the dice", *rest);

  g_autofree char *play = g_strjoinv (" ", rest);

  query.play = play;
  query.position = query.named;
  if (position_decider (&query.named) == 0)
    position_swap_sides (&query.position);
  warn_of_overrides (asker->cli, &query.named.stakes);
  return asker->answer (asker->cli, &query, out, asker->data, error);
}

/* LINE is 0 for the arguments. Returns whether the output is still open. */
static bool
respond (const Asker *asker, const char *text, long line)
{
  Cli *cli = asker->cli;
  g_autoptr (GString) out = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (ask (asker, text, line, out, &error))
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

static void
respond_to_lines (const Asker *asker)
{
  LineReader reader = { .longest = LONGEST_QUERY };

  for (long number = 1;; number++)
    {
      g_autofree char *line = line_read (&reader);

      if (!line)
        break;
      if (*line && !respond (asker, line, number))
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

gboolean
query_read_position (Cli *cli, const char *text, Position *position, GError **error)
{
  char **words = (char *[]){ (char *) text, NULL };
  g_autoptr (Document) document = NULL;
  Query query = { 0 };

  if (!take_position (cli, &words, &query, &document, error))
    return FALSE;
  *position = query.named;
  return TRUE;
}

void
query_warn_of_stakes (Cli *cli)
{
  cli_no_effect (cli,
                 "match score crawford no-crawford cube owner jacoby no-jacoby beavers no-beavers",
                 "on which plays are legal");
}

void
query_append_json (GString *out, json_t *value)
{
  json_append_line (out, value);
  json_decref (value);
}
