#include <criterion/criterion.h>

#include "engine/cube_head.h"
#include "engine/payoff.h"
#include "rules/stakes.h"

static const Chances NO_GAMMONS = { 0.5F, 0, 0, 0, 0 };

static Stakes
needing (int away, int other_away)
{
  Stakes stakes = stakes_new (MAX_MATCH_LENGTH);

  stakes.score[0] = MAX_MATCH_LENGTH - away;
  stakes.score[1] = MAX_MATCH_LENGTH - other_away;
  return stakes;
}

Test (cube, money_has_the_classic_window)
{
  g_autoptr (Met) met = met_new_default ();
  Stakes stakes = stakes_new (0);
  MarketWindow window = payoff_market_window (met, &stakes, 0, NO_GAMMONS);

  cr_assert_float_eq (window.take_dead, 0.25, 1e-6);
  cr_assert_float_eq (window.take_live, 0.2, 1e-6);
  cr_assert_float_eq (window.double_dead, 0.5, 1e-6);
  cr_assert_float_eq (window.cash_dead, 0.75, 1e-6);
  cr_assert_float_eq (window.cash_live, 0.8, 1e-6);
  cr_assert_float_eq (payoff_gammon_values (met, &stakes, 1).gammon, 0.5, 1e-6);
  cr_assert_eq (payoff_of_result (met, &stakes, 0, -3), -3);
  stakes.jacoby = true;
  cr_assert_eq (payoff_of_result (met, &stakes, 0, -3), -1);
}

Test (cube, match_scores_have_their_known_points)
{
  g_autoptr (Met) met = met_new_default ();
  Stakes two_all = needing (2, 2);
  Stakes double_match_point = needing (1, 1);
  Stakes gammon_go = needing (2, 1);

  gammon_go.crawford_game = true;
  cr_assert_float_eq (payoff_market_window (met, &two_all, 0, NO_GAMMONS).take_live, 0.3226, 1e-3);
  cr_assert_eq (payoff_gammon_values (met, &double_match_point, 0).gammon, 0);
  cr_assert_float_eq (payoff_gammon_values (met, &gammon_go, 0).gammon, 1, 1e-6);
  cr_assert_eq (payoff_gammon_values (met, &gammon_go, 1).gammon, 0);
  cr_assert_float_eq (payoff_equity_to_mwc (met, &gammon_go, 0, 1), 0.5, 1e-6);
  cr_assert_float_eq (payoff_mwc_to_equity (met, &gammon_go, 1, 0.75F), 0, 1e-6);
}

/* With heads of zeros, which leave the plain blend. */
static CubeValuation
estimated (const Met *met, Stakes stakes, Chances chances)
{
  g_autoptr (Network) network = network_new ((NetworkShape){ 128, 32, 32, 1, 128 });
  Board board = board_start ();
  CubeEquities equities;
  Ladder ladder;
  CubeView view;

  ladder_init (&ladder, met, &stakes, true);
  cube_view_init (&view, &ladder, 0, chances, cube_states_of_decision (&ladder, 0));
  cube_estimate ((CubeModel){ network, &KERNEL_PORTABLE }, &view, &board,
                 &(Estimate){ .chances = chances }, cube_states_of_decision (&ladder, 0),
                 &equities);
  return cube_valuation (&ladder, 0, chances, &equities);
}

static CubeAction
action (const Met *met, Stakes stakes, Chances chances)
{
  CubeValuation cube = estimated (met, stakes, chances);

  return cube_action (&cube);
}

Test (cube, actions_follow_the_chances)
{
  g_autoptr (Met) met = met_new_default ();
  Stakes money = stakes_new (0);
  Chances crushing = { 0.95F, 0.7F, 0, 0, 0 };

  cr_assert_eq (action (met, money, (Chances){ .win = 0.6F }), CUBE_NO_DOUBLE);
  cr_assert_eq (action (met, money, (Chances){ .win = 0.75F }), CUBE_DOUBLE_TAKE);
  cr_assert_eq (action (met, money, (Chances){ .win = 0.82F }), CUBE_DOUBLE_PASS);
  cr_assert_eq (action (met, money, crushing), CUBE_TOO_GOOD);
  money.jacoby = money.beavers = true;
  cr_assert_eq (action (met, money, crushing), CUBE_DOUBLE_PASS);
  cr_assert (estimated (met, money, (Chances){ .win = 0.4F }).beaver);
}

Test (cube, after_the_crawford_game_the_trailer_doubles_and_the_leader_may_drop_free)
{
  g_autoptr (Met) met = met_new_default ();
  Stakes crawford = needing (2, 1);

  crawford.crawford_game = true;
  cr_assert_not (estimated (met, crawford, NO_GAMMONS).available);
  cr_assert_not (estimated (met, needing (1, 2), NO_GAMMONS).available);
  cr_assert_eq (action (met, needing (2, 1), (Chances){ .win = 0.47F }), CUBE_DOUBLE_TAKE);
  cr_assert_eq (action (met, needing (2, 1), (Chances){ .win = 0.53F }), CUBE_DOUBLE_PASS);
  cr_assert_eq (action (met, needing (3, 1), (Chances){ .win = 0.7F }), CUBE_DOUBLE_TAKE);
}

Test (cube, equity_rises_with_the_chances_at_every_score)
{
  g_autoptr (Met) met = met_new_default ();

  for (int away = 1; away <= MAX_MATCH_LENGTH; away += 1 + away / 6)
    for (int other = MAX_MATCH_LENGTH; other >= 1; other -= 1 + other / 6)
      for (int cube = 1; cube <= 64; cube *= 4)
        {
          Stakes stakes = needing (away, other);
          float last = -G_MAXFLOAT;

          stakes.cube = cube;
          stakes.cube_owner = cube == 1 ? CUBE_CENTRED : (away + other) % 2;
          for (int step = 0; step <= 10; step++)
            {
              float equity
                  = estimated (met, stakes, (Chances){ .win = (float) step / 10 }).value.equity;

              cr_assert (equity >= last - 1e-4F && ABS (equity) < 1.001F, "%d-%d, cube %d, %d: %f",
                         away, other, cube, step, equity);
              last = equity;
            }
        }
}
