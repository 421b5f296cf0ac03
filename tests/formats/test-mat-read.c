#include <criterion/criterion.h>

#include "base/error.h"
#include "formats/expect.h"
#include "support/transcript.h"

#define PLAIN                                                                                      \
  MATCH (7)                                                                                        \
  "  1)|21: 13/11 24/23\n  2) 44: 8/4 8/4 6/2 6/2|65: 25/20 11/5\n"                                \
  "  3)  Doubles => 2| Takes\n  4) 65: 24/18 18/13\n|Wins 2 points\n" GAME (2, 0, 2) PASSED

static void
expect_like_plain (const char *sketch)
{
  g_autoptr (Record) plain = transcript_read (PLAIN);
  g_autoptr (Record) record = transcript_read (sketch);

  expect_same_games (record, plain);
}

Test (mat_read, producers_differ_in_columns_and_notation)
{
  expect_like_plain (
      "7 point match\n\nGame 1\n Ann: 0                                     Bob: 0  \n"
      "  1)                                           12: 24/23 13/11\n"
      "  2) 44: 8/4(2) 6/2*(2) 56: Bar/20 11/5\n"
      "  3) Doubles ==> 2  Takes\n  4) 6-5: 24/18/13!\n  5)|Wins 2 point\n  6)\n"
      "Game 2\nAnn,1650 : 0   Bob,1702 : 2\n"
      "1) 13: 8-5, 6-5 42: 8/4  6/4\n2) Doubles => 2 Passes\n Wins 1 points");
}

Test (mat_read, blanks_and_letter_case_do_not_matter)
{
  static const char *const CHANGES[][2] = {
    { " ", "\u00a0" },
    { " ", "\t" },
    { " {4}", "\t" },
    { " {2,}", "\t" },
    { " +", " " },
    { "\n", "\n\n" },
    { "(?m)^", "> " },
    { "(?m)^", "    " },
    { "Wins|Takes|Doubles|Game|point|match", "\\U\\0" },
    { "\\A", "Subject: Game 1 of our 3 point match\n\n1) Here it is\n=====\n" },
    { "\\z", "-- \nTake care\nAnn\n" },
  };
  g_autofree char *plain = transcript_text (PLAIN);

  for (size_t i = 0; i < G_N_ELEMENTS (CHANGES); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (CHANGES[i][0], 0, 0, NULL);
      g_autofree char *changed = g_regex_replace (regex, plain, -1, 0, CHANGES[i][1], 0, NULL);

      cr_assert_str_neq (changed, plain);
      expect_like_plain (changed);
    }
}

Test (mat_read, every_way_to_resign)
{
#define RESIGNS(rest)                                                                              \
  {                                                                                                \
    MATCH (5) OPENING rest, "0-2"                                                                  \
  }
  static const TranscriptCase CASES[] = {
    RESIGNS ("  2) 65:|Wins 2 points\n"),
    RESIGNS ("  2) 65: ????|Wins 2 point\n"),
    RESIGNS ("  2) ???|Wins 2 point\n"),
    RESIGNS ("  2) 00: ????\n  3)|Wins 2 point\n"),
    RESIGNS ("  2) 62: Concedes\n  5)|Wins 2 point\n"),
    RESIGNS ("  2) Resigned Game|Wins 2 points\n"),
    RESIGNS ("  2) Resign gammon\n"),
    RESIGNS ("  2) Resigns gammon| Accepts\n"),
    RESIGNS ("  2)  Losses 2 point\n"),
    RESIGNS ("  2)  Losses 2 point|                  Wins 2 point\n"),
    RESIGNS ("  2) 65: 24/13|  2)  Losses 2 point                      Wins 2 point\n"),
    RESIGNS (" Losses 2 point\n\n|Wins 2 point\n|Wins 2 points\n"),
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (mat_read, text_that_is_no_cell)
{
  static const TranscriptCase CASES[] = {
    { MATCH (5) OPENING "Better is 24/20.\nMuch better.\n  2) 65: 24/13\n",
      "0-0, warning syntax 5" },
    { MATCH (5) OPENING "  2 65 24/13\n  3) 21: 13/10\n", "0-0, error syntax 5" },
    { MATCH (5) OPENING "  2  Doubles => 2| Drops\n", "0-0, error syntax 5" },
    { MATCH (5) "  1) Ann : 0|31: 8/5 6/5\n", "0-0, warning syntax 4" },
    { MATCH (5) OPENING "  2) Dobules => 2| Takes\n|Wins 2 points\n", "0-2, error syntax 5" },
    { MATCH (5) PASSED " Gaem 2\n Ann : 1|Bob : 0\n" PASSED, "2-0" },
    { MATCH (5) PASSED " Game 2\n" PASSED, "2-0" },
    { MATCH (5) PASSED " Game 2\n Bob : 0|Ann : 1\n" PASSED, "1-1" },
    { MATCH (5) OPENING "  2) 65: 24/13 0/0 ; a run\n", "0-0" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
}

Test (mat_read, names)
{
  static const char *const CASES[][3] = {
    { "  : 0|Bob : 0", "", "Bob" },
    { " Ann : 0| : 0", "Ann", "" },
    { " a:1 b : 0|12:30 : 0", "a:1 b", "12:30" },
    { " Game 2: 0|7 point match: 0", "Game 2", "7 point match" },
    { " Won : 0|[x] Ωμέγα 李 : 0", "Won", "[x] Ωμέγα 李" },
    { " A name so long that it fills its column : 0Bob : 0",
      "A name so long that it fills its column", "Bob" },
    { " Lee, Ann,1650 : 0|R2,D2 : 0", "Lee, Ann", "R2,D2" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *sketch
          = g_strconcat (" 3 point match\n Game 1\n", CASES[i][0], "\n" PASSED, NULL);
      g_autoptr (Record) record = transcript_read (sketch);
      g_autoptr (Document) again = expect_read (sample_write (record, &FORMAT_MAT));

      for (int side = 0; side < 2; side++)
        {
          cr_expect_str_eq (record->players[side], CASES[i][side + 1]);
          if (*record->players[side])
            cr_expect_str_eq (sample_first (again)->players[side], record->players[side]);
        }
    }
}

Test (mat_read, player_tags_do_not_give_the_columns)
{
  g_autoptr (Record) record
      = transcript_read ("; [Player 1 \"Bob\"]\n; [Player 2 \"Ann\"]\n; [Player 1 Elo "
                         "\"9,00/0\"]\n[Event “Club night”]\n"
                         "; [Cubelimit \"64\"]\n; 3-point match\nMoney session\n" GAME (1, 0, 0)
                             OPENING "; Well played\n");

  cr_expect_str_eq (record->players[0], "Ann");
  cr_expect (!record->ratings[0] && g_strcmp0 (record->ratings[1], "9,00/0") == 0);
  cr_expect_str_eq (record_tag (record, "event"), "Club night");
  cr_expect (record->rules.match_length == 0 && record->rules.cube_limit == 64);
  cr_expect_str_eq (record->comment, "3-point match");
  cr_expect_str_eq (game_action (record_game (record, 0), 1)->comment, "Well played");
}

#define MARKED MATCH (5) "  1) 21: Illegal play (5;0;1;0;0;Bob;A(n)n;0;0;0;1;0;"
#define AFTER_13_9 "0;-2;0;0;0;0;5;0;3;0;0;0;-4;5;0;0;-1;-3;0;-5;0;0;0;0;2;0;0;0;)"
#define NACKGAMMON "0;-2;-2;0;0;0;4;0;3;0;0;0;-4;4;0;0;0;-3;0;-4;0;0;0;2;2;0;0;0;)"

Test (mat_read, marked_illegal_plays_and_nackgammon)
{
  static const TranscriptCase CASES[] = {
    { MARKED AFTER_13_9 " 42: 8/4 6/4\n  2) 21: 9/6\n", "0-0, error wrong-distance 4" },
    { MARKED NACKGAMMON " 32: 23/18\n", "0-0" },
    { "; [Variation \"NackGammon\"]\n" MATCH (5) "  1) 32: 23/18\n", "0-0" },
    { MARKED "0;-2;)", "0-0, error syntax 4" },
  };

  transcript_expect (CASES, G_N_ELEMENTS (CASES));
  expect_refusal (sample_bytes ("; [Variation \"Hypergammon\"]\n 1 point match\n Game 1\n"),
                  TABLA_ERROR_UNSUPPORTED, "Hypergammon");
}

Test (mat_read, several_matches_in_a_file)
{
  g_autoptr (GPtrArray) records = transcript_read_all (MATCH (
      3) OPENING "The final\n\ufeff; [Round \"2\"]\n" MATCH (5) PASSED GAME (1, 0, 0) PASSED);
  static const int LENGTHS[] = { 3, 5, 5 };

  cr_assert_eq (records->len, 3);
  for (guint i = 0; i < records->len; i++)
    {
      const Record *record = g_ptr_array_index (records, i);

      cr_expect (record->rules.match_length == LENGTHS[i] && record->games->len == 1);
      cr_expect_eq (record_tag (record, "Round") != NULL, i == 1);
      cr_expect_not (game_has (record_game (record, 0), ACTION_UNREADABLE));
    }
}

Test (mat_read, a_single_game_has_only_names_above_it)
{
  g_autoptr (Record) record = transcript_read (" Ann Lee|Bob\n" PASSED);
  g_autoptr (Document) again = expect_read (sample_write (record, &FORMAT_GAM));

  cr_expect_str_eq (record->players[0], "Ann Lee");
  cr_expect_eq (again->format, &FORMAT_GAM);
  expect_same_games (sample_first (again), record);
}

Test (mat_read, comments_on_both_sides_of_a_result_stay_in_their_game)
{
#define COMMENTED OPENING "; above\n Wins 1 point\n; below\n"
  g_autoptr (Record) record = transcript_read (MATCH (7) COMMENTED GAME (2, 1, 0) COMMENTED);

  cr_assert_eq (record->games->len, 2);
  for (guint g = 0; g < record->games->len; g++)
    {
      const Game *game = record_game (record, g);

      cr_expect_null (game->comment);
      cr_expect_str_eq (game_action (game, game->actions->len - 1)->comment, "above\nbelow");
    }
}

Test (mat_read, a_match_without_a_length_keeps_the_rules_of_its_own_tags)
{
  g_autofree char *text = transcript_text ("; [Jacoby \"On\"]\n; [Beaver \"On\"]\n" MATCH (0) PASSED
                                           "; [Jacoby \"Off\"]\n" GAME (1, 0, 0) PASSED);
  g_autoptr (Document) document = expect_read_text (text);

  cr_assert_eq (document->records->len, 2);

  const Record *second = g_ptr_array_index (document->records, 1);

  cr_expect_eq (sample_first (document)->rules.jacoby, STATED_ON);
  cr_expect_eq (second->rules.jacoby, STATED_OFF);
  cr_expect_eq (second->rules.beavers, STATED_ON);
}
