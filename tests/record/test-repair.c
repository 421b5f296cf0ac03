#include <criterion/criterion.h>

#include "report/check.h"
#include "support/transcript.h"

/* The first error's likeliest repair. */
static void
expect_repair (const char *sketch, const char *sentence, bool certain)
{
  g_autoptr (Record) record = transcript_read (sketch);
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (GPtrArray) all = repairs_suggest (record, replay);
  const Suggestions *suggestions = g_ptr_array_index (all, 0);

  cr_assert_not_null (suggestions, "no repair for:\n%s", sketch);

  g_autofree char *said = repair_sentence (&(Check){ .record = record }, &suggestions->repairs[0],
                                           replay_finding (replay, 0));

  cr_expect_str_eq (said, sentence, "%s", said);
  cr_expect_eq (suggestions->certain, certain, "%s", sentence);
}

Test (repair, later_plays_tell_a_wrong_die_from_a_wrong_step)
{
#define SLIP MATCH (3) OPENING "  2) 65: 24/18 13/9|21: 13/10\n"
  expect_repair (SLIP "  3) 21: 9/6|21: 10/7\n  4) 62: bar/23 8/2\n",
                 "with 64 for 65 the game is legal to its end", true);
  expect_repair (SLIP "  3) 33: 8/5(3) 18/15\n", "with 13/8 for 13/9 the game is legal to its end",
                 true);
  expect_repair (SLIP, "with 64 for 65 the game is legal to its end", false);
}

Test (repair, the_slip_may_lie_turns_before_the_error)
{
  expect_repair (MATCH (3) "  1) 43: 13/9 6/3|21: 13/10\n  2) 65: 24/13|21: 13/10\n  3) 21: 5/4 "
                           "9/7|21: 13/10\n  4) 21: 4/2 7/6\n",
                 "with 8/5 for 6/3 at move 1 of Ann (line 4) the game is legal to its end", false);
}

Test (repair, what_was_left_out_is_put_in)
{
#define REST "  3) 11: 9/8 9/8 8/7 8/7\n"
  expect_repair (MATCH (3) OPENING "  2) 44: 13/9 24/20(2)|21: 13/10\n" REST,
                 "with 13/9 added the game is legal to its end", true);
  expect_repair (MATCH (3) OPENING "  2)|21: 13/10\n  3) 11: 11/10 9/8 8/7 8/7\n",
                 "with 42: 13/11 13/9 added for Ann the game is legal to its end", false);
}

Test (repair, numbers)
{
  expect_repair (MATCH (7) OPENING "  2)  Doubles => 4| Takes\n      Wins 2 points\n",
                 "with 2 for 4 the cube is right", true);
  expect_repair (MATCH (7) GAMMON "      Wins 3 points\n" GAME (2, 2, 0),
                 "with 2 for 3 the score adds up", true);
  expect_repair (MATCH (7) PASSED GAME (2, 3, 0) PASSED GAME (3, 2, 0),
                 "with 1-0 for 3-0 the score adds up", true);
  expect_repair (MATCH (7) OPENING "      Wins 1 point\n" GAME (2, 2, 0) PASSED GAME (3, 3, 0),
                 "with 2 for 1 as the result of game 1 (line 5) the score adds up", true);
}

Test (repair, a_play_that_is_stood_by_is_not_respelt)
{
  g_autoptr (Record) record
      = transcript_read (MATCH (3) OPENING "  2) 21: 13/11 24/23|21: 13/10\n  3) 21: 10/7\n");
  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (GPtrArray) all = repairs_suggest_keeping_steps (record, replay);
  const Suggestions *suggestions = g_ptr_array_index (all, 0);

  cr_assert_not_null (suggestions);
  for (int i = 0; i < suggestions->count; i++)
    cr_expect_lt (suggestions->repairs[i].action, replay_finding (replay, 0)->action);
}
