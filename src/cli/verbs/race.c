#include "cli/verbs.h"
#include "cli/verbs/advise.h"
#include "report/study_report.h"

static gboolean
answer_race (Cli *cli, const Query *query, GString *out, void *options, GError **error)
{
  const AdviceStyle style = advise_style (cli, options);
  RaceStudy study;

  if (!race_study_make (cli->analyser, &query->position, &cli->search, &study, error))
    return FALSE;
  if (cli->json)
    query_append_json (out, race_study_json (&study));
  else
    race_study_append (out, &study, &style);
  return TRUE;
}

Status
verb_race (Cli *cli)
{
  AdviceOptions options = { 0 };
  const GOptionEntry entries[] = { ADVICE_NO_BOARD_ENTRY (options), G_OPTION_ENTRY_NULL };

  if (!cli_parse (cli, entries, OPTIONS_POSITION | OPTIONS_SEARCH))
    return cli->status;
  return advise_run (cli, QUERY_OPTIONAL_DICE, answer_race, &options);
}
