#include <criterion/criterion.h>

#include "rules/stakes.h"

Test (stakes, the_crawford_game_comes_once)
{
  Stakes stakes = stakes_new (5);

  stakes_next_game (&stakes, 0, 4);
  cr_expect_eq (stakes_double_breaks (&stakes, 1), RULE_CRAWFORD);
  stakes_next_game (&stakes, 1, 2);
  cr_expect (stakes_post_crawford (&stakes));
  cr_expect_eq (stakes_double_breaks (&stakes, 1), RULE_NONE);
  cr_expect (stakes_cube_is_dead (&stakes, 0) && !stakes_cube_is_dead (&stakes, 1));
  stakes_next_game (&stakes, 1, 2);
  cr_expect_not (stakes.crawford_game);
  stakes_next_game (&stakes, 1, 2);
  cr_expect_eq (stakes_match_winner (&stakes), 1);
}

Test (stakes, the_crawford_rule_can_be_lifted)
{
  Stakes stakes = stakes_new (3);

  stakes.no_crawford_rule = true;
  stakes_next_game (&stakes, 0, 2);
  cr_expect_eq (stakes_double_breaks (&stakes, 1), RULE_NONE);
}

Test (stakes, only_the_owner_redoubles_up_to_the_limit)
{
  Stakes stakes = stakes_new (0);

  stakes.cube_limit = 4;
  stakes_take (&stakes, 1);
  cr_expect_eq (stakes_double_breaks (&stakes, 0), RULE_CUBE_OWNER);
  cr_expect_eq (stakes_double_breaks (&stakes, 1), RULE_NONE);
  stakes_take (&stakes, 0);
  cr_expect_eq (stakes_double_breaks (&stakes, 0), RULE_CUBE_VALUE);
}

Test (stakes, a_beaver_keeps_the_cube_and_is_for_money)
{
  Stakes stakes = stakes_new (0);

  cr_expect_not (stakes_may_beaver (&stakes));
  stakes.beavers = true;
  cr_expect (stakes_may_beaver (&stakes));
  stakes_take (&stakes, 1);
  stakes_raise (&stakes);
  cr_expect (stakes.cube == 4 && stakes.cube_owner == 1);
  stakes.match_length = 9;
  cr_expect_not (stakes_may_beaver (&stakes));
}

Test (stakes, under_the_jacoby_rule_gammons_need_a_turned_cube)
{
  Stakes stakes = stakes_new (0);

  cr_expect_eq (stakes_points (&stakes, 3), 3);
  stakes.jacoby = true;
  cr_expect_eq (stakes_points (&stakes, 3), 1);
  stakes_take (&stakes, 0);
  cr_expect_eq (stakes_points (&stakes, 3), 6);
}

Test (stakes, neither_cube_nor_score_overflows)
{
  Stakes stakes = stakes_new (0);

  for (int i = 0; i < 40; i++)
    stakes_raise (&stakes);
  cr_expect_eq (stakes.cube, MAX_CUBE);
  stakes_next_game (&stakes, 0, G_MAXINT);
  stakes_next_game (&stakes, 0, G_MAXINT);
  cr_expect_eq (stakes.score[0], G_MAXINT);
}

Test (position, each_side_keeps_its_checkers_as_the_turn_passes)
{
  Position position = position_new (stakes_new (7), 0);

  position.stakes.score[0] = 3;
  position.dice = dice_of (6, 5);
  position_play (&position, &(Play){ { { 24, 18 }, { 18, 13 } }, 2, 0 });
  cr_expect (position.turn == 1 && position.dice.high == 0);
  cr_expect_eq (position_side (&position, 0)->on[13], 6);
  position_set_turn (&position, 0);
  cr_expect_eq (position.board.mover.on[13], 6);
  position_swap_sides (&position);
  cr_expect (position_side (&position, 1)->on[13] == 6 && position.stakes.score[1] == 3);
}
