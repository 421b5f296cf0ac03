#include "cli/verbs/stats.h"

#include "cli/collection.h"
#include "cli/verbs.h"
#include "report/csv.h"
#include "store/players.h"

typedef struct
{
  StatsRequest request;
  Collection collection;
  char *period, *worst;
  char **aliases, **unaliases;
} StatsOptions;

static void
options_clear (StatsOptions *options)
{
  collection_clear (&options->collection);
  g_free (options->request.anki_path);
  g_free (options->request.html_path);
  g_free (options->period);
  g_free (options->worst);
  g_strfreev (options->aliases);
  g_strfreev (options->unaliases);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StatsOptions, options_clear)

/* Here --dice alone asks about the dice, so with a roll it becomes the filter's other name. */
static void
rename_dice_filter (char **arguments)
{
  for (char **word = arguments; *word; word++)
    if (g_str_has_prefix (*word, "--dice=")
        || (g_str_equal (*word, "--dice") && word[1] && g_ascii_isdigit (word[1][0])))
      memcpy (*word, "--roll", sizeof "--roll" - 1);
}

static bool
parse_options (Cli *cli, StatsOptions *options)
{
  StatsRequest *request = &options->request;
  const GOptionEntry entries[] = {
    { "period", 0, 0, G_OPTION_ARG_STRING, &options->period,
      "Show the PR for each day, month (the default) or year", "UNIT" },
    { "dice", 0, 0, G_OPTION_ARG_NONE, &request->dice,
      "Compare the rolls with fair dice; with a ROLL, keep only that roll", NULL },
    { "worst", 0, 0, G_OPTION_ARG_STRING, &options->worst, "List the N costliest decisions", "N" },
    { "ids", 0, 0, G_OPTION_ARG_NONE, &request->ids, "With --worst, write only an XGID a line",
      NULL },
    { "anki", 0, 0, G_OPTION_ARG_FILENAME, &request->anki_path,
      "With --worst, write flash cards that Anki imports", "OUT" },
    { "html", 0, 0, G_OPTION_ARG_FILENAME, &request->html_path,
      "Write a web page of the trends, with the boards of --worst", "OUT" },
    { "exercise", 0, 0, G_OPTION_ARG_NONE, &request->exercise,
      "With --html and --worst, hide each answer until the reader has chosen", NULL },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &request->csv, "Write rows for a spreadsheet", NULL },
    CSV_EXCEL_OPTION (&request->excel),
    { "alias", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->aliases,
      "From now on, count this handle as --player", "HANDLE" },
    { "unalias", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->unaliases,
      "From now on, count this handle on its own again", "HANDLE" },
    { 0 },
  };

  rename_dice_filter (cli->arguments);
  if (!collection_parse (cli, &options->collection, FILTER_DECISIONS, entries, OPTIONS_BASIC))
    return false;
  request->csv |= request->excel;
  return true;
}

static gboolean
read_values (StatsOptions *options, GError **error)
{
  static const char *const periods[]
      = { [PERIOD_MONTH] = "month", [PERIOD_YEAR] = "year", [PERIOD_DAY] = "day" };
  int period = PERIOD_MONTH;

  if (!collection_read_choice (options->period, periods, G_N_ELEMENTS (periods), &period, error))
    {
      g_prefix_error (error, "--period: ");
      return FALSE;
    }
  options->request.period = period;
  return cli_option_int ("--worst", options->worst, 1, G_MAXINT, &options->request.worst, error);
}

/* What is wrong with the options taken together, or NULL. */
static const char *
find_conflict (const Cli *cli, const StatsOptions *options)
{
  const StatsRequest *request = &options->request;

  if (cli->json + request->csv + request->ids + (request->anki_path != NULL)
          + (request->html_path != NULL)
      > 1)
    return "choose one of --json, --csv, --html, --ids and --anki";
  if (!options->worst
      && (request->ids || request->anki_path || cli_given (cli, "min-loss")
          || cli_given (cli, "cube-error") || cli_given (cli, "like")))
    return "--ids, --anki, --min-loss, --cube-error and --like need --worst N";
  if (request->dice && (options->worst || collection_decision_filter (&options->collection)))
    return "--dice is about rolls, so it does not go with --worst or a filter of decisions";
  if (request->dice && request->html_path)
    return "--html draws the trends, not the dice";
  if (options->aliases && !cli_given (cli, "player"))
    return "--alias needs --player, to say whose handle it is";
  return NULL;
}

static gboolean
change_handles (Store *store, const StatsOptions *options, GError **error)
{
  return (!options->unaliases
          || store_part_handles (store, (const char *const *) options->unaliases, error))
         && (!options->aliases
             || store_join_handles (store, collection_typed (&options->collection, "player"),
                                    (const char *const *) options->aliases, error));
}

Status
verb_stats (Cli *cli)
{
  g_auto (StatsOptions) options = { 0 };
  StatsRequest *request = &options.request;
  g_autoptr (GError) error = NULL;

  if (!parse_options (cli, &options))
    return cli->status;
  const char *conflict = find_conflict (cli, &options);

  if (conflict || !read_values (&options, &error))
    return cli_usage_error (cli, "%s", conflict ? conflict : error->message);
  if (request->dice || (request->worst && !request->html_path))
    cli_no_effect (cli, "period", "with %s", request->dice ? "--dice" : "--worst");
  if (!request->worst || !request->html_path)
    cli_no_effect (cli, "exercise", "without --html and --worst");
  g_autoptr (Store) store = collection_open (cli, &options.collection, &error);

  if (!store || !change_handles (store, &options, &error)
      || !collection_settle (cli, &options.collection, store, &error))
    return cli_fail (cli, error);
  request->db_path = options.collection.db_path;
  request->filter = options.collection.filter;
  request->min_loss = options.collection.min_loss;
  if (!(request->html_path ? stats_page : stats_answer) (cli, store, request, &error))
    return cli_fail (cli, error);
  return STATUS_OK;
}
