#include <criterion/criterion.h>

#include "record/repair.h"
#include "support/matches.h"
#include "support/transcript.h"

#define TAKEN OPENING "  2)  Doubles => 2| Takes\n"

Test (findings, each_mistake_in_the_plays_gives_one)
{
  static const TranscriptCase CASES[] = {
    { MATCH (3) "  1) 33: 8/5(2) 6/3(2)|42: 8/4 6/4\n", "0-0, error opening-double 4" },
    { MATCH (3) OPENING "  2) 65: 24/19 13/7|61: 13/7 8/7\n", "0-0, error blocked 5" },
    { MATCH (3) OPENING "  2) 65: Cannot Move|61: 13/7 8/7\n", "0-0, error dice-unused 5" },
    { MATCH (3) OPENING "  2) 65: ????|61: 13/7 8/7\n", "0-0, error dice-unused 5" },
    { MATCH (3) OPENING "  2) 65: 24/\n", "0-0, error syntax 5" },
    { MATCH (3) OPENING "  2) 75: 24/12|61: 13/7 8/7\n  3) 21: 12/9\n", "0-0, error syntax 5" },
    { MATCH (3) OPENING "  2) 65: Illegal play|61: 13/7 8/7\n", "0-0, error syntax 5" },
    { MATCH (3) "  1) 3x: 8/5 6/5|44: 8/4(2) 6/2(2)\n", "0-0, error syntax 4" },
    { MATCH (3) OPENING "  2) 65: ???|21: ???\n  3) 21: 13/10\n", "0-0, error dice-unused 5" },
    /* The slip shows again when the checker moves on. */
    { MATCH (3) OPENING "  2) 54: 13/8 13/10|61: 13/7 8/7\n  3) 21: 9/6\n",
      "0-0, error wrong-distance 5" },
    { MATCH (3) OPENING "  2) 65:|21:\n  3) 43:|52:\n  4) 21: 13/10\n",
      "0-0, error dice-unused 5" },
    { MATCH (3) OPENING "  2)|61: 13/7 8/7\n  3) 21: 9/6\n", "0-0, error turn-order 5" },
    { MATCH (3) OPENING "  2) 65: 24/13\n  3) 61: 13/7 8/7\n  4) 21: 13/10\n",
      "0-0, error turn-order 6" },
    { MATCH (3) PASSED "  3) 65: 24/13|61: 13/7 8/7\n", "1-0, error after-end 7" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (findings, two_mistakes_in_a_game_give_two)
{
  static const TranscriptCase CASES[] = {
    { MATCH (3) OPENING "  2) 54: 13/8 13/10|61: 13/7 8/9\n",
      "0-0, error wrong-distance 5, error backwards 5" },
    { MATCH (3) OPENING "  2) 54: 13/8 13/10|55: 24/19(2) 13/8(2)\n",
      "0-0, error wrong-distance 5, error blocked 5" },
    { MATCH (3) OPENING "  2) 65: 20/9| Doubles => 2\n  3)  Takes| Doubles => 4\n",
      "0-0, error no-checker 5, error cube-owner 6" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (findings, the_following_plays_settle_whether_a_step_hit)
{
  /* 24/18 may stop on Bob's blot on the 20 point, or on the empty 22. */
#define DOUBT MATCH (3) "  1)|41: 6/5 13/9\n  2) 42: 24/18|"
  static const TranscriptCase CASES[] = {
    { DOUBT "21: 13/10\n", "0-0" },
    { DOUBT "21: bar/22\n", "0-0" },
    { MATCH (3) "  1)|41: 6/5 13/9\n  2) 42: 24/22 22/18|21: bar/22\n", "0-0, error no-checker 5" },
    { MATCH (3) "  1)|41: 6/5 13/9\n  2) 42: 24/20 20/18|21: 13/10\n", "0-0, error bar-first 5" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (findings, the_cube)
{
  static const TranscriptCase CASES[] = {
    { MATCH (7) TAKEN "  3) 65: 24/13|61: 13/7 8/7\n  4)  Doubles => 4| Drops\n",
      "2-0, error cube-owner 7" },
    { MATCH (7) "  1)  Doubles => 2| Takes\n  2) 31: 8/5 6/5\n", "0-0, error cube-owner 4" },
    { MATCH (7) OPENING "  2)  Doubles => 4| Takes\n      Wins 4 points\n",
      "4-0, error cube-value 5" },
    { MATCH (7) OPENING "  2)  Doubles => 2| Beavers => 4\n", "0-0, error cube-value 5" },
    { MATCH (7) OPENING "  2)  Doubles => 2\n  3) 65: 24/13\n", "0-0, error cube-response 6" },
    { MATCH (7) OPENING "  2)| Takes\n  3) 65: 24/13\n      Wins 2 points\n",
      "2-0, error cube-response 5" },
    { MATCH (7) OPENING "  2)  Doubles => 2\n  3)  Takes\n", "0-0, error cube-response 6" },
    { MATCH (7) OPENING "  2)  Doubles => 2\n      Wins 1 point\n",
      "1-0, warning cube-response 6" },
    { MATCH (1) TAKEN, "0-0, warning dead-cube 5" },
    { "; [CubeLimit \"1\"]\n" MONEY TAKEN, "0-0, warning cube-value 6" },
    { MATCH (7) OPENING "  2)  Doubles => 2| Losses 1 point\n      Wins 1 point\n", "1-0" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (findings, beavers_and_automatic_doubles)
{
#define BEAVER OPENING "  2)  Doubles => 2| Beavers => 4\n"
  static const TranscriptCase CASES[] = {
    { MONEY BEAVER "  3)  Takes\n  4) 65: 24/13\n      Wins 4 points\n", "4-0" },
    { MONEY BEAVER "  3)  Raccoons => 8| Takes\n  4) 65: 24/13| Doubles => 16\n  5)  Drops\n",
      "0-8" },
    { MONEY BEAVER "  3)  Beavers => 8\n  4) 65: 24/13\n      Wins 8 points\n", "8-0" },
    { MONEY BEAVER "  3)  Drops\n", "0-0, error cube-response 6" },
    { "; [Beaver \"Off\"]\n" MONEY BEAVER, "0-0, warning cube-value 6" },
    { MONEY OPENING "  2)  Doubles => 4| Drops\n      Wins 2 points\n",
      "2-0, warning cube-value 5" },
    { MONEY OPENING "  2)  Doubles => 4| Drops\n      Wins 1 point\n", "1-0, error cube-value 5" },
    { MONEY PASSED GAME (2, 2, 0) PASSED, "3-0, warning result 6" },
    { MONEY OPENING "  2)  Doubles => 2| Drops\n" GAME (2, 2, 0) PASSED, "3-0, warning result 5" },
    { MONEY "; Automatic doubles: 2\n" OPENING "  2)  Doubles => 8| Drops\n", "4-0" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (findings, the_crawford_game)
{
#define RESIGNED OPENING "|Wins 1 point\n"
  static const TranscriptCase CASES[] = {
    { MATCH (2) PASSED GAME (2, 1, 0) OPENING "  2) 65: 24/13| Doubles => 2\n",
      "1-0, error crawford 10" },
    { "; [Crawford \"Off\"]\n" MATCH (2) PASSED GAME (2, 1, 0) OPENING
      "  2) 65: 24/13| Doubles => 2\n",
      "1-0" },
    { " 5 point match\n" GAME (1, 0, 3) RESIGNED GAME (2, 0, 4) OPENING
      "      Wins 1 point\n" GAME (3, 1, 4) PASSED,
      "2-4, warning score 3" },
    /* It may have been played before the record starts, or be the game that is missing. */
    { " 5 point match\n" GAME (1, 0, 4) PASSED, "1-4, warning score 3" },
    { MATCH (5) RESIGNED GAME (4, 1, 4) PASSED, "2-4, warning score 7" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (findings, results)
{
  static const TranscriptCase CASES[] = {
    { MATCH (5) GAMMON "      Wins 2 points\n", "2-0" },
    { MATCH (5) GAMMON, "2-0" },
    { MATCH (5) GAMMON "      Wins 1 point\n", "2-0, error result 6" },
    { MATCH (5) SINGLE "      Wins 2 points\n" GAME (2, 2, 0), "2-0, error result 6" },
    { MATCH (1) GAMMON "      Wins 1 point and the match\n", "2-0, warning result 6" },
    { MATCH (5) GAMMON "      Wins 1002 points\n", "2-0, warning result 6" },
    { MATCH (5) GAMMON "|Wins 2 points\n", "2-0, warning result 6" },
    { MATCH (5) OPENING "  2)  Doubles => 2| Drops\n      Wins 2 points\n", "1-0, error result 6" },
    /* What cannot be read after a pass does not change who passed. */
    { MATCH (5) OPENING "  2)  Doubles => 2| Drops\n  3)|6x: 24/13\n      Wins 1 point\n",
      "1-0, error syntax 6" },
    { MATCH (5) OPENING "|Wins 1 point\n" GAME (2, 1, 0), "1-0, warning result 5" },
    { MATCH (5) OPENING "      Wins 5 points and the match\n", "5-0, warning result 5" },
    { MATCH (5) OPENING "      Wins 100 points\n", "5-0, warning result 5" },
    { MATCH (5) OPENING "      Wins 100 points\n" GAME (2, 2, 0), "2-0, warning result 5" },
    { MATCH (5) OPENING GAME (2, 0, 2), "0-2, warning result 4" },
    { MATCH (5) SINGLE "| Losses 5 point\n      Wins 5 point and the match\n",
      "5-0, warning result 7" },
    { MATCH (5) OPENING
      "  2) 65: 24/13| Doubles => 2\n  3)  Drops\n Losses 5 points| Wins 5 points\n",
      "0-5, warning result 7" },
    { MONEY GAMMON "      Wins 1 point\n", "1-0" },
    { MONEY GAMMON "      Wins 2 points\n", "2-0" },
    { "; [Jacoby \"On\"]\n" MONEY GAMMON "      Wins 2 points\n", "1-0, error result 7" },
    { "; [Jacoby \"Off\"]\n" MONEY GAMMON "      Wins 1 point\n", "2-0, error result 7" },
    { "; [Jacoby \"On\"]\n" MATCH (5) GAMMON "      Wins 2 points\n", "2-0" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (findings, scores)
{
  static const TranscriptCase CASES[] = {
    { MATCH (7) PASSED GAME (2, 3, 0) PASSED GAME (3, 4, 0), "4-0, error score 8" },
    { MATCH (7) PASSED GAME (2, 6, 0) PASSED GAME (3, 2, 0) PASSED, "3-0, error score 8" },
    { MATCH (7) PASSED GAME (2, 9, 0) PASSED, "10-0, error score 8" },
    { MATCH (7) PASSED GAME (3, 3, 0) PASSED, "4-0, warning score 8" },
    { MATCH (7) PASSED GAME (3, 0, 0) PASSED, "1-0, error score 8" },
    { MATCH (1) SINGLE GAME (2, 1, 0) SINGLE GAME (3, 2, 0) SINGLE, "3-0, error after-end 7" },
    { MATCH (1) SINGLE GAME (2, 1, 0), "1-0, warning after-end 7" },
    { GAME (1, 0, 0) PASSED, "1-0, warning score 2" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (findings, oddities_that_lose_nothing)
{
  static const TranscriptCase CASES[] = {
    { MATCH (5) SINGLE "  2)|21: 1/0\n      Wins 1 point\n", "1-0, warning after-end 6" },
    { MATCH (5) SINGLE "  2)|65:\n      Wins 1 point\n", "1-0, warning after-end 6" },
    { MATCH (5) SINGLE "  2)|65: 6/0 6/1\n      Wins 1 point\n", "1-0, error after-end 6" },
    /* Bob is on the bar against a closed board. */
    { MATCH (5) "; Set Pos=aBBBBBB------C-----n------/0\n  1) 21: 13/10\n  2) 21: 13/10\n  3) 21: "
                "13/10\n",
      "0-0, warning turn-order 6" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (findings, a_play_that_a_resignation_cuts_short_is_not_illegal)
{
  static const TranscriptCase CASES[] = {
    { MATCH (1) OPENING "  2) 65: 24/18| Wins 1 point\n", "0-1" },
    { MATCH (1) OPENING "  2) 33: 13/10(3)\n      Wins 1 point\n", "1-0" },
    { MATCH (1) OPENING "  2) 65: 24/18|21: 13/10\n      Wins 1 point\n",
      "1-0, error dice-unused 5" },
    { MATCH (1) OPENING "  2) 65: 24/20| Wins 1 point\n", "0-1, error wrong-distance 5" },
    { MATCH (1) OPENING "  2) 65: 24/18\n", "0-0, error dice-unused 5" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (findings, a_board_alone_has_no_step_to_blame)
{
  g_autoptr (Record) record = match_of_text (
      " 1) 52: Illegal play "
      "(3;0;1;0;0;Bob;Ann;0;0;0;1;0;0;0;2;2;0;0;0;0;0;0;0;0;0;0;0;0;0;0;0;0;-1;0;0;-2;0;0;6;6;)\n");
  g_autoptr (Replay) replay = replay_new (record);

  cr_expect (strstr (replay_finding (replay, 0)->message, "52: no legal play reaches the board"));
}

Test (findings, a_record_that_is_cut_off_anywhere_in_a_row_gets_no_repair)
{
  static const char TEXT[] = "  1) 31: 8/5 6/5                 42: 8/4 6/4\n  2) 65: 24/18 18/13   "
                             "          61: 13/7 8/7";

  for (gsize length = strcspn (TEXT, "\n"); length < strlen (TEXT); length++)
    {
      g_autofree char *text = g_strndup (TEXT, length);
      g_autoptr (Record) record = match_of_text (text);
      g_autoptr (Replay) replay = replay_new (record);
      g_autoptr (GPtrArray) suggestions = repairs_suggest (record, replay);

      for (guint i = 0; i < suggestions->len; i++)
        {
          const Finding *finding = replay_finding (replay, i);

          cr_expect_null (g_ptr_array_index (suggestions, i), "%s", text);
          cr_expect (finding->severity == SEVERITY_WARNING || strstr (finding->message, "cut off"),
                     "%s", finding->message);
        }
    }
}
