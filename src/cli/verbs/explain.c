#include "cli/verbs.h"
#include "cli/verbs/advise.h"
#include "report/study_report.h"

static gboolean
answer_explain (Cli *cli, const Query *query, GString *out, void *options, GError **error)
{
  const AdviceStyle style = advise_style (cli, options);
  g_autoptr (Explanation) explanation
      = explanation_new (cli->analyser, &query->position, &cli->search, query->play, NULL, error);

  if (!explanation)
    return FALSE;
  if (cli->json)
    query_append_json (out, explanation_json (explanation));
  else
    explanation_append (out, explanation, &style);
  return TRUE;
}

Status
verb_explain (Cli *cli)
{
  AdviceOptions options = { 0 };
  const GOptionEntry entries[] = { ADVICE_NO_BOARD_ENTRY (options), G_OPTION_ENTRY_NULL };

  if (!cli_parse (cli, entries, OPTIONS_POSITION | OPTIONS_SEARCH))
    return cli->status;
  return advise_run (cli, QUERY_MAY_TAKE_PLAY, answer_explain, &options);
}
