#include <criterion/criterion.h>

#include "rules/movegen.h"
#include "rules/verdict.h"
#include "support/boards.h"
#include "support/program.h"

Test (notation, reads_plays_as_people_write_them)
{
  static const char *const CASES[][2] = {
    { "8/5 6/5", "8/5 6/5" },
    { "8-5 6-5", "8/5 6/5" },
    { " 6/5,8/5. ", "6/5 8/5" },
    { "8 5 6 5", "8/5 6/5" },
    { "8 / 5\t6–5", "8/5 6/5" },
    { "24/18/13", "24/18 18/13" },
    { "13/7*(2)", "13/7* 13/7" },
    { "13/7 (2)*", "13/7* 13/7" },
    { "13/8/3(2)", "13/8 8/3 13/8 8/3" },
    { "14/9*/4*", "14/9* 9/4*" },
    { "BAR/22* b/21 25/20", "bar/22* bar/21 bar/20" },
    { "6/Off 5/0 4/o", "6/off 5/off 4/off" },
    { "6/1 0/0", "6/1" },
    { "Cannot Move", "" },
    { "", "" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      WrittenPlay written;

      cr_assert (notation_parse (CASES[i][0], &written, NULL), "%s", CASES[i][0]);

      PlayText steps = notation_write_steps (&written, false);

      cr_expect_str_eq (steps.text, CASES[i][1]);
    }
}

Test (notation, names_what_it_cannot_read)
{
  static const char *const CASES[][2] = {
    { "26/20", "'26' is not a point" },  { "8/x", "'x' is not a point" },
    { "8/5 6", "has no end" },           { "8/99999999999", "is not a point" },
    { "8/5(9) 6/5(9)", "more than 12" }, { "8/5(0)", "is not a point" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (GError) error = NULL;
      WrittenPlay written;

      cr_assert_not (notation_parse (CASES[i][0], &written, &error), "%s", CASES[i][0]);
      expect_contains (error->message, CASES[i][1]);
    }
}

Test (notation, reads_dice)
{
  static const char *const GOOD[] = { "31", "13", "3-1", "3 1", " 1,3 ", "31:" };
  static const char *const BAD[] = { "", "3", "71", "30", "311", "3/1", "x1" };
  Dice dice;

  for (size_t i = 0; i < G_N_ELEMENTS (GOOD); i++)
    cr_expect (notation_parse_dice (GOOD[i], &dice, NULL) && dice.high == 3 && dice.low == 1);
  for (size_t i = 0; i < G_N_ELEMENTS (BAD); i++)
    cr_expect_not (notation_parse_dice (BAD[i], &dice, NULL), "%s", BAD[i]);
}

Test (notation, writes_plays_as_gnubg_does)
{
  static const struct
  {
    const char *mover, *other;
    Dice dice;
    const char *steps, *expected;
  } CASES[] = {
    { "8 6", "1", { 3, 1 }, "6/5 8/5", "8/5 6/5" },
    { "24", "3", { 6, 5 }, "24/18 18/13", "24/13" },
    { "24", "7", { 6, 5 }, "24/18 18/13", "24/18*/13" },
    { "8 6", "20", { 3, 1 }, "6/5 8/5", "8/5* 6/5" },
    { "25 13x3", "3", { 3, 3 }, "13/10 25/22 13/10 13/10", "bar/22* 13/10(3)" },
    { "14x2", "16", { 5, 5 }, "14/9(2) 9/4(2)", "14/9*/4(2)" },
    { "6 5", "1", { 6, 5 }, "5/0 6/0", "6/off 5/off" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      Board board = board_of_points (CASES[i].mover, CASES[i].other);
      WrittenPlay written;

      cr_assert (notation_parse (CASES[i].steps, &written, NULL));

      Verdict verdict = verdict_of (&board, CASES[i].dice, &written);
      PlayText text = notation_write (&verdict.play);

      cr_expect_str_eq (text.text, CASES[i].expected);
    }
}

static int
step_number (const WrittenStep *step)
{
  return 100 * step->from + step->to;
}

/* The same steps give the same sum, in any order. */
static int
sum_of_steps (const WrittenPlay *play)
{
  int sum = 0;

  for (int i = 0; i < play->length; i++)
    sum += step_number (&play->steps[i]) * step_number (&play->steps[i]);
  return sum;
}

Test (notation, joined_steps_are_those_of_the_text)
{
  Board board = board_start ();
  g_autofree PlayList *legal = g_new (PlayList, 1);

  for (int turn = 0; turn < 200 && board_result (&board) == 0; turn++)
    {
      movegen_list (&board, ROLLS[turn * 8 % DISTINCT_ROLLS], legal);
      for (int i = 0; i < legal->count; i++)
        {
          WrittenPlay joined = notation_joined (&legal->plays[i]);
          WrittenPlay read;

          cr_assert (notation_parse (notation_write (&legal->plays[i]).text, &read, NULL));
          cr_assert (joined.length == read.length && sum_of_steps (&joined) == sum_of_steps (&read),
                     "%s", notation_write (&legal->plays[i]).text);
        }
      board = legal->count > 0 ? board_after (&board, &legal->plays[turn % legal->count])
                               : board_swapped (&board);
    }
}
