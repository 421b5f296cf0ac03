/* Facts, effective pips and market losers, where the answers are known. */
#include <criterion/criterion.h>

#include "rules/stakes.h"
#include "study/facts.h"
#include "study/naming.h"
#include "study/plain.h"
#include "study/race.h"
#include "study/rolls.h"
#include "support/boards.h"
#include "support/engine.h"

Test (studies, shots_are_those_of_the_legal_plays)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 3000; i++)
    {
      const Position position = { .board = board_at_random (random) };
      const RankedPlay none = { 0 };
      PlainView view = plain_view (NULL, &position, &none);
      PlayFacts facts = play_facts (&position.board, &none.play);

      cr_assert_eq (facts.shots, plain_fact (&view, "shots", 0), "board %d", i);
      cr_assert_eq (points_count (facts.exposed), plain_fact (&view, "blots", 0), "board %d", i);
    }
}

/* Walter Trice's figures: 7 pips a roll and one more, and 7 wasted by the best of all boards. */
Test (studies, effective_pips)
{
  Board stacks = board_of_points ("1x6", "1x10");
  Board boards = board_of_points ("6x7 5x5 4x3", "13x2 8x2 6x5 5x3 4x3");

  cr_expect_float_eq (race_effective_pips (&stacks.mover), 22, 0.01);
  cr_expect_float_eq (race_effective_pips (&stacks.other), 36, 0.01);
  cr_expect_float_eq (race_effective_pips (&boards.mover), 79 + 7.07, 0.01);
  cr_expect_float_eq (race_effective_pips (&boards.other), 99 + 7.4, 0.4);
}

/* X is off with 27 rolls. After the other 9, O is off with any roll. */
Test (studies, market_losers_of_a_last_roll)
{
  g_autoptr (Searcher) searcher = searcher_for_test (1, 0);
  Position position = position_of_points ("6", "1", 0);
  Market market = market_of (searcher, &position);

  cr_expect_eq (market.losers, 27 * 36);
  cr_expect_eq (market.no_doubles, 9 * 36);
  cr_expect_eq (market.losers_by_roll[dice_index ((Dice){ 2, 1 })], 0);
}

Test (studies, turns_may_be_written_in_any_usual_way)
{
  static const char *const TURNS[]
      = { "31: 8/5 6/5, 42: 8/4 6/4", " 3-1: 8-5, 6-5; 2-4:8-4, 6-4", "13:8/5 6/5\n42: 8/4 6/4" };
  Board made = board_of_points ("24x2 13x5 8x2 6x4 5x2", "24x2 13x5 8x2 6x4 4x2");

  for (size_t i = 0; i < G_N_ELEMENTS (TURNS); i++)
    {
      Position position = position_new (stakes_new (0), 1);

      cr_expect (naming_play_turns (&position, TURNS[i], NULL), "%s", TURNS[i]);
      cr_expect (board_equal (&position.board, &made) && position.turn == 1, "%s", TURNS[i]);
    }
}

Test (studies, keiths_seventh_is_rounded_down)
{
  Board board = board_of_points ("6x2 5 1", "6 5x2");
  RaceCount count = race_keith (&board);

  cr_expect (count.mover == 19 && count.figure == 21 && count.other == 17);
  cr_expect_eq (count.action, RACE_DOUBLE);
}
