#include "cli/verbs.h"
#include "cli/verbs/advise.h"
#include "report/study_report.h"

static gboolean
answer_rolls (Cli *cli, const Query *query, GString *out, void *options, GError **error)
{
  g_autoptr (GArray) named = advise_named_plays (query, options, error);
  const AdviceStyle style = advise_style (cli, options);
  RollStudy study;

  if (!named
      || !roll_study_make (cli->analyser, &query->position, &cli->search,
                           (const Play *) named->data, (int) named->len, &study, error))
    return FALSE;
  if (cli->json)
    query_append_json (out, roll_study_json (&study));
  else
    roll_study_append (out, &study, &style);
  return TRUE;
}

Status
verb_rolls (Cli *cli)
{
  AdviceOptions options = { 0 };
  const GOptionEntry entries[] = {
    { "play", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.plays,
      "Give the replies to this play; name two, or the best other is the second", "PLAY" },
    ADVICE_NO_BOARD_ENTRY (options),
    G_OPTION_ENTRY_NULL,
  };
  Status status = cli_parse (cli, entries, OPTIONS_POSITION | OPTIONS_SEARCH)
                      ? advise_run (cli, QUERY_MAY_TAKE_PLAY, answer_rolls, &options)
                      : cli->status;

  g_strfreev (options.plays);
  return status;
}
