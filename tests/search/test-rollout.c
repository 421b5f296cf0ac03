#include <criterion/criterion.h>

#include "engine/bearoff.h"
#include "search/rollout.h"
#include "support/engine.h"

static RolloutSettings
settings_for (int trials)
{
  RolloutSettings settings = rollout_settings_default ();

  settings.trials = trials;
  settings.stop_margin = 0;
  return settings;
}

static CubeRollout
roll_out (const Position *position, const RolloutSettings *settings, int threads)
{
  g_autoptr (Searcher) searcher = searcher_for_test (threads, 1 << 18);

  return rollout_cube (searcher, position, settings);
}

Test (rollout, finds_the_exact_equities_and_luck_is_all_of_its_error)
{
  Position position = position_of_points ("6 5 4 2 1", "6 5 3x2 1", 0);
  RolloutSettings settings = settings_for (1296);
  float exact[BEAROFF_EQUITIES];

  cr_assert (bearoff_money_equities (&position.board, exact));
  settings.variance_reduction = false;
  settings.cube_plies = 0;

  CubeRollout raw = roll_out (&position, &settings, 1);

  cr_assert_gt (raw.cube.no_double_error, 0.01);
  cr_assert_float_eq (raw.cube.no_double, exact[BEAROFF_CENTRED], 3 * raw.cube.no_double_error);
  cr_assert_float_eq (raw.cube.double_take, 2 * exact[BEAROFF_UNAVAILABLE],
                      3 * raw.cube.double_take_error);
  settings = settings_for (36);

  CubeRollout reduced = roll_out (&position, &settings, 1);

  cr_assert_float_eq (reduced.cube.no_double, exact[BEAROFF_CENTRED], 1e-3);
  cr_assert_float_eq (reduced.cube.double_take, 2 * exact[BEAROFF_UNAVAILABLE], 1e-3);
}

Test (rollout, a_match_ending_agrees_with_a_search_to_the_end)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 0);
  Position position = position_of_points ("3 2 1x2", "4 2", 7);
  SearchSettings deep = search_settings_for_plies (4);
  RolloutSettings settings = settings_for (1296);

  position.stakes.score[0] = 3;
  position.stakes.score[1] = 1;

  CubeValuation searched = search_cube (searcher, &position, &deep);
  CubeRollout rolled = roll_out (&position, &settings, 1);

  cr_assert_float_eq (rolled.cube.no_double, searched.no_double, 0.01);
  cr_assert_float_eq (rolled.cube.double_take, searched.double_take, 0.02);
}

Test (rollout, first_rolls_come_evenly)
{
  Position position = position_of_points ("6", "1", 1);
  RolloutSettings settings = settings_for (36);

  position.board.mover.on[6] = 0;
  position.board.mover.on[7] = 1;
  settings.variance_reduction = false;
  /* 23 rolls take a checker off from the 7. */
  cr_assert_float_eq (roll_out (&position, &settings, 1).cube.value.chances.win, 23.0 / 36, 1e-6);
}

Test (rollout, a_seed_gives_one_result_on_any_threads)
{
  Position position = position_of_points (START_POINTS, START_POINTS, 3);
  RolloutSettings settings = settings_for (10);

  settings.truncation = 5;

  CubeRollout one = roll_out (&position, &settings, 1);
  CubeRollout three = roll_out (&position, &settings, 3);

  cr_assert_arr_eq (&one.cube.value, &three.cube.value, sizeof (Valuation));
  cr_assert_arr_eq (&one.taken, &three.taken, sizeof (Valuation));
  settings.seed++;
  cr_assert_neq (roll_out (&position, &settings, 1).cube.no_double, one.cube.no_double);
}

Test (rollout, stops_once_the_best_play_is_clear)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 1 << 18);
  Position position = position_of_points (START_POINTS, START_POINTS, 0);
  SearchSettings search = search_settings_for_plies (0);
  RolloutSettings settings = rollout_settings_default ();

  position.dice = (Dice){ 3, 1 };
  settings.min_trials = 36;
  settings.truncation = 2;

  g_autoptr (GArray) plays = search_plays (searcher, &position, &search, NULL);
  RankedPlay best = g_array_index (plays, RankedPlay, 0);
  RankedPlay rivals[] = { g_array_index (plays, RankedPlay, 3), best };

  rollout_plays (searcher, &position, &settings, rivals, 2);
  cr_assert_arr_eq (&rivals[0].play, &best.play, sizeof (Play));
  cr_assert_eq (rivals[0].value.trials, 36);
  cr_assert_float_eq (rivals[0].value.equity, best.value.equity, 0.05);
}

static void
stop_after_two_rounds (int done, int total G_GNUC_UNUSED, void *stop)
{
  *(int *) stop = done >= 72;
}

Test (rollout, an_interrupt_keeps_the_trials_so_far)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 0);
  Position position = position_of_points ("8 6x3 5x3", "9 6x3 4x3", 0);
  RolloutSettings settings = settings_for (72);
  CubeRollout whole = roll_out (&position, &settings, 1);
  int stop = 0;

  settings.trials = 1296;
  settings.progress = stop_after_two_rounds;
  settings.progress_data = &stop;
  searcher_watch (searcher, &stop);

  CubeRollout cut = rollout_cube (searcher, &position, &settings);

  cr_assert_arr_eq (&cut.cube.value, &whole.cube.value, sizeof (Valuation));
}

Test (rollout, an_opening_roll_is_never_a_double)
{
  Position position = position_of_points ("7", "1", 1);
  RolloutSettings settings = settings_for (30);

  settings.opening = true;
  /* Of the 23 rolls that take a checker off from the 7, five are doubles. */
  for (int i = 0; i < 2; i++, settings.variance_reduction = false)
    cr_assert_float_eq (roll_out (&position, &settings, 1).cube.value.chances.win, 18.0 / 30, 1e-4);
}

Test (rollout, stops_at_a_standard_error)
{
  Position position = position_of_points ("6 5 4 2 1", "6 5 3x2 1", 1);
  RolloutSettings settings = settings_for (1296);

  settings.variance_reduction = false;
  settings.min_trials = 36;
  settings.stop_error = 0.06F;
  cr_assert_eq (roll_out (&position, &settings, 1).cube.value.trials, 36, "the table knows it");
  settings.table_stop = TABLE_STOP_NEVER;

  Valuation value = roll_out (&position, &settings, 1).cube.value;

  cr_assert (value.trials > 144 && value.trials < 400, "%d", value.trials);
  cr_assert (value.error <= 0.06F && value.error > 0.05F);
}

Test (rollout, a_bear_off_is_played_until_the_table_is_exact)
{
  Position position = position_of_points ("5 4 3x2 2x2 1", "6 5 4x2 3x2", 1);
  RolloutSettings settings = settings_for (36);
  /* From a solution of both sides' plays together. */
  const double exact = 0.7674;

  settings.cubeful = false;
  cr_assert_float_eq (roll_out (&position, &settings, 1).cube.value.chances.win, exact, 2e-4);
  settings.table_stop = TABLE_STOP_ANY;
  cr_assert_gt (roll_out (&position, &settings, 1).cube.value.chances.win, exact + 1e-3);
}

Test (rollout, later_turns_have_their_own_depth)
{
  Position position = position_of_points (START_POINTS, START_POINTS, 1);
  RolloutSettings settings = settings_for (12);
  float equities[3];

  settings.truncation = 8;
  settings.later_play_plies = 1;
  for (int i = 0; i < 3; i++)
    {
      settings.later_turn = (int[]){ 0, 8, 1 }[i];
      equities[i] = roll_out (&position, &settings, 1).cube.no_double;
    }
  cr_assert_eq (equities[0], equities[1]);
  cr_assert_neq (equities[0], equities[2]);
}
