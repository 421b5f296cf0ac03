#include <criterion/criterion.h>

#include "ids/gnubg_id.h"
#include "rules/movegen.h"
#include "rules/verdict.h"
#include "support/boards.h"
#include "support/program.h"

#define START "24x2 13x5 8x3 6x5"

static Verdict
judge (const Board *board, Dice dice, const char *text)
{
  WrittenPlay written;

  if (!notation_parse (text, &written, NULL))
    cr_assert_fail ("%s", text);
  return verdict_of (board, dice, &written);
}

Test (verdict, names_the_rule_and_explains_it)
{
  static const struct
  {
    const char *mover, *other;
    Dice dice;
    const char *play, *rule, *message;
  } CASES[] = {
    { START, START, { 4, 2 }, "9/5 6/8", "backwards", "6/8 moves backwards" },
    { START, START, { 4, 2 }, "10/6 8/6", "no-checker", "10/6 starts on the 10 point" },
    { START, START, { 4, 4 }, "24/20(3) 8/4", "no-checker", "no checker is left" },
    { START, START, { 4, 2 }, "bar/21 8/6", "no-checker", "none is on the bar" },
    { START, START, { 4, 2 }, "13/8 8/6", "wrong-distance", "13/8 moves 5 pips" },
    { START, START, { 4, 2 }, "13/9 8/4", "wrong-distance", "with one 4 and one 2" },
    { START, START, { 2, 2 }, "13/11(5)", "wrong-distance", "more than the four 2s" },
    { START, START, { 4, 1 }, "13/12 8/4", "blocked", "lands on the 12 point" },
    { START, START, { 5, 5 }, "24/14 13/8(2)", "blocked", "must stop on the 19 point" },
    { "24", "5x2 3x2", { 4, 2 }, "24/18", "blocked", "the 22 or the 20 point" },
    { "25 13", "6x2", { 6, 1 }, "13/6", "bar-first", "on the bar" },
    { "25x2", "9", { 6, 1 }, "bar/18", "bar-first", "on the bar" },
    { START, START, { 4, 2 }, "8/4", "dice-unused", "only one die" },
    { START, START, { 4, 2 }, "", "dice-unused", "no checker moves" },
    { START, START, { 3, 3 }, "8/5(2) 6/3", "dice-unused", "4 of the four 3s" },
    { "24", "7x2", { 4, 2 }, "24/22", "larger-die", "it must be the 4" },
    { "9 8 4", "1", { 4, 2 }, "8/6 4/off", "bear-off-early", "on the 9 point" },
    { "5 2x2", "1", { 4, 1 }, "2/off 2/1", "bear-off-higher", "still on the 5 point" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      Board board = board_of_points (CASES[i].mover, CASES[i].other);
      WrittenPlay written;

      cr_assert (notation_parse (CASES[i].play, &written, NULL));

      Verdict verdict = verdict_of (&board, CASES[i].dice, &written);
      g_autofree char *message = verdict_explain (&verdict, &board, CASES[i].dice, &written);

      cr_expect_str_eq (rule_name (verdict.rule), CASES[i].rule, "%s", CASES[i].play);
      expect_contains (message, CASES[i].message);
    }
}

Test (verdict, an_unmarked_play_takes_the_route_without_the_hit)
{
  Board board = board_of_points ("24", "5 1x2");
  Verdict quiet = judge (&board, dice_of (4, 2), "24/18");
  Verdict starred = judge (&board, dice_of (4, 2), "24/18*");
  Verdict spelt_out = judge (&board, dice_of (4, 2), "24/20/18");

  cr_expect_eq (quiet.after.mover.on[BAR], 0);
  cr_assert_eq (quiet.other_reading_count, 1);
  cr_expect_eq (play_hit_points (&quiet.other_readings[0]), POINT (20));
  cr_expect_eq (starred.after.mover.on[BAR], 1);
  cr_expect_eq (spelt_out.after.mover.on[BAR], 1);
  cr_expect_eq (spelt_out.other_reading_count, 0);
}

Test (verdict, the_only_open_route_hits)
{
  Board board = board_of_points ("24", "5 3x2");
  Verdict verdict = judge (&board, dice_of (4, 2), "24/18");

  cr_expect_eq (verdict.rule, RULE_NONE);
  cr_expect_eq (verdict.after.mover.on[BAR], 1);
}

Test (verdict, the_last_checker_may_go_off_with_one_die)
{
  Board board = board_of_points ("4", "22 5");
  Verdict verdict = judge (&board, dice_of (5, 1), "4/off");
  Play found;

  cr_expect_eq (verdict.rule, RULE_NONE);
  cr_expect_eq (verdict.after.mover.on[BAR], 0);
  cr_expect (verdict_find_play (&board, dice_of (5, 1), &verdict.after, &found));
  cr_expect_eq (judge (&board, dice_of (5, 1), "4/3*/off").after.mover.on[BAR], 1);
}

Test (verdict, a_lost_turn_is_legal_only_as_no_move)
{
  Board board = board_of_points ("25 13", "6x2");

  cr_expect_eq (judge (&board, dice_of (6, 6), "").rule, RULE_NONE);
  cr_expect_eq (judge (&board, dice_of (6, 6), "bar/19").rule, RULE_BLOCKED);
}

Test (verdict, keeps_the_board_as_written_where_there_is_one)
{
  Board board = board_of_points ("13x2", "17 20x2");
  Board expected = board_of_points ("25 20x2", "13 8");
  Verdict slip = judge (&board, dice_of (2, 1), "13/8");

  cr_expect (slip.after_is_possible && board_equal (&slip.after, &expected));
  cr_expect_not (judge (&board, dice_of (6, 2), "13/5").after_is_possible);
  cr_expect_not (judge (&board, dice_of (6, 2), "12/4").after_is_possible);
}

static bool
reads_back (const Board *board, Dice dice, const Play *play)
{
  Board after = board_after (board, play);
  Verdict merged = judge (board, dice, notation_write (play).text);
  WrittenPlay steps = notation_of_play (play);
  WrittenPlay reversed = steps;

  for (int i = 0; i < steps.length; i++)
    reversed.steps[i] = steps.steps[steps.length - 1 - i];

  Verdict split = verdict_of (board, dice, &reversed);

  return merged.rule == RULE_NONE && board_equal (&merged.after, &after) && split.rule == RULE_NONE
         && board_equal (&split.after, &after) && split.play.hits == play->hits
         && memcmp (split.play.steps, play->steps, play->length * sizeof (Step)) == 0;
}

Test (verdict, every_legal_play_reads_back_merged_or_in_any_order)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  PlayList list;

  for (int i = 0; i < 2000; i++)
    {
      Board board = board_at_random (random);
      Dice dice = dice_at_random (random);

      movegen_list (&board, dice, &list);
      for (int j = 0; j < list.count; j += 1 + j / 16)
        if (!reads_back (&board, dice, &list.plays[j]))
          cr_assert_fail ("%s %d%d %s", position_id_write (&board).text, dice.high, dice.low,
                          notation_write (&list.plays[j]).text);
    }
}

static bool
is_consistent (const Board *board, Dice dice, const WrittenPlay *written)
{
  Verdict verdict = verdict_of (board, dice, written);
  g_autofree char *message = verdict_explain (&verdict, board, dice, written);
  Play play;

  if (verdict.rule == RULE_NONE)
    return verdict_find_play (board, dice, &verdict.after, &play);
  if (!*message
      || (verdict.rule == RULE_LARGER_DIE && (written->length != 1 || dice.high == dice.low)))
    return false;
  return !verdict.after_is_possible || position_validate_board (&verdict.after, NULL);
}

Test (verdict, any_steps_get_a_consistent_verdict)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < 50000; i++)
    {
      Board board = board_at_random (random);
      Dice dice = dice_at_random (random);
      WrittenPlay written = { .length = (uint8_t) g_rand_int_range (random, 0, 5) };

      for (int j = 0; j < written.length; j++)
        {
          int from = g_rand_int_range (random, 0, BAR + 1);
          const int lengths[] = { dice.high, dice.low, g_rand_int_range (random, -1, 13) };
          int length = lengths[g_rand_int_range (random, 0, 3)];

          while (from > 0 && board.mover.on[from] == 0 && i % 8 != 0)
            from--;
          written.steps[j] = (WrittenStep){ from, CLAMP (from - length, OFF, BAR), i % 5 == 0 };
        }
      if (!is_consistent (&board, dice, &written))
        cr_assert_fail ("%s %d%d %s", position_id_write (&board).text, dice.high, dice.low,
                        notation_write_steps (&written, false).text);
    }
}
