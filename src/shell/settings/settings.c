#include "shell/settings/settings.h"

#include "rules/stakes.h"

static SearchOptions
default_search_options (void)
{
  Lookahead lookahead = { .plies = DEFAULT_PLIES, .cubeful = true, .deterministic = true };

  return (SearchOptions){ LEVEL_NORMAL, lookahead, lookahead, filter_table_default () };
}

void
settings_init (Settings *settings)
{
  SearchOptions search = default_search_options ();

  *settings = (Settings){
    .evaluation = search,
    .analysis = { search, thresholds_default (), true, true, true, 0, { true, true } },
    .rollout = rollout_options_default (),
    .players = { { PLAYER_COMPUTER, search }, { PLAYER_HUMAN, search } },
    .met_path = BUILT_IN_MET,
    .automatic = { .crawford = true, .game = true, .roll = true, .resign = true },
    .tutor = { .plays = true, .cube = true },
    .match_length = 7,
    .beavers = 3,
    .variation = VARIATION_STANDARD,
    .jacoby = true,
    .cube_use = true,
    .record_games = true,
    .keep_unsaved = true,
    /* Programs look for this name in lines such as "gnubg moves 8/5 6/5." */
    .default_names = { "gnubg" },
    .style = gnubg_style_default (),
    .export = gnubg_export_options_default (),
    .display = true,
    .confirm_new = true,
    .confirm_save = true,
    .default_answer = ANSWER_ASK,
    .prompt = "(\\p) ",
    .database = "tabla",
  };
  g_strlcpy (settings->default_names[1], g_get_user_name (), NAME_BYTES);
  settings_settle (settings, NULL);
}

static void
settle_rollout (Lookahead *lookahead, const RolloutOptions *usual, const void *field)
{
  RolloutOptions *rollout = &lookahead->rollout;

  if ((guintptr) field - (guintptr) rollout < sizeof *rollout)
    rollout->own = true;
  else if (!rollout->own)
    {
      *rollout = *usual;
      rollout->own = false;
    }
  lookahead->rollout_in_force = rollout_options_settings (rollout);
}

void
settings_settle (Settings *settings, const void *field)
{
  SearchOptions *const searches[] = { &settings->evaluation, &settings->analysis.search,
                                      &settings->players[0].search, &settings->players[1].search };

  for (size_t i = 0; i < G_N_ELEMENTS (searches); i++)
    {
      settle_rollout (&searches[i]->play, &settings->rollout, field);
      settle_rollout (&searches[i]->cube, &settings->rollout, field);
      /* A cube decision cannot be rolled out without the cube. */
      searches[i]->cube.rollout_in_force.cubeful = true;
    }
}

void
search_options_set_level (SearchOptions *options, Level level)
{
  SearchPair pair = search_pair_for_level (level);

  options->level = (int) level;
  options->play.plies = pair.play.plies;
  options->cube.plies = pair.cube.plies;
  options->play.method = options->cube.method = METHOD_EVALUATION;
  options->play.noise = options->cube.noise = 0;
  for (int depth = 0; depth < pair.play.plies; depth++)
    options->filters.of_depth[pair.play.plies - 1][depth] = pair.play.filters[depth];
}

static SearchSettings
search_for (SearchSettings of_level, const Lookahead *lookahead, const FilterTable *filters)
{
  SearchSettings search = lookahead->plies == of_level.plies
                              ? of_level
                              : search_settings_for_plies (lookahead->plies);

  search.cubeful = lookahead->cubeful;
  search.noise = lookahead->noise;
  if (!lookahead->deterministic && lookahead->noise > 0)
    search.noise_seed = (guint64) g_random_int () + 1;
  for (int level = 0; level < lookahead->plies; level++)
    search.filters[level] = filters->of_depth[lookahead->plies - 1][level];
  return search;
}

SearchPair
search_options_without_rollouts (const SearchOptions *options)
{
  SearchPair of_level = search_pair_for_level ((Level) options->level);

  return (SearchPair){ search_for (of_level.play, &options->play, &options->filters),
                       search_for (of_level.cube, &options->cube, &options->filters) };
}

static gboolean
add_rollout (SearchSettings *search, const Lookahead *lookahead, GError **error)
{
  if (lookahead->method != METHOD_ROLLOUT)
    return TRUE;
  search->rollout = &lookahead->rollout_in_force;
  search->cubeful = search->rollout->cubeful;
  return rollout_options_check (&lookahead->rollout, error);
}

gboolean
search_options_pair (const SearchOptions *options, SearchPair *pair, GError **error)
{
  *pair = search_options_without_rollouts (options);
  return add_rollout (&pair->play, &options->play, error)
         && add_rollout (&pair->cube, &options->cube, error);
}

gboolean
settings_for_analysis (const Settings *settings, AnalysisSettings *analysis, GError **error)
{
  const AnalysisOptions *options = &settings->analysis;
  SearchPair search;

  if (!search_options_pair (&options->search, &search, error))
    return FALSE;
  *analysis = analysis_settings_for (search);
  analysis->thresholds = options->thresholds;
  analysis->plays = options->plays;
  analysis->cube = options->cube;
  analysis->luck = options->luck;
  analysis->luck_plies = options->luck_plies;
  analysis->sides[0] = options->sides[0];
  analysis->sides[1] = options->sides[1];
  return TRUE;
}

Stakes
settings_stakes (const Settings *settings, int length)
{
  Stakes stakes = stakes_new (length);

  stakes.no_cube = !settings->cube_use;
  stakes.no_crawford_rule = length > 0 && !settings->automatic.crawford;
  stakes.jacoby = length == 0 && settings->jacoby;
  stakes.beavers = length == 0 && settings->beavers > 0;
  return stakes;
}
