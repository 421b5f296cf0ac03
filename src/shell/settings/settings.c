#include "shell/settings/settings.h"

#include "base/error.h"
#include "rules/stakes.h"

static SearchOptions
default_search_options (void)
{
  Lookahead lookahead = { .plies = DEFAULT_PLIES, .cubeful = true };
  SearchOptions search = { .level = LEVEL_NORMAL, .play = lookahead, .cube = lookahead };

  for (int plies = 1; plies <= MAX_PLIES; plies++)
    {
      SearchSettings usual = search_settings_for_plies (plies);

      for (int level = 0; level < plies; level++)
        search.filters.of_depth[plies - 1][level] = usual.filters[level];
    }
  return search;
}

static RolloutOptions
default_rollout (void)
{
  RolloutSettings usual = rollout_settings_default ();
  RolloutPlayer player = { usual.play_plies, usual.cube_plies, default_search_options ().filters };

  return (RolloutOptions){ .trials = usual.trials,
                           .seed = (guint32) usual.seed,
                           .cubeful = usual.cubeful,
                           .variance_reduction = usual.variance_reduction,
                           .stratified = usual.stratified,
                           .truncation = 10,
                           .cubeless_truncation_plies = usual.truncation_plies,
                           .cubeful_truncation_plies = usual.truncation_plies,
                           .min_trials = usual.min_trials,
                           .stop_margin = 2.33F,
                           .players = { player, player } };
}

void
settings_init (Settings *settings)
{
  SearchOptions search = default_search_options ();

  *settings = (Settings){
    .evaluation = search,
    .analysis = { search, thresholds_default (), true, true, true, { true, true } },
    .rollout = default_rollout (),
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
}

void
search_options_set_level (SearchOptions *options, Level level)
{
  SearchPair pair = search_pair_for_level (level);

  options->level = (int) level;
  options->play.plies = pair.play.plies;
  options->cube.plies = pair.cube.plies;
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
  for (int level = 0; level < lookahead->plies; level++)
    search.filters[level] = filters->of_depth[lookahead->plies - 1][level];
  return search;
}

SearchPair
search_options_pair (const SearchOptions *options)
{
  SearchPair of_level = search_pair_for_level ((Level) options->level);

  return (SearchPair){ search_for (of_level.play, &options->play, &options->filters),
                       search_for (of_level.cube, &options->cube, &options->filters) };
}

AnalysisSettings
settings_for_analysis (const Settings *settings)
{
  const AnalysisOptions *options = &settings->analysis;
  AnalysisSettings analysis = analysis_settings_for (search_options_pair (&options->search));

  analysis.thresholds = options->thresholds;
  analysis.plays = options->plays;
  analysis.cube = options->cube;
  analysis.luck = options->luck;
  analysis.sides[0] = options->sides[0];
  analysis.sides[1] = options->sides[1];
  return analysis;
}

static const MoveFilter *
rollout_filters (const RolloutPlayer *player)
{
  return player->filters.of_depth[MAX (player->play_plies, 1) - 1];
}

static bool
same_filters (const MoveFilter *a, const MoveFilter *b, int count)
{
  for (int i = 0; i < count; i++)
    if (a[i].accept != b[i].accept || a[i].extra != b[i].extra || a[i].threshold != b[i].threshold)
      return false;
  return true;
}

gboolean
settings_for_rollout (const Settings *settings, RolloutSettings *rollout, GError **error)
{
  const RolloutOptions *options = &settings->rollout;
  const RolloutPlayer *players = options->players;

  if (players[0].play_plies != players[1].play_plies
      || players[0].cube_plies != players[1].cube_plies
      || !same_filters (rollout_filters (&players[0]), rollout_filters (&players[1]),
                        players[0].play_plies))
    return error_set (error, TABLA_ERROR_UNSUPPORTED,
                      "both players must have the same settings in a rollout (see `show rollout')");

  *rollout = rollout_settings_default ();
  rollout->trials = options->trials;
  rollout->min_trials = options->min_trials;
  rollout->truncation = options->truncate ? options->truncation : 0;
  rollout->seed = options->seed;
  rollout->cubeful = options->cubeful;
  rollout->variance_reduction = options->variance_reduction;
  rollout->stratified = options->stratified;
  rollout->play_plies = players[0].play_plies;
  rollout->cube_plies = players[0].cube_plies;
  rollout->play_filters = rollout_filters (&players[0]);
  rollout->truncation_plies
      = options->cubeful ? options->cubeful_truncation_plies : options->cubeless_truncation_plies;
  rollout->stop_margin = options->stop_early ? options->stop_margin : 0;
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
