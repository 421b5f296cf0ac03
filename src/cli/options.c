/* The options that verbs have in common. */
#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "base/processors.h"
#include "cli/arguments.h"
#include "cli/overrides.h"
#include "cli/verbs.h"

enum
{
  MAX_CACHE_MB = 4096,
  NOT_GIVEN = -1,
};

typedef struct
{
  Cli *cli;
  Level level;
  int plies;
  gboolean json;
  gboolean help;
} Common;

static gboolean
read_colour (const char *value, bool *colour, GError **error)
{
  if (g_str_equal (value, "always") || g_str_equal (value, "never"))
    *colour = g_str_equal (value, "always");
  else if (!g_str_equal (value, "auto"))
    return error_set (error, TABLA_ERROR_USAGE, "'%s' is not auto, always or never", value);
  return TRUE;
}

static gboolean
read_value (Common *common, const char *name, const char *value, GError **error)
{
  if (g_str_equal (name, "threads"))
    return number_parse_int (value, 1, MAX_THREADS, &common->cli->threads, error);
  if (g_str_equal (name, "plies"))
    return number_parse_int (value, 0, MAX_PLIES, &common->plies, error);
  if (g_str_equal (name, "cache"))
    return number_parse_int (value, 0, MAX_CACHE_MB, &common->cli->cache_mb, error);
  if (g_str_equal (name, "level"))
    {
      common->cli->depth_given = true;
      return level_parse (value, &common->level, error);
    }
  if (g_str_equal (name, "colour") || g_str_equal (name, "color"))
    return read_colour (value, &common->cli->colour, error);
  return overrides_read (common->cli->overrides, name, value, error);
}

static gboolean
read_option (const char *option, const char *value, void *common, GError **error)
{
  if (read_value (common, option + strlen ("--"), value, error))
    return TRUE;
  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

#define OPTION(name, flags, description, value)                                                    \
  {                                                                                                \
    name, 0, flags, G_OPTION_ARG_CALLBACK, (void *) read_option, description, value                \
  }
#define VALUE_OPTION(name, value, description) OPTION (name, 0, description, value)
#define SWITCH_OPTION(name, description) OPTION (name, G_OPTION_FLAG_NO_ARG, description, NULL)

static const GOptionEntry POSITION_ENTRIES[] = {
  VALUE_OPTION ("after", "TURNS", "Go on by these turns first, as in '31: 8/5 6/5, 42: 8/4 6/4'"),
  VALUE_OPTION ("match", "N", "Play a match to N points, or for money if N is 0"),
  VALUE_OPTION ("score", "A-B", "Set the score, the side on roll first; 2a-4a is in points away"),
  SWITCH_OPTION ("crawford", "Make this the Crawford game"),
  SWITCH_OPTION ("no-crawford", "Make this any other game"),
  VALUE_OPTION ("cube", "VALUE", "Set the cube's value"),
  VALUE_OPTION ("owner", "WHO", "Give the cube to: player (on roll), opponent or centre"),
  SWITCH_OPTION ("jacoby", "For money, count gammons only after a double"),
  SWITCH_OPTION ("no-jacoby", "For money, always count gammons"),
  SWITCH_OPTION ("beavers", "For money, allow beavers"),
  SWITCH_OPTION ("no-beavers", "For money, forbid beavers"),
  G_OPTION_ENTRY_NULL,
};

static GArray *
list_entries (Common *common, const GOptionEntry *own, OptionSets sets)
{
  GArray *all = entries_new ();
  const GOptionEntry search[] = {
    VALUE_OPTION ("level", "LEVEL", "Judge at this level: quick, normal or deep"),
    VALUE_OPTION ("plies", "N", "Look N plies ahead instead, from 0 to 4; normal is 2"),
    VALUE_OPTION ("cache", "MB", "Use a cache of this size, which changes no result"),
    { "network", 0, 0, G_OPTION_ARG_FILENAME, &common->cli->network_path,
      "Use this network instead of the built-in one", "FILE" },
    { "kernel", 0, 0, G_OPTION_ARG_STRING, &common->cli->kernel_name,
      "Use this kernel instead of the fastest, which changes no result", "NAME" },
    G_OPTION_ENTRY_NULL,
  };
  /* A script may pass the same overrides to every verb, so those that need no table accept one. */
  const GOptionEntry table[] = {
    { "met", 0, sets & OPTIONS_SEARCH ? 0 : G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME,
      &common->cli->met_path, "Use this match equity table, in gnubg's XML", "FILE" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry basic[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &common->json, "Write one JSON object a line", NULL },
    VALUE_OPTION ("threads", "N", "Use N threads; the default is one for each core"),
    VALUE_OPTION ("colour", "WHEN", "Use colour: auto, always or never"),
    OPTION ("color", G_OPTION_FLAG_HIDDEN, "", "WHEN"),
    { "help", 'h', 0, G_OPTION_ARG_NONE, &common->help, "Show this help", NULL },
    G_OPTION_ENTRY_NULL,
  };

  entries_add (all, own);
  entries_add (all, sets & OPTIONS_POSITION ? POSITION_ENTRIES : NULL);
  entries_add (all, sets & OPTIONS_SEARCH ? search : NULL);
  entries_add (all, sets != OPTIONS_BASIC ? table : NULL);
  entries_add (all, basic);
  return all;
}

int
cli_common_option_span (const char *argument)
{
  Cli cli = { 0 };
  Common common = { .cli = &cli };
  g_autoptr (GArray) entries = list_entries (&common, NULL, OPTIONS_SEARCH | OPTIONS_POSITION);

  return entries_span (entries, argument);
}

static void
apply_search (Cli *cli, const Common *common)
{
  cli->depth_given |= common->plies != NOT_GIVEN;
  cli->search = common->plies != NOT_GIVEN ? search_pair_for_plies (common->plies)
                                           : search_pair_for_level (common->level);
}

bool
cli_parse (Cli *cli, const GOptionEntry *entries, OptionSets sets)
{
  Common common = { .cli = cli, .level = LEVEL_NORMAL, .plies = NOT_GIVEN };
  g_autoptr (GArray) all = list_entries (&common, entries, sets);
  g_autoptr (GArray) given = g_array_new (FALSE, FALSE, sizeof (GivenOption));
  g_autoptr (GError) error = NULL;

  cli->cache_mb = DEFAULT_CACHE_MB;
  cli->overrides = overrides_new ();

  char **arguments = arguments_parse (cli->arguments, all, &common, given, &error);

  if (!arguments)
    {
      cli_usage_error (cli, "%s", error->message);
      return false;
    }
  cli->json = common.json;
  cli_note_given (cli, given, sets);
  g_strfreev (cli->arguments);
  cli->arguments = arguments;
  cli->argument_count = (int) g_strv_length (arguments);
  if (common.help)
    {
      g_autoptr (GString) out = g_string_new (NULL);

      help_append_verb (out, cli->verb, &g_array_index (all, GOptionEntry, 0), cli->width);
      cli_print (cli, out);
      return false;
    }
  if (sets & OPTIONS_SEARCH)
    apply_search (cli, &common);
  if (cli->threads == 0)
    cli->threads = processors_available ();
  cli->colour = cli->colour && !cli->json;
  return true;
}

static const double LARGEST_LOSS = 100;

static gboolean
fail_for (const char *flag, GError **error)
{
  g_prefix_error (error, "%s: ", flag);
  return FALSE;
}

gboolean
cli_option_int (const char *flag, const char *text, int min, int max, int *value, GError **error)
{
  return !text || number_parse_int (text, min, max, value, error) || fail_for (flag, error);
}

gboolean
cli_option_loss (const char *flag, const char *text, double *value, GError **error)
{
  return !text || number_parse_double (text, 0, LARGEST_LOSS, value, error)
         || fail_for (flag, error);
}
