/* The options that verbs have in common. */
#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/overrides.h"

enum
{
  MAX_THREADS = 1024,
  MAX_CACHE_MB = 4096,
  NOT_GIVEN = -1,
};

typedef struct
{
  Cli *cli;
  int level;
  int plies;
  int cache_mb;
  gboolean json;
  gboolean help;
} Common;

static gboolean
read_level (const char *value, int *level, GError **error)
{
  static const char *const NAMES[]
      = { [LEVEL_QUICK] = "quick", [LEVEL_NORMAL] = "normal", [LEVEL_DEEP] = "deep" };

  for (*level = 0; *level < (int) G_N_ELEMENTS (NAMES); ++*level)
    if (g_ascii_strcasecmp (value, NAMES[*level]) == 0)
      return TRUE;
  return error_set (error, TABLA_ERROR_USAGE, "'%s' is not quick, normal or deep", value);
}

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
    return number_parse_int (value, 0, MAX_CACHE_MB, &common->cache_mb, error);
  if (g_str_equal (name, "level"))
    return read_level (value, &common->level, error);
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
#define VALUE(name, value, description) OPTION (name, 0, description, value)
#define SWITCH(name, description) OPTION (name, G_OPTION_FLAG_NO_ARG, description, NULL)

static const GOptionEntry POSITION_ENTRIES[] = {
  VALUE ("match", "N", "Play a match to N points, or for money if N is 0"),
  VALUE ("score", "A-B", "Set the score, the side on roll first"),
  SWITCH ("crawford", "Make this the Crawford game"),
  SWITCH ("no-crawford", "Make this any other game"),
  VALUE ("cube", "VALUE", "Set the cube's value"),
  VALUE ("owner", "WHO", "Give the cube to: player (on roll), opponent or centre"),
  SWITCH ("jacoby", "For money, count gammons only after a double"),
  SWITCH ("no-jacoby", "For money, always count gammons"),
  SWITCH ("beavers", "For money, allow beavers"),
  SWITCH ("no-beavers", "For money, forbid beavers"),
  G_OPTION_ENTRY_NULL,
};

static GArray *
list_entries (Common *common, const GOptionEntry *own, OptionSets sets)
{
  GArray *all = entries_new ();
  const GOptionEntry search[] = {
    VALUE ("level", "LEVEL", "Judge at this level: quick, normal or deep"),
    VALUE ("plies", "N", "Look N plies ahead instead, from 0 to 4; normal is 2"),
    VALUE ("cache", "MB", "Use a cache of this size, which changes no result"),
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
    VALUE ("threads", "N", "Use N threads; the default is one for each core"),
    VALUE ("colour", "WHEN", "Use colour: auto, always or never"),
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
  cli->cache_bytes = (size_t) common->cache_mb << 20;
  cli->depth_given = common->plies != NOT_GIVEN || common->level != NOT_GIVEN;
  if (common->plies != NOT_GIVEN)
    cli->search = search_settings_for_plies (common->plies);
  else
    cli->search = search_settings_for_level (cli->depth_given ? common->level : LEVEL_NORMAL);
}

bool
cli_parse (Cli *cli, const GOptionEntry *entries, OptionSets sets)
{
  Common common = { cli, NOT_GIVEN, NOT_GIVEN, DEFAULT_CACHE_MB, FALSE, FALSE };
  g_autoptr (GArray) all = list_entries (&common, entries, sets);
  g_autoptr (GError) error = NULL;

  cli->threads = (int) g_get_num_processors ();
  cli->overrides = overrides_new ();

  char **arguments = arguments_parse (cli->arguments, all, &common, &error);

  if (!arguments)
    {
      cli_usage_error (cli, "%s", error->message);
      return false;
    }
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
  cli->json = common.json;
  cli->colour = cli->colour && !cli->json;
  return true;
}
