#include "cli/query.h"
#include "cli/verbs.h"
#include "report/rules_report.h"

static gboolean
answer_moves (Cli *cli, const Query *query, GString *out, void *data G_GNUC_UNUSED, GError **error)
{
  if (!position_check_unfinished (&query->position, error))
    return FALSE;
  if (cli->json)
    query_append_json (out, moves_json (&query->position));
  else
    moves_text_append (out, &query->position);
  return TRUE;
}

Status
verb_moves (Cli *cli)
{
  if (!cli_parse (cli, NULL, OPTIONS_POSITION))
    return cli->status;
  query_warn_of_stakes (cli);
  return query_run (cli, QUERY_NEEDS_DICE, answer_moves, NULL);
}
