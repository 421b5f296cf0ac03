#include <criterion/criterion.h>
#include <math.h>

#include "analysis/season/dice.h"

/* One roll in CHEAT_EVERY, unless that is 0, is made a double. */
static DiceTally
tally_of (GRand *random, int rolls, int cheat_every)
{
  DiceTally tally = { 0 };

  for (int i = 1; i <= rolls; i++)
    {
      Roll roll
          = { .dice = dice_of (g_rand_int_range (random, 1, 7), g_rand_int_range (random, 1, 7)),
              .luck.emg = NAN,
              .closed_points = 3 };

      if (cheat_every > 0 && i % cheat_every == 0)
        roll.dice.low = roll.dice.high;
      roll.entered = roll.dice.low <= 3;
      dice_tally_add (&tally, &roll);
    }
  dice_tally_finish (&tally);
  return tally;
}

Test (dice, seldom_accuses_fair_dice_and_its_p_values_are_even)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int accused = 0;
  int low_spread = 0;
  int low_pips = 0;

  for (int player = 0; player < 400; player++)
    {
      DiceTally tally = tally_of (random, 500, 0);

      accused += tally.verdict == DICE_UNUSUAL;
      low_spread += tally.spread_p_value < 0.25;
      low_pips += tally.pips.p_value < 0.25;
    }
  cr_expect_leq (accused, 8);
  cr_expect (low_spread > 75 && low_spread < 125, "%d", low_spread);
  cr_expect (low_pips > 75 && low_pips < 125, "%d", low_pips);
}

Test (dice, catches_extra_doubles_once_there_are_enough_rolls)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  DiceTally many = tally_of (random, 3600, 20);

  cr_expect_eq (many.verdict, DICE_UNUSUAL);
  cr_expect_float_eq (many.doubles.expected, 600, 1e-6);
  cr_expect_float_eq (many.entries_against[3].expected, 2700, 1e-6);
  cr_expect_eq (tally_of (random, 100, 2).verdict, DICE_TOO_FEW);
}

Test (dice, leaves_out_opening_rolls_and_closed_boards)
{
  DiceTally tally = { 0 };

  dice_tally_add (&tally, &(Roll){ .dice = { 3, 1 }, .opening = true, .closed_points = -1 });
  dice_tally_add (&tally, &(Roll){ .dice = { 3, 3 }, .closed_points = 6 });
  cr_expect_eq (tally.rolls, 1);
  cr_expect_float_eq (tally.pips.observed, 12, 1e-9);
  cr_expect_eq (tally.entries.cases, 0);
}
