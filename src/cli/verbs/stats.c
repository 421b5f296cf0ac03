#include "cli/verbs/stats.h"

#include "base/error.h"
#include "base/interrupt.h"
#include "cli/verbs.h"
#include "store/players.h"

/* The options as they were typed, and what the filter points to. */
typedef struct
{
  StatsRequest request;
  char *player, *opponent;
  char *since, *until;
  char *event, *site, *length;
  char *kind, *phase, *cube_error;
  char *period, *worst, *min_loss;
  char **aliases, **unaliases;
  IsoDate first_day, last_day;
} StatsOptions;

static void
options_clear (StatsOptions *options)
{
  char *texts[] = { options->request.db_path, options->request.anki_path,
                    options->player,          options->opponent,
                    options->since,           options->until,
                    options->event,           options->site,
                    options->length,          options->kind,
                    options->phase,           options->cube_error,
                    options->period,          options->worst,
                    options->min_loss,        options->request.html_path };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  g_strfreev (options->aliases);
  g_strfreev (options->unaliases);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StatsOptions, options_clear)

static bool
parse_options (Cli *cli, StatsOptions *options)
{
  StatsRequest *request = &options->request;
  const GOptionEntry entries[] = {
    { "db", 0, 0, G_OPTION_ARG_FILENAME, &request->db_path, "The database that analyse --db made",
      "FILE" },
    { "player", 0, 0, G_OPTION_ARG_STRING, &options->player, "Only this player", "NAME" },
    { "opponent", 0, 0, G_OPTION_ARG_STRING, &options->opponent, "Only matches against this player",
      "NAME" },
    { "since", 0, 0, G_OPTION_ARG_STRING, &options->since,
      "Only matches from this year, month or day on", "DATE" },
    { "until", 0, 0, G_OPTION_ARG_STRING, &options->until, "Only matches up to the end of this one",
      "DATE" },
    { "event", 0, 0, G_OPTION_ARG_STRING, &options->event, "Only events with this in their name",
      "TEXT" },
    { "site", 0, 0, G_OPTION_ARG_STRING, &options->site, "Only sites with this in their name",
      "TEXT" },
    { "length", 0, 0, G_OPTION_ARG_STRING, &options->length,
      "Only matches of this length; 0 for money", "N" },
    { "kind", 0, 0, G_OPTION_ARG_STRING, &options->kind,
      "Only decisions of this kind: play, double, take or cube", "KIND" },
    { "phase", 0, 0, G_OPTION_ARG_STRING, &options->phase,
      "Only positions of this kind, such as blitz or race", "KIND" },
    { "cube-error", 0, 0, G_OPTION_ARG_STRING, &options->cube_error,
      "With --worst, only cube errors such as wrong-pass", "KIND" },
    { "period", 0, 0, G_OPTION_ARG_STRING, &options->period,
      "Show the PR for each day, month (the default) or year", "UNIT" },
    { "dice", 0, 0, G_OPTION_ARG_NONE, &request->dice, "Compare the rolls with what fair dice give",
      NULL },
    { "worst", 0, 0, G_OPTION_ARG_STRING, &options->worst, "List the N costliest decisions", "N" },
    { "min-loss", 0, 0, G_OPTION_ARG_STRING, &options->min_loss,
      "With --worst, only errors of at least this size", "EQUITY" },
    { "ids", 0, 0, G_OPTION_ARG_NONE, &request->ids, "With --worst, write only an XGID a line",
      NULL },
    { "anki", 0, 0, G_OPTION_ARG_FILENAME, &request->anki_path,
      "With --worst, write flash cards that Anki imports", "OUT" },
    { "html", 0, 0, G_OPTION_ARG_FILENAME, &request->html_path,
      "Write a web page of the trends, with the boards of --worst", "OUT" },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &request->csv, "Write rows for a spreadsheet", NULL },
    { "alias", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->aliases,
      "From now on, count this handle as --player", "HANDLE" },
    { "unalias", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->unaliases,
      "From now on, count this handle on its own again", "HANDLE" },
    { 0 },
  };

  return cli_parse (cli, entries, OPTIONS_BASIC);
}

static gboolean
read_date (const char *text, IsoDate *date, const char **limit, GError **error)
{
  if (!text)
    return TRUE;
  *date = iso_date_parse (text, true);
  *limit = date->text;
  return date->text[0]
         || error_set (error, TABLA_ERROR_USAGE,
                       "'%s' is not a date such as 2024, 2024-03 or 2024-03-31", text);
}

/* Sets INDEX, unless it is NULL, to the place of TEXT among COUNT NAMES. */
static gboolean
read_choice (const char *flag, const char *text, const char *const *names, int count, int *index,
             GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int i = 0; text && i < count; i++)
    {
      if (g_str_equal (text, names[i]))
        {
          if (index)
            *index = i;
          return TRUE;
        }
      g_string_append_printf (list, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", names[i]);
    }
  return !text
         || error_set (error, TABLA_ERROR_USAGE, "%s takes %s, not '%s'", flag, list->str, text);
}

static gboolean
read_choices (StatsOptions *options, GError **error)
{
  static const char *const periods[]
      = { [PERIOD_MONTH] = "month", [PERIOD_YEAR] = "year", [PERIOD_DAY] = "day" };
  static const char *const kinds[] = { "play", "double", "take", "cube" };
  const char *phases[PHASES];
  const char *cube_errors[CUBE_ERRORS];
  int period = PERIOD_MONTH;

  for (Phase phase = 0; phase < PHASES; phase++)
    phases[phase] = phase_name (phase);
  for (CubeError cube_error = 0; cube_error < CUBE_ERRORS; cube_error++)
    cube_errors[cube_error] = cube_error_name (cube_error);
  if (!read_choice ("--period", options->period, periods, G_N_ELEMENTS (periods), &period, error))
    return FALSE;
  options->request.period = period;
  return read_choice ("--kind", options->kind, kinds, G_N_ELEMENTS (kinds), NULL, error)
         && read_choice ("--phase", options->phase, phases, PHASES, NULL, error)
         && read_choice ("--cube-error", options->cube_error, cube_errors, CUBE_ERRORS, NULL,
                         error);
}

static gboolean
read_values (StatsOptions *options, GError **error)
{
  StatsRequest *request = &options->request;
  StoreFilter *filter = &request->filter;

  *filter = (StoreFilter){ .event = options->event,
                           .site = options->site,
                           .length = ANY_LENGTH,
                           .kind = options->kind,
                           .phase = options->phase,
                           .cube_error = options->cube_error };
  return read_choices (options, error)
         && read_date (options->since, &options->first_day, &filter->since, error)
         && read_date (options->until, &options->last_day, &filter->until, error)
         && cli_option_int ("--length", options->length, 0, G_MAXINT, &filter->length, error)
         && cli_option_int ("--worst", options->worst, 1, G_MAXINT, &request->worst, error)
         && cli_option_loss ("--min-loss", options->min_loss, &request->min_loss, error);
}

/* What is wrong with the options taken together, or NULL. */
static const char *
find_conflict (const Cli *cli, const StatsOptions *options)
{
  const StatsRequest *request = &options->request;

  if (!request->db_path || cli->argument_count > 0)
    return "name a database with --db, and nothing else";
  if (cli->json + request->csv + request->ids + (request->anki_path != NULL)
          + (request->html_path != NULL)
      > 1)
    return "choose one of --json, --csv, --html, --ids and --anki";
  if (!options->worst
      && (request->ids || request->anki_path || options->min_loss || options->cube_error))
    return "--ids, --anki, --min-loss and --cube-error need --worst N";
  if (request->dice && (options->worst || options->kind || options->phase))
    return "--dice is about rolls, so it does not go with --worst, --kind or --phase";
  if (request->dice && request->html_path)
    return "--html draws the trends, not the dice";
  if (options->aliases && !options->player)
    return "--alias needs --player, to say whose handle it is";
  return NULL;
}

/* Replaces a NAME that was typed with the player whom it stands for. */
static gboolean
resolve_player (Store *store, char **name, const char **player, GError **error)
{
  g_autofree char *typed = *name;

  *player = *name = typed ? store_find_player (store, typed, error) : NULL;
  return !typed || *name;
}

static gboolean
settle_players (Store *store, StatsOptions *options, GError **error)
{
  StoreFilter *filter = &options->request.filter;

  return (!options->unaliases
          || store_part_handles (store, (const char *const *) options->unaliases, error))
         && (!options->aliases
             || store_join_handles (store, options->player, (const char *const *) options->aliases,
                                    error))
         && resolve_player (store, &options->player, &filter->player, error)
         && resolve_player (store, &options->opponent, &filter->opponent, error);
}

Status
verb_stats (Cli *cli)
{
  g_auto (StatsOptions) options = { 0 };
  g_autoptr (GError) error = NULL;

  if (!parse_options (cli, &options))
    return cli->status;
  const char *conflict = find_conflict (cli, &options);

  if (conflict || !read_values (&options, &error))
    return cli_usage_error (cli, "%s", conflict ? conflict : error->message);
  g_autoptr (Store) store
      = store_open (options.request.db_path, STORE_EXISTING, interrupt_token (), &error);

  if (!store || !settle_players (store, &options, &error)
      || !(options.request.html_path ? stats_page : stats_answer) (cli, store, &options.request,
                                                                   &error))
    return cli_fail (cli, error);
  return STATUS_OK;
}
