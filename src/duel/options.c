#include "duel/options.h"

#include "base/error.h"
#include "base/number.h"

static gboolean
choose_search (const char *level_name, const char *depth, SearchPair *search, GError **error)
{
  Level level = LEVEL_NORMAL;
  int plies = 0;

  if (!number_parse_option ("plies", depth, 0, MAX_PLIES, &plies, error)
      || (level_name && !level_parse (level_name, &level, error)))
    return FALSE;
  *search = level_name ? search_pair_for_level (level) : search_pair_for_plies (plies);
  return TRUE;
}

gboolean
duel_options_parse (const char *const *words, DuelOptions *options, GError **error)
{
  g_auto (GStrv) rest = g_strdupv ((char **) words);
  g_autofree char *games = NULL;
  g_autofree char *length = NULL;
  g_autofree char *plies = NULL;
  g_autofree char *seed = NULL;
  int seed_number = 1;
  gboolean cubeful = FALSE;
  gboolean luck = FALSE;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_STRING, &games, "Games or matches to play", "N" },
    { "match", 0, 0, G_OPTION_ARG_STRING, &length, "Play matches to N points", "N" },
    { "minutes", 0, 0, G_OPTION_ARG_DOUBLE, &options->minutes, "Start no games after this long",
      "M" },
    { "plies", 0, 0, G_OPTION_ARG_STRING, &plies, "The engine's depth", "N" },
    { "level", 0, 0, G_OPTION_ARG_STRING, &options->level, "Its level, in place of a depth",
      "LEVEL" },
    { "cubeful", 0, 0, G_OPTION_ARG_NONE, &cubeful, "Play with the cube", NULL },
    { "luck", 0, 0, G_OPTION_ARG_NONE, &luck, "Also give a luck-adjusted figure", NULL },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, "The seed of the dice", "N" },
    { "network", 0, 0, G_OPTION_ARG_FILENAME, &options->network_path, "Another network", "FILE" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->addresses, NULL,
      "HOST:PORT..." },
    { 0 },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  DuelSettings *settings = &options->settings;

  *options = (DuelOptions){ .games = G_MAXINT, .minutes = G_MAXFLOAT };
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse_strv (context, &rest, error)
      || !number_parse_option ("games", games, 1, G_MAXINT, &options->games, error)
      || !number_parse_option ("match", length, 0, MAX_MATCH_LENGTH, &settings->match_length, error)
      || !number_parse_option ("seed", seed, G_MININT, G_MAXINT, &seed_number, error)
      || !choose_search (options->level, plies, &settings->search, error))
    return FALSE;
  if (!options->addresses)
    return error_set (error, TABLA_ERROR_USAGE, "name at least one opponent, as HOST:PORT");
  if (!(options->minutes > 0))
    return error_set (error, TABLA_ERROR_USAGE, "--minutes must be above zero");
  search_pair_set_cubeful (&settings->search, cubeful);
  settings->seed = (guint32) seed_number;
  settings->measure_luck = luck;
  return TRUE;
}

void
duel_options_clear (DuelOptions *options)
{
  g_free (options->network_path);
  g_free (options->level);
  g_strfreev (options->addresses);
}
