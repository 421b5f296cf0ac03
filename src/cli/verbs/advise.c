#include "cli/verbs/advise.h"

#include "report/advice_report.h"

enum
{
  PLAYS_IN_TEXT = 8,
};

Status
advise_run (Cli *cli, QueryShape shape, Answerer answer, void *data)
{
  g_autoptr (GError) error = NULL;

  if (!cli_analyser (cli, &error))
    return cli_fail (cli, error);
  return query_run (cli, shape, answer, data);
}

gboolean
advise_append (Cli *cli, Advice *advice, const AdviceOptions *options, GString *out)
{
  const AdviceStyle style = { cli->colour, !options->no_board, cli->width,
                              options->top ? options->top : PLAYS_IN_TEXT };

  if (!advice)
    return FALSE;
  if (cli->json)
    query_append_json (out, advice_json (advice, options->top ? options->top : G_MAXINT));
  else
    advice_text_append (out, advice, &style);
  advice_free (advice);
  return TRUE;
}
