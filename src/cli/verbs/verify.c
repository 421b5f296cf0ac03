#include "cli/query.h"
#include "cli/verbs.h"
#include "report/rules_report.h"

static gboolean
answer_verify (Cli *cli, const Query *query, GString *out, void *data G_GNUC_UNUSED, GError **error)
{
  const Position *position = &query->position;
  WrittenPlay written;

  if (!position_check_unfinished (position, error)
      || !notation_parse (query->play, &written, error))
    return FALSE;

  Verdict verdict = verdict_of (&position->board, position->dice, &written);

  if (verdict.rule != RULE_NONE)
    cli->status = MAX (cli->status, STATUS_ILLEGAL);
  if (cli->json)
    query_append_json (out, verdict_json (position, &written, &verdict));
  else
    verdict_text_append (out, position, &written, &verdict, cli->colour);
  return TRUE;
}

Status
verb_verify (Cli *cli)
{
  if (!cli_parse (cli, NULL, OPTIONS_POSITION))
    return cli->status;
  query_warn_of_stakes (cli);
  return query_run (cli, QUERY_NEEDS_DICE | QUERY_TAKES_PLAY, answer_verify, NULL);
}
