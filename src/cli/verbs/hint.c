#include "cli/verbs.h"
#include "cli/verbs/advise.h"

static gboolean
answer_hint (Cli *cli, const Query *query, GString *out, void *options, GError **error)
{
  return advise_append (cli, analyser_hint (cli->analyser, &query->position, &cli->search, error),
                        options, out);
}

Status
verb_hint (Cli *cli)
{
  AdviceOptions options = { 0 };
  gboolean all = FALSE;
  const GOptionEntry entries[] = {
    { "top", 'n', 0, G_OPTION_ARG_INT, &options.top,
      "List the N best plays; the default is 8, or all in JSON", "N" },
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, "List every play", NULL },
    ADVICE_CUBELESS_ENTRY (options),
    ADVICE_NO_BOARD_ENTRY (options),
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (cli, entries, OPTIONS_POSITION | OPTIONS_SEARCH))
    return cli->status;
  if (options.top < 0)
    return cli_usage_error (cli, "--top cannot be negative");
  if (all)
    options.top = G_MAXINT;
  search_pair_set_cubeful (&cli->search, !options.cubeless);
  search_pair_keep_runner_up (&cli->search);
  return advise_run (cli, QUERY_OPTIONAL_DICE, answer_hint, &options);
}
