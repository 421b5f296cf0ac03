#include <criterion/criterion.h>

#include "engine/bearoff.h"
#include "ids/gnubg_id.h"
#include "rules/movegen.h"
#include "support/boards.h"
#include "support/engine.h"

#define PLAY(plays, i) (&g_array_index (plays, RankedPlay, i))

static void
expect_best (Position position, Dice dice, const char *after)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 1 << 20);
  SearchSettings settings = search_settings_for_plies (2);

  position.dice = dice;

  Play play = search_best_play (searcher, &position, &settings);
  Board reached = board_after (&position.board, &play);
  Board expected = board_of_points (after, "1");

  cr_assert_arr_eq (&reached.other, &expected.mover, sizeof (Side), "%s", after);
}

Test (search, knows_the_opening_rolls)
{
  Position start = position_of_points (START_POINTS, START_POINTS, 0);

  expect_best (start, (Dice){ 3, 1 }, "24x2 13x5 8x2 6x4 5x2");
  expect_best (start, (Dice){ 6, 1 }, "24x2 13x4 8x2 7x2 6x5");
  expect_best (start, (Dice){ 4, 2 }, "24x2 13x5 8x2 6x4 4x2");
  expect_best (start, (Dice){ 6, 5 }, "24 13x6 8x3 6x5");
}

Test (search, bears_off_when_nothing_is_at_stake)
{
  expect_best (position_of_points ("6 5 4 3 2 1", "1", 0), (Dice){ 2, 1 }, "6 5 4 3");
}

static Position
random_position (GRand *random)
{
  Position position = position_of_points ("1", "1", g_rand_int_range (random, 0, 3) * 3);

  position.board = board_at_random (random);
  position.dice = dice_at_random (random);
  position.turn = g_rand_boolean (random);
  return position;
}

Test (search, threads_and_cache_change_nothing)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (Searcher) plain = searcher_for_test (1, 0);
  g_autoptr (Searcher) crowded = searcher_for_test (3, 1 << 20);
  SearchSettings settings = search_settings_for_plies (2);

  settings.filters[1].extra = 1;
  for (int i = 0; i < 6; i++)
    {
      Position position = random_position (random);
      g_autoptr (GArray) expected = search_plays (plain, &position, &settings, NULL);
      g_autoptr (GArray) plays = search_plays (crowded, &position, &settings, NULL);

      cr_assert_eq (plays->len, expected->len);
      for (guint k = 0; k < plays->len; k++)
        cr_assert_arr_eq (&PLAY (plays, k)->value, &PLAY (expected, k)->value, sizeof (Valuation));
    }
}

Test (search, the_worst_play_is_searched_if_it_was_made_and_is_the_next_cube_decision)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 1 << 20);
  g_autoptr (Searcher) fresh = searcher_for_test (1, 0);
  SearchSettings settings = search_settings_for_plies (2);
  Position position = position_of_points (START_POINTS, START_POINTS, 5);
  Position next = position_of_points (START_POINTS, "24x2 13x5 8x3 6x3 5 3", 5);
  int found = 0;

  position.dice = (Dice){ 3, 1 };
  next.turn = 1;

  g_autoptr (GArray) plays = search_plays (searcher, &position, &settings, &next.board);

  for (guint i = 1; i < plays->len; i++)
    {
      Board after = board_after (&position.board, &PLAY (plays, i)->play);
      Valuation above = PLAY (plays, i - 1)->value;

      cr_assert_geq (above.plies, PLAY (plays, i)->value.plies);
      cr_assert (above.plies > PLAY (plays, i)->value.plies
                 || above.equity >= PLAY (plays, i)->value.equity);
      if (!board_equal (&after, &next.board))
        continue;
      found++;
      cr_assert_eq (PLAY (plays, i)->value.plies, 2);
      cr_assert_eq (PLAY (plays, i)->value.equity,
                    -search_cube (fresh, &next, &settings).value.equity);
    }
  cr_assert_eq (found, 1);
  cr_assert_eq (PLAY (plays, 0)->value.plies, 2);
}

Test (search, chances_are_consistent_everywhere)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (Searcher) searcher = searcher_for_test (1, 1 << 20);

  for (int i = 0; i < 600; i++)
    {
      Position position = random_position (random);
      SearchSettings settings = search_settings_for_plies (i % 4 == 0);
      Chances c = search_cube (searcher, &position, &settings).value.chances;

      cr_assert (0 <= c.win_backgammon && c.win_backgammon <= c.win_gammon
                 && c.win_gammon <= c.win);
      cr_assert (0 <= c.lose_backgammon && c.lose_backgammon <= c.lose_gammon
                 && c.lose_gammon <= 1 - c.win);
      cr_assert (position.board.other.on[OFF] == 0 || c.win_gammon == 0);
      cr_assert (position.board.mover.on[OFF] == 0 || c.lose_gammon == 0);
    }
}

Test (search, agrees_with_the_exact_cubeful_table)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 0);
  Position position = position_of_points ("6 4 2 1", "5 3x2 1", 0);
  float exact[BEAROFF_EQUITIES];

  cr_assert (bearoff_money_equities (&position.board, exact));
  for (int plies = 0; plies <= 3; plies++)
    {
      SearchSettings settings = search_settings_for_plies (plies);
      CubeValuation cube = search_cube (searcher, &position, &settings);

      cr_assert_float_eq (cube.no_double, exact[BEAROFF_CENTRED], 2e-4);
      cr_assert_float_eq (cube.double_take, 2 * exact[BEAROFF_UNAVAILABLE], 2e-4);
    }
}

Test (search, luck_averages_zero)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 1 << 20);
  Position position = position_of_points ("25 13x6 8x3 6x5", "24x2 13x4 8x2 6x3 5x2 4x2", 7);
  float sum = 0;

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      position.dice = ROLLS[roll];
      sum += (float) dice_ways (position.dice) * search_luck (searcher, &position, false, 0);
    }
  cr_assert_float_eq (sum, 0, 1e-4);
  /* The last was 66, which stays on the bar. */
  cr_assert_lt (search_luck (searcher, &position, false, 0), -0.05);
}

Test (search, a_second_look_rolls_out_only_where_it_is_close)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 1 << 20);
  SearchSettings settings = search_settings_for_plies (1);
  Position position = position_of_points (START_POINTS, START_POINTS, 0);

  settings.second_look = true;
  position.dice = (Dice){ 3, 1 };

  g_autoptr (GArray) clear = search_plays (searcher, &position, &settings, NULL);

  position.dice = (Dice){ 4, 3 };

  g_autoptr (GArray) close = search_plays (searcher, &position, &settings, NULL);

  cr_assert_eq (PLAY (clear, 0)->value.trials, 0);
  cr_assert_geq (PLAY (close, 0)->value.trials, 36);
  cr_assert_geq (PLAY (close, 1)->value.trials, 36);
  cr_assert_gt (PLAY (close, 1)->value.error, 0);
  cr_assert_eq (PLAY (close, close->len - 1)->value.trials, 0);
}

Test (search, a_deep_hint_rolls_out_every_play_near_the_best)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 1 << 20);
  SearchSettings settings = search_settings_for_level (LEVEL_DEEP);
  Position position = position_of_points (START_POINTS, START_POINTS, 0);
  int near = 0;

  settings.for_hint = true;
  position.dice = (Dice){ 2, 1 };

  g_autoptr (GArray) plays = search_plays (searcher, &position, &settings, NULL);

  for (guint i = 0; i < plays->len; i++)
    if (PLAY (plays, 0)->value.equity - PLAY (plays, i)->value.equity < 0.15)
      {
        near++;
        cr_expect_gt (PLAY (plays, i)->value.trials, 0, "play %u", i + 1);
      }
  cr_expect_gt (near, 6, "more than the usual filter lets through");
}

Test (search, a_deep_hint_searches_a_whole_crowd_of_near_plays)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 1 << 20);
  SearchSettings settings = search_settings_for_level (LEVEL_DEEP);
  Position position = position_of_points (START_POINTS, START_POINTS, 0);
  int near = 0;

  cr_assert (position_id_parse ("z4CxgwHDcXCAEw", &position.board, NULL));
  settings.for_hint = true;
  position.dice = (Dice){ 1, 1 };

  g_autoptr (GArray) plays = search_plays (searcher, &position, &settings, NULL);

  for (guint i = 0; i < plays->len; i++)
    if (PLAY (plays, 0)->value.equity - PLAY (plays, i)->value.equity < 0.1)
      {
        const Valuation *value = &PLAY (plays, i)->value;

        near++;
        cr_expect (value->trials > 0 || value->plies == 2, "play %u", i + 1);
      }
  cr_expect_gt (near, 12, "more than are rolled out");
}

Test (search, refuses_a_match_that_is_over_or_too_long)
{
  Position position = position_of_points ("1", "1", MAX_MATCH_LENGTH);

  cr_assert (search_accepts (&position, NULL));
  position.stakes.score[1] = MAX_MATCH_LENGTH;
  cr_assert_not (search_accepts (&position, NULL));
  position.stakes.match_length++;
  cr_assert_not (search_accepts (&position, NULL));
}

Test (search, a_review_spares_the_last_ply_only_where_the_play_made_was_plainly_right)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 1 << 20);
  SearchSettings settings = search_settings_for_level (LEVEL_NORMAL);
  Position position = position_of_points (START_POINTS, START_POINTS, 0);
  Board right = board_of_points (START_POINTS, "24x2 13x5 8x2 6x4 5x2");
  Board wrong = board_of_points (START_POINTS, "24 23 13x4 10 8x3 6x5");

  position.dice = (Dice){ 3, 1 };

  g_autoptr (GArray) spared = search_plays (searcher, &position, &settings, &right);
  g_autoptr (GArray) searched = search_plays (searcher, &position, &settings, &wrong);

  cr_assert_eq (PLAY (spared, 0)->value.plies, 1);
  cr_assert_eq (PLAY (searched, 0)->value.plies, 2);
  cr_assert_eq (PLAY (searched, 1)->value.plies, 2);
  cr_assert_eq (search_cube_not_turned (searcher, &position, &settings).value.plies, 1);
  position.board = board_of_points ("6x4 5x4 4x4 8x3", "6x4 5x4 4x2 8x3 9x2");
  cr_assert_eq (search_cube_not_turned (searcher, &position, &settings).value.plies, 2);
}

Test (search, the_rolls_average_to_the_next_ply)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 1 << 20);
  Position position = position_of_points ("24 13x6 8x3 6x5", "24x2 13x4 8x2 6x3 5x2 4x2", 7);

  for (int plies = 0; plies < 2; plies++)
    {
      SearchSettings settings = search_settings_for_plies (plies);
      RankedPlay rolls[DISTINCT_ROLLS];
      float sum = 0;

      search_rolls (searcher, &position, &settings, rolls);
      for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
        sum += (float) dice_ways (ROLLS[roll]) * rolls[roll].value.equity;
      settings.plies++;
      cr_assert_float_eq (sum / ALL_ROLLS, search_cube (searcher, &position, &settings).no_double,
                          1e-5);
    }
}

Test (search, after_the_crawford_game_the_trailer_is_told_to_double_at_every_depth)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (Searcher) searcher = searcher_for_test (1, 1 << 20);

  for (int i = 0; i < 60; i++)
    {
      Position position = position_of_points ("1", "1", 7);
      SearchSettings settings = search_settings_for_plies (i % 3);

      position.board = i < 15 ? board_start () : board_at_random (random);
      position.stakes.score[0] = i % 5;
      position.stakes.score[1] = 6;

      CubeValuation cube = search_cube (searcher, &position, &settings);

      cr_assert (cube_should_double (&cube) || cube.no_double > 1, "case %d", i);
    }
}
