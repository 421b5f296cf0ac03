/* What a player reads of one decision. The figures are invented. */
#include <criterion/criterion.h>

#include "ids/ids.h"
#include "report/advice_report.h"
#include "report/text/decision.h"
#include "rules/movegen.h"
#include "support/program.h"

#define START "XGID=-b----E-C---eE---c-e----B-"

static char *
board_for (const char *id, int decider)
{
  GString *out = g_string_new (NULL);
  Position position;

  cr_assert (ids_parse (id, &position, NULL));
  decision_board_append (out, &position, decider, (const char *[]){ "Ann", "Bob" }, 0,
                         &(TextLayout){ .width = 80 });
  return g_string_free (out, FALSE);
}

Test (decision_text, a_take_shows_all_that_is_at_stake)
{
  g_autofree char *match = board_for (START ":0:0:1:D:4:2:0:7:10", 0);
  g_autofree char *money = board_for (START ":0:0:1:D:0:0:3:0:10", 0);

  expect_contains (match, "X: Ann\n Pips: X 167, O 167; X 5-away, O 3-away\n");
  expect_contains (money, "; money, Jacoby, beavers\n");
}

Test (decision_text, one_who_resigns_out_of_turn_is_at_the_bottom)
{
  g_autofree char *board = board_for (START ":0:0:1:00:0:0:0:7:10", 0);

  expect_contains (board, "X: Ann\n Pips");
}

Test (decision_text, plays_line_up_with_a_high_rank_and_a_certain_gammon)
{
  g_autoptr (GArray) plays = g_array_new (FALSE, FALSE, sizeof (RankedPlay));
  g_autoptr (GString) out = g_string_new (NULL);
  Advice advice = { .kind = ADVICE_PLAYS, .cubeful = true, .plays = plays, .has_played = true };
  PlayList list;

  cr_assert (
      ids_parse ("XGID=--B-AAB-AAAAAA---c-e-g--A-:0:0:1:11:0:0:0:0:10", &advice.position, NULL));
  movegen_list (&advice.position.board, advice.position.dice, &list);
  cr_assert_gt (list.count, 100);
  for (int i = 0; i < list.count; i++)
    {
      RankedPlay play
          = { list.plays[i], { .chances = { .win = 1, .win_gammon = i == 0 ? 1 : 0.5F } } };

      g_array_append_val (plays, play);
    }
  advice.played = list.plays[100];
  advice_plays_append (out, &advice, &(AdviceStyle){ .width = 100, .most_plays = 2 });
  g_auto (GStrv) lines = g_strsplit (out->str, "\n", 0);

  expect_contains (lines[2], "100.0  100  0.0");
  expect_contains (lines[4], "> 101. ");
  for (int row = 2; row <= 4; row++)
    cr_expect_eq (strlen (lines[row]), strlen (lines[1]), "%s", out->str);
}
