#include "cli/verbs.h"
#include "cli/verbs/advise.h"

static gboolean
answer_eval (Cli *cli, const Query *query, GString *out, void *options, GError **error)
{
  return advise_append (cli, analyser_value (cli->analyser, &query->position, &cli->search, error),
                        options, out);
}

Status
verb_eval (Cli *cli)
{
  AdviceOptions options = { 0 };
  const GOptionEntry entries[] = { ADVICE_NO_BOARD_ENTRY (options), G_OPTION_ENTRY_NULL };

  if (!cli_parse (cli, entries, OPTIONS_POSITION | OPTIONS_SEARCH))
    return cli->status;
  return advise_run (cli, QUERY_OPTIONAL_DICE, answer_eval, &options);
}
