#include "shell/settings/rollout_options.h"

#include "base/error.h"

FilterTable
filter_table_default (void)
{
  FilterTable table = { 0 };

  for (int plies = 1; plies <= MAX_PLIES; plies++)
    {
      SearchSettings usual = search_settings_for_plies (plies);

      for (int level = 0; level < plies; level++)
        table.of_depth[plies - 1][level] = usual.filters[level];
    }
  return table;
}

RolloutOptions
rollout_options_default (void)
{
  RolloutSettings usual = rollout_settings_default ();
  RolloutPlayer player = { usual.play_plies, true, usual.cube_plies, filter_table_default () };

  return (RolloutOptions){ .own = true,
                           .trials = usual.trials,
                           .seed = (guint32) usual.seed,
                           .cubeful = usual.cubeful,
                           .variance_reduction = usual.variance_reduction,
                           .stratified = usual.stratified,
                           .truncation = 10,
                           .cubeless_truncation_plies = usual.truncation_plies,
                           .cubeful_truncation_plies = usual.truncation_plies,
                           .stop_at_exact_bearoff = true,
                           .stop_at_any_bearoff = true,
                           .behind = { .min_trials = usual.min_trials, .limit = 2.33F },
                           .precise = { .min_trials = usual.min_trials, .limit = 0.01F },
                           .players = { player, player },
                           .later_turn = 5,
                           .later_players = { player, player } };
}

static const MoveFilter *
filters_of (const RolloutPlayer *player)
{
  return player->filters.of_depth[MAX (player->play_plies, 1) - 1];
}

static bool
play_alike (const RolloutPlayer players[2])
{
  const MoveFilter *a = filters_of (&players[0]);
  const MoveFilter *b = filters_of (&players[1]);

  for (int i = 0; i < players[0].play_plies; i++)
    if (a[i].accept != b[i].accept || a[i].extra != b[i].extra || a[i].threshold != b[i].threshold)
      return false;
  return players[0].play_plies == players[1].play_plies
         && players[0].cubeful_play == players[1].cubeful_play
         && players[0].cube_plies == players[1].cube_plies;
}

gboolean
rollout_options_check (const RolloutOptions *options, GError **error)
{
  if (play_alike (options->players) && (!options->later || play_alike (options->later_players)))
    return TRUE;
  return error_set (error, TABLA_ERROR_UNSUPPORTED,
                    "both players must have the same settings in a rollout (see `show rollout')");
}

static void
set_players (RolloutSettings *rollout, const RolloutOptions *options)
{
  const RolloutPlayer *later = options->later ? options->later_players : options->players;
  const RolloutPlayer *first = options->later_turn > 0 ? options->players : later;

  rollout->play_plies = first->play_plies;
  rollout->cubeless_play = !first->cubeful_play;
  rollout->cube_plies = first->cube_plies;
  rollout->play_filters = filters_of (first);
  rollout->later_turn = options->later ? options->later_turn : 0;
  rollout->later_play_plies = later->play_plies;
  rollout->later_cubeless_play = !later->cubeful_play;
  rollout->later_cube_plies = later->cube_plies;
  rollout->later_play_filters = filters_of (later);
}

static TableStop
table_stop_of (const RolloutOptions *options)
{
  if (options->cubeful)
    return options->stop_at_exact_bearoff ? TABLE_STOP_EXACT : TABLE_STOP_NEVER;
  return options->stop_at_any_bearoff ? TABLE_STOP_ANY : TABLE_STOP_NEVER;
}

RolloutSettings
rollout_options_settings (const RolloutOptions *options)
{
  RolloutSettings rollout = rollout_settings_default ();
  const EarlyStop *behind = &options->behind;
  const EarlyStop *precise = &options->precise;

  rollout.trials = options->trials;
  rollout.seed = options->seed;
  rollout.cubeful = options->cubeful;
  rollout.variance_reduction = options->variance_reduction;
  rollout.stratified = options->stratified;
  rollout.opening = options->opening;
  rollout.truncation = options->truncate ? options->truncation : 0;
  rollout.truncation_plies
      = options->cubeful ? options->cubeful_truncation_plies : options->cubeless_truncation_plies;
  rollout.table_stop = table_stop_of (options);
  rollout.stop_margin = behind->on ? behind->limit : 0;
  rollout.stop_error = precise->on ? precise->limit : 0;
  rollout.min_trials
      = MAX (behind->on ? behind->min_trials : 1, precise->on ? precise->min_trials : 1);
  set_players (&rollout, options);
  return rollout;
}
