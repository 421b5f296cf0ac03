#include "cli/verbs.h"
#include "cli/verbs/advise.h"
#include "report/study_report.h"

enum
{
  PLAYS_AT_SCORE = 8,
};

typedef struct
{
  AdviceOptions advice;
  int most_away;
} ScoresRequest;

static void
show_progress (double fraction, void *progress)
{
  progress_update (progress, fraction, 1);
}

static gboolean
answer_scores (Cli *cli, const Query *query, GString *out, void *data, GError **error)
{
  const ScoresRequest *request = data;
  const AdviceStyle style = advise_style (cli, &request->advice);
  g_autoptr (ScoreStudy) study
      = score_study_new (cli->analyser, &query->position, &cli->search, request->most_away,
                         show_progress, cli_progress (cli, "grids"), error);

  if (!study)
    return FALSE;
  if (cli->json)
    query_append_json (out, score_study_json (study, PLAYS_AT_SCORE));
  else
    score_study_append (out, study, &style);
  return TRUE;
}

Status
verb_scores (Cli *cli)
{
  ScoresRequest request = { .most_away = USUAL_MOST_AWAY };
  g_autofree char *most_away = NULL;
  g_autoptr (GError) error = NULL;
  const GOptionEntry entries[] = {
    { "up-to", 0, 0, G_OPTION_ARG_STRING, &most_away,
      "Go up to N points away, at most 25; the default is 7", "N" },
    ADVICE_NO_BOARD_ENTRY (request.advice),
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (cli, entries, OPTIONS_POSITION | OPTIONS_SEARCH))
    return cli->status;
  if (!cli_option_int ("--up-to", most_away, 1, MOST_AWAY, &request.most_away, &error))
    return cli_usage_error (cli, "%s", error->message);
  return advise_run (cli, QUERY_OPTIONAL_DICE, answer_scores, &request);
}
