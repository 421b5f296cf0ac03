#include "cli/verbs/advise.h"

#include "study/naming.h"

enum
{
  PLAYS_IN_TEXT = 8,
};

Status
advise_run (Cli *cli, QueryShape shape, Answerer answer, void *data)
{
  g_autoptr (GError) error = NULL;

  if (cli->json)
    cli_no_effect (cli, "no-board", "with --json");
  if (cli_given (cli, "cubeless"))
    cli_no_effect (cli, "owner jacoby no-jacoby beavers no-beavers", "with --cubeless");
  if (!cli_analyser (cli, &error))
    return cli_fail (cli, error);
  return query_run (cli, shape, answer, data);
}

static gboolean
add_named_play (GArray *named, const Position *position, const char *text, GError **error)
{
  Play play;

  if (!naming_play (position, text, &play, error))
    return FALSE;
  g_array_append_val (named, play);
  return TRUE;
}

GArray *
advise_named_plays (const Query *query, const AdviceOptions *options, GError **error)
{
  g_autoptr (GArray) named = g_array_new (FALSE, FALSE, sizeof (Play));
  CubeChoice choice;

  if (*query->play && (query->position.dice.high || !naming_cube_choice (query->play, &choice))
      && !add_named_play (named, &query->position, query->play, error))
    return NULL;
  for (char **play = options->plays; play && *play; play++)
    if (!add_named_play (named, &query->position, *play, error))
      return NULL;
  return g_steal_pointer (&named);
}

AdviceStyle
advise_style (const Cli *cli, const AdviceOptions *options)
{
  return (AdviceStyle){ cli->colour, !options->no_board, cli->width,
                        options->top ? options->top : PLAYS_IN_TEXT };
}

gboolean
advise_append (Cli *cli, Advice *advice, const AdviceOptions *options, GString *out)
{
  const AdviceStyle style = advise_style (cli, options);

  if (!advice)
    return FALSE;
  if (!advice->plays && !g_str_equal (cli->arguments[0], "-"))
    cli_no_effect (cli, "top all", "without dice");
  if (cli->json)
    query_append_json (out, advice_json (advice, options->top ? options->top : G_MAXINT));
  else
    advice_text_append (out, advice, &style);
  advice_free (advice);
  return TRUE;
}
