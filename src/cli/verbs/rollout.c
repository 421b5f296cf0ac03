#include "base/interrupt.h"
#include "cli/verbs.h"
#include "cli/verbs/advise.h"

enum
{
  MOST_TRIALS = 100000000,
};

typedef struct
{
  AdviceOptions advice;
  RolloutSettings settings;
} RolloutRequest;

static void
show_progress (int done, int total, void *progress)
{
  progress_update (progress, done, total);
}

static gboolean
answer_rollout (Cli *cli, const Query *query, GString *out, void *data, GError **error)
{
  const RolloutRequest *options = data;
  g_autoptr (GArray) named = advise_named_plays (query, &options->advice, error);

  if (!named)
    return FALSE;

  /* One named play is compared with the best other. */
  int usual_count = named->len > 0 ? 2 : USUAL_CANDIDATES;
  Candidates candidates = { (const Play *) named->data, (int) named->len,
                            options->advice.top ? options->advice.top : usual_count,
                            search_settings_for_level (LEVEL_NORMAL) };
  RolloutSettings settings = options->settings;
  AdviceOptions shown = options->advice;

  candidates.search.cubeful = settings.cubeful;
  settings.progress = show_progress;
  settings.progress_data = cli_progress (cli, "trials");
  shown.top = G_MAXINT;

  Advice *advice
      = analyser_roll_out (cli->analyser, &query->position, &candidates, &settings, error);

  if (advice && *query->play && named->len > 0)
    {
      advice->has_played = true;
      advice->played = g_array_index (named, Play, 0);
    }
  if (!advise_append (cli, advice, &shown, out))
    return FALSE;
  if (interrupt_pending ())
    cli_note (cli, "interrupted; these are the trials so far");
  return TRUE;
}

static bool
parse_options (Cli *cli, RolloutRequest *options)
{
  RolloutSettings *settings = &options->settings;
  gint64 seed = (gint64) settings->seed;
  double margin = settings->stop_margin;
  gboolean every_trial = FALSE;
  gboolean plain = FALSE;
  g_autofree char *trials_help = g_strdup_printf (
      "Play each alternative out at most N times; the default is %d", settings->trials);
  const GOptionEntry entries[] = {
    { "trials", 0, 0, G_OPTION_ARG_INT, &settings->trials, trials_help, "N" },
    { "top", 'n', 0, G_OPTION_ARG_INT, &options->advice.top,
      "Roll out N plays, the best besides those named; the default is 4, or 2 with a named play",
      "N" },
    { "play", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->advice.plays,
      "Roll out this play; may be repeated", "PLAY" },
    { "truncate", 0, 0, G_OPTION_ARG_INT, &settings->truncation,
      "End each trial after N turns, with the network's value", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Choose the dice; one seed gives one result", "N" },
    { "stop-margin", 0, 0, G_OPTION_ARG_DOUBLE, &margin,
      "Drop an alternative once it is X standard errors behind the best", "X" },
    { "no-early-stop", 0, 0, G_OPTION_ARG_NONE, &every_trial, "Give each alternative every trial",
      NULL },
    { "no-variance-reduction", 0, 0, G_OPTION_ARG_NONE, &plain, "Leave the luck in each trial",
      NULL },
    ADVICE_CUBELESS_ENTRY (options->advice),
    ADVICE_NO_BOARD_ENTRY (options->advice),
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (cli, entries, OPTIONS_POSITION | OPTIONS_SEARCH))
    return false;
  if (every_trial)
    cli_no_effect (cli, "stop-margin", "with --no-early-stop");
  settings->seed = (guint64) seed;
  settings->stop_margin = every_trial ? 0 : (float) margin;
  settings->variance_reduction = !plain;
  settings->cubeful = !options->advice.cubeless;
  if (cli->depth_given)
    settings->play_plies = settings->cube_plies = cli->search.play.plies;
  return true;
}

static Status
run (Cli *cli, RolloutRequest *options)
{
  const RolloutSettings *settings = &options->settings;

  if (!parse_options (cli, options))
    return cli->status;
  if (settings->trials < FEWEST_TRIALS || settings->trials > MOST_TRIALS)
    return cli_usage_error (cli, "--trials must be from %d to %d", FEWEST_TRIALS, MOST_TRIALS);
  if (settings->truncation < 0 || options->advice.top < 0 || !(settings->stop_margin >= 0))
    return cli_usage_error (cli, "--truncate, --top and --stop-margin cannot be negative");
  return advise_run (cli, QUERY_TAKES_PLAY, answer_rollout, options);
}

Status
verb_rollout (Cli *cli)
{
  RolloutRequest options = { .settings = rollout_settings_default () };
  Status status = run (cli, &options);

  g_strfreev (options.advice.plays);
  return status;
}
