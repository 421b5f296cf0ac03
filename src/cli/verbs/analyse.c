#include "cli/verbs/analyse.h"

#include "base/output.h"
#include "cli/verbs.h"
#include "formats/write.h"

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
  if (request->redo && !request->db_path)
    return "--redo needs --db";
  if (request->sgf_path && format_for_output (request->sgf_path, NULL) != &FORMAT_SGF)
    return "-o needs a name that ends in .sgf, the one format that keeps an analysis";
  return NULL;
}

static bool
read_request (Cli *cli, AnalyseRequest *request)
{
  g_autofree char *worst = NULL;
  g_autofree char *min_loss = NULL;
  g_autoptr (GError) error = NULL;
  const GOptionEntry entries[] = {
    { "player", 0, 0, G_OPTION_ARG_STRING, &request->player, "List only this player's errors",
      "NAME" },
    { "min-loss", 0, 0, G_OPTION_ARG_STRING, &min_loss,
      "List every error of at least this size, and no other", "EQUITY" },
    { "worst", 0, 0, G_OPTION_ARG_STRING, &worst, "List the N worst errors, each with its board",
      "N" },
    { "brief", 0, 0, G_OPTION_ARG_NONE, &request->brief, "Give each match one line, as in a folder",
      NULL },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &request->csv, "Write a row for each player and match",
      NULL },
    { "stored", 0, 0, G_OPTION_ARG_NONE, &request->stored,
      "Use the analysis in an SGF or XG file, without searching", NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request->sgf_path,
      "Save the match with its analysis", "OUT.sgf" },
    { "html", 0, 0, G_OPTION_ARG_FILENAME, &request->html_path,
      "Write a web page for one match, or a folder of them for several", "OUT" },
    { "db", 0, 0, G_OPTION_ARG_FILENAME, &request->db_path,
      "Add new matches to this database, which is made if missing", "FILE" },
    { "redo", 0, 0, G_OPTION_ARG_NONE, &request->redo,
      "Also analyse and replace the matches that it has", NULL },
    PATHS_OPTIONS (&request->paths),
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (cli, entries, OPTIONS_SEARCH))
    return false;
  const char *conflict = find_conflict (cli, request);

  if (conflict || !read_selection (request, worst, min_loss, &error))
    {
      cli->status = cli_usage_error (cli, "%s", conflict ? conflict : error->message);
      return false;
    }
  return paths_open (&request->paths, cli);
}

Status
verb_analyse (Cli *cli)
{
  g_auto (AnalyseRequest) request = { 0 };
  g_autoptr (GError) error = NULL;

  if (!read_request (cli, &request))
    return cli->status;
  if ((request.sgf_path
       && !output_check (request.sgf_path, (const char *const *) cli->arguments, &error))
      || !analyse_batch (cli, &request, &error))
    return cli_fail (cli, error);
  return cli->status;
}
