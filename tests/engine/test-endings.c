#include <criterion/criterion.h>

#include "engine/bearoff.h"
#include "engine/outcomes.h"
#include "rules/movegen.h"
#include "support/boards.h"

static Chances
looked_up (const char *mover, const char *other)
{
  Board board = board_of_points (mover, other);

  cr_assert (bearoff_covers (&board));
  return bearoff_chances (&board);
}

Test (endings, last_rolls_have_their_known_odds)
{
  cr_assert_float_eq (looked_up ("6", "1").win, 27.0 / 36, 1e-4);
  cr_assert_float_eq (looked_up ("5 2", "1").win, 19.0 / 36, 1e-4);
  cr_assert_float_eq (looked_up ("2x2", "1").win, 26.0 / 36, 1e-4);
  cr_assert_float_eq (looked_up ("1x4", "1x4").win, 31.0 / 36, 1e-4);
  cr_assert_eq (looked_up ("1x2", "1").win, 1);
  cr_assert_eq (looked_up ("1x5", "1").win, 0);
}

Test (endings, long_bear_offs_have_gammon_chances)
{
  /* Four rolls against four: lost only to more doubles. */
  cr_assert_float_eq (looked_up ("1x8", "1x8").win, 0.7455, 1e-3);
  /* Seventeen rolls bear a checker off the 6 point. */
  cr_assert_float_eq (looked_up ("6x15", "1").lose_gammon, 19.0 / 36, 1e-4);
  cr_assert_eq (looked_up ("1", "6x15").win_gammon, 1);
  cr_assert_eq (looked_up ("1", "6x14").win_gammon, 0);
}

/* The figures are from solutions of both sides' plays together. Played for the fewest rolls, they
   would be 0.6193, 0.6459 and 0.6831. */
Test (endings, a_long_bear_off_allows_for_playing_to_the_race)
{
  cr_assert_float_eq (looked_up ("5x2 4x2 3x4 2x3 1x2", "6x2 5x3 4x2 3x3").win, 0.6167, 5e-4);
  cr_assert_float_eq (looked_up ("6x3 4x3 2x2 1x2", "6x3 5x3 3 2 1").win, 0.6446, 5e-4);
  cr_assert_float_eq (looked_up ("5x2 4x2 3x2 2x2 1", "6x2 5x2 4x2 3").win, 0.6793, 1e-3);
}

Test (endings, the_cube_is_worth_what_the_books_say)
{
  float equities[BEAROFF_EQUITIES];
  /* Jacoby's paradox: if he misses, the other side's cube is worth having. */
  Board board = board_of_points ("5 2", "4 1");

  cr_assert (bearoff_money_equities (&board, equities));
  cr_assert_float_eq (equities[BEAROFF_UNAVAILABLE], (19.0 - 17) / 36, 1e-4);
  cr_assert_float_eq (equities[BEAROFF_OWNED], (19 - 17 * 22.0 / 36) / 36, 1e-4);
  board = board_of_points ("1x7", "1");
  cr_assert_not (bearoff_money_equities (&board, equities));
}

Test (endings, backgammon_races_are_counted)
{
  Chances guess = { 0.1F, 0, 0, 0.5F, 0.1F };
  Board board = board_of_points ("22 13 6x13", "1");
  Board stuck = board_of_points ("23 6x14", "1");

  /* Only 21 fails to leave from the 22; from the 23, so do 31 and 11. */
  cr_assert_float_eq (outcomes_constrain (&board, guess).lose_backgammon, 2.0 / 36, 1e-4);
  cr_assert_float_eq (outcomes_constrain (&stuck, guess).lose_backgammon, 5.0 / 36, 1e-4);
  cr_assert_eq (outcomes_constrain (&board, guess).lose_gammon, 1);
  cr_assert_eq (outcomes_constrain (&board, guess).win, 0);
}

/* Plays to the end by a rule of thumb: get home, then take checkers off. */
static int
race_to_the_end (Board board, GRand *random)
{
  static PlayList list;
  int sign = 1;

  for (; !board_result (&board); sign = -sign)
    {
      Board best = board_swapped (&board);
      int least = G_MAXINT;

      movegen_list (&board, dice_at_random (random), &list);
      for (int i = 0; i < list.count; i++)
        {
          Board after = board_after (&board, &list.plays[i]);
          int cost = -after.other.on[OFF];

          for (int point = HOME_POINTS + 1; point <= BAR; point++)
            cost += after.other.on[point] * (point + (point > 18) * 100);
          best = cost < least ? after : best;
          least = MIN (least, cost);
        }
      board = best;
    }
  return sign * board_result (&board);
}

Test (endings, what_is_called_impossible_never_happens)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  int settled = 0;

  for (int i = 0; i < 20000; i++)
    {
      Board board = board_at_random (random);

      if (board_has_contact (&board))
        continue;

      Chances chances = outcomes_constrain (&board, (Chances){ 0.5F, 0.2F, 0.1F, 0.2F, 0.1F });
      int result = race_to_the_end (board, random);

      settled += chances.win == 0 || chances.win == 1;
      cr_assert (result > 0 ? chances.win > 0 : chances.win < 1);
      cr_assert (result > 1 ? chances.win_gammon > 0 : chances.win_gammon < 1);
      cr_assert (result < -1 ? chances.lose_gammon > 0 : chances.lose_gammon < 1);
    }
  cr_assert_gt (settled, 100);
}

/* By the rules alone: the best chance that the side on roll has a checker off within ROLLS. */
static double
chance_to_save (const Board *board, int rolls)
{
  double sum = 0;

  if (board->mover.on[OFF] > 0 || rolls == 0)
    return board->mover.on[OFF] > 0;

  g_autofree PlayList *list = g_new (PlayList, 1);

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      double best = 0;

      movegen_list (board, ROLLS[roll], list);
      for (int i = 0; i < list->count && best < 1; i++)
        {
          Board after = board_after (board, &list->plays[i]);
          double chance = chance_to_save (&(Board){ after.other, after.mover }, rolls - 1);

          best = MAX (best, chance);
        }
      sum += dice_ways (ROLLS[roll]) * best;
    }
  return sum / ALL_ROLLS;
}

/* Stacked on a few points, with some stragglers. */
static Side
side_saving_gammon (GRand *random, int stragglers, int furthest)
{
  int points[] = { g_rand_int_range (random, 1, 4), g_rand_int_range (random, 1, 7),
                   g_rand_int_range (random, 1, 7) };
  Side side = { 0 };

  for (int i = 0; i < CHECKERS; i++)
    side.on[i < stragglers ? g_rand_int_range (random, 7, furthest + 1)
                           : points[i < 7 ? g_rand_int_range (random, 0, 3) : 0]]++;
  return side;
}

Test (endings, saving_the_gammon_is_counted)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  double errors = 0;

  for (int i = 0; i < 600; i++)
    {
      /* The winner needs one roll, or two unless he rolls doubles. */
      bool two_rolls = i % 10 == 0;
      Board board = board_of_points ("1", two_rolls ? "1x4" : "1");

      board.mover = side_saving_gammon (random, 1 + i % 3, two_rolls ? 12 : 8 + (i % 3 == 0) * 6);

      double saved = two_rolls ? (chance_to_save (&board, 1) + 5 * chance_to_save (&board, 2)) / 6
                               : chance_to_save (&board, 1);
      Chances chances = outcomes_constrain (&board, (Chances){ 0, 0, 0, 0.5F, 0 });

      cr_assert_float_eq (chances.lose_gammon, 1 - saved, two_rolls ? 0.02 : 1e-4, "case %d", i);
      errors += two_rolls * ABS (chances.lose_gammon - (1 - saved));
    }
  cr_assert_lt (errors / 60, 0.001);
}
