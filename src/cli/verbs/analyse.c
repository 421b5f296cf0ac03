#include "cli/verbs/analyse.h"

#include "cli/verbs.h"
#include "formats/destination.h"
#include "report/csv.h"

static void
request_clear (AnalyseRequest *request)
{
  paths_clear (&request->paths);
  g_free (request->db_path);
  g_free (request->sgf_path);
  g_free (request->html_path);
  g_free (request->player);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnalyseRequest, request_clear)

static gboolean
read_selection (AnalyseRequest *request, const char *worst, const char *min_loss, GError **error)
{
  ErrorSelection *errors = &request->errors;

  *errors = error_selection_default ();
  if (worst)
    errors->lines = 0;
  else if (min_loss)
    errors->lines = G_MAXINT;
  if (!cli_option_int ("--worst", worst, 0, G_MAXINT, &errors->boards, error)
      || !cli_option_loss ("--min-loss", min_loss, &errors->min_loss, error))
    return FALSE;
  request->json_min_loss = min_loss ? errors->min_loss : 0;
  request->wants_errors = worst || min_loss;
  return TRUE;
}

/* What is wrong with the options taken together, or NULL. */
static const char *
find_conflict (const Cli *cli, const AnalyseRequest *request)
{
  if (cli->json + request->csv + request->brief > 1)
    return "choose one of --json, --csv and --brief";
  if (request->stored && cli->depth_given)
    return "--stored searches nothing, so it does not go with --level or --plies";
  if (request->stored && request->compare)
    return "--compare sets a new analysis beside the file's, so it does not go with --stored";
  if (request->redo && !request->db_path)
    return "--redo needs --db";
  if (request->from_store && (request->stored || request->compare || request->sgf_path))
    return "--stored, --compare and -o need a file, a folder or an archive";
  if (request->rollout.trials < FEWEST_TRIALS)
    return "--trials must be 2 or more";
  if (request->rollout.truncation < 0)
    return "--truncate must be 0 or more";
  return NULL;
}

static void
warn_of_idle_options (Cli *cli, const AnalyseRequest *request)
{
  const char *form = request->brief ? "--brief" : request->excel ? "--excel" : "--csv";

  if (request->brief || request->csv)
    {
      cli_no_effect (cli, "worst min-loss compare", "with %s", form);
      if (!request->roll_out)
        cli_no_effect (cli, "player", "with %s", form);
    }
  if (cli->json)
    cli_no_effect (cli, "worst", "with --json; --min-loss narrows the decisions");
  if (!request->html_path)
    cli_no_effect (cli, "exercise", "without --html");
  if (!request->roll_out)
    cli_no_effect (cli, "trials truncate seed", "without --rollout");
  if (request->from_store)
    cli_no_effect (cli,
                   "shard encoding dates match crawford no-crawford jacoby no-jacoby beavers "
                   "no-beavers cube-limit",
                   "on the matches of a database");
}

static bool
parse_options (Cli *cli, AnalyseRequest *request, char **worst, char **min_loss)
{
  RolloutSettings *rollout = &request->rollout;
  gint64 seed = (gint64) rollout->seed;
  g_autofree char *trials_help = g_strdup_printf (
      "Play each alternative out at most N times; the default is %d", rollout->trials);
  const GOptionEntry entries[] = {
    { "player", 0, 0, G_OPTION_ARG_STRING, &request->player, "List only this player's errors",
      "NAME" },
    { "min-loss", 0, 0, G_OPTION_ARG_STRING, min_loss,
      "List every error of at least this size, and no other", "EQUITY" },
    { "worst", 0, 0, G_OPTION_ARG_STRING, worst, "List the N worst errors, each with its board",
      "N" },
    { "brief", 0, 0, G_OPTION_ARG_NONE, &request->brief, "Give each match one line, as in a folder",
      NULL },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &request->csv, "Write a row for each player and match",
      NULL },
    CSV_EXCEL_OPTION (&request->excel),
    { "stored", 0, 0, G_OPTION_ARG_NONE, &request->stored,
      "Use the analysis in an SGF or XG file, without searching", NULL },
    { "compare", 0, 0, G_OPTION_ARG_NONE, &request->compare,
      "Show where the analysis in the file and ours disagree", NULL },
    { "rollout", 0, 0, G_OPTION_ARG_NONE, &request->roll_out,
      "Roll out the errors and close decisions; Ctrl-C keeps those that are done", NULL },
    { "trials", 0, 0, G_OPTION_ARG_INT, &rollout->trials, trials_help, "N" },
    { "truncate", 0, 0, G_OPTION_ARG_INT, &rollout->truncation,
      "End each trial after N turns, with the network's value", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Choose the dice of the rollouts", "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request->sgf_path,
      "Save the match with its analysis as SGF, or several in a folder", "OUT" },
    { "html", 0, 0, G_OPTION_ARG_FILENAME, &request->html_path,
      "Write a web page for one match, or a folder of them for several", "OUT" },
    { "exercise", 0, 0, G_OPTION_ARG_NONE, &request->exercise,
      "With --html, hide each answer until the reader has chosen", NULL },
    { "db", 0, 0, G_OPTION_ARG_FILENAME, &request->db_path,
      "Add new matches to this database, which is made if missing", "FILE" },
    { "redo", 0, 0, G_OPTION_ARG_NONE, &request->redo,
      "Also analyse and replace the matches that it has; with no path, all of them", NULL },
    PATHS_OPTIONS (&request->paths),
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (cli, entries, OPTIONS_SEARCH))
    return false;
  rollout->seed = (guint64) seed;
  request->csv |= request->excel;
  request->from_store = request->redo && cli->argument_count == 0;
  return true;
}

static bool
check_sgf_path (Cli *cli, AnalyseRequest *request)
{
  g_autoptr (GError) error = NULL;

  request->sgf_is_folder = output_folder_is_meant (&request->paths, cli, request->sgf_path);
  if (request->sgf_is_folder)
    return true;
  if (format_for_output (request->sgf_path, NULL) != &FORMAT_SGF)
    cli_usage_error (
        cli,
        "-o needs a folder, or a name that ends in .sgf, the one format that keeps an analysis");
  else if (!destination_check_record (request->sgf_path, &FORMAT_SGF,
                                      (const char *const *) cli->arguments, &error))
    cli_fail (cli, error);
  return cli->status == STATUS_OK;
}

static bool
read_request (Cli *cli, AnalyseRequest *request)
{
  g_autofree char *worst = NULL;
  g_autofree char *min_loss = NULL;
  g_autoptr (GError) error = NULL;

  if (!parse_options (cli, request, &worst, &min_loss))
    return false;
  const char *conflict = find_conflict (cli, request);

  if (conflict || !read_selection (request, worst, min_loss, &error))
    {
      cli_usage_error (cli, "%s", conflict ? conflict : error->message);
      return false;
    }
  if (!request->from_store && !paths_open (&request->paths, cli))
    return false;
  warn_of_idle_options (cli, request);
  return !request->sgf_path || check_sgf_path (cli, request);
}

Status
verb_analyse (Cli *cli)
{
  g_auto (AnalyseRequest) request = { .rollout = rollout_settings_default () };
  g_autoptr (GError) error = NULL;

  if (read_request (cli, &request) && !analyse_batch (cli, &request, &error))
    return cli_fail (cli, error);
  return cli->status;
}
