#include "cli/verbs/advise.h"
#include "cli/verbs.h"

static gboolean
answer_hint (Cli *cli, const Query *query, GString *out, void *options, GError **error)
{
  return advise_append (cli, advice_search (cli->searcher, &query->position, &cli->search, error),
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
  cli->search.cubeful = !options.cubeless;
  /* The first thing that a player asks is how far behind the next play is. */
  for (int plies = 0; plies < MAX_PLIES; plies++)
    if (cli->search.filters[plies].accept >= 0)
      cli->search.filters[plies].accept = MAX (cli->search.filters[plies].accept, 2);
  return advise_run (cli, QUERY_OPTIONAL_DICE, answer_hint, &options);
}
