/* The verbs show, moves and verify, and the ways to put a query. */
#include <criterion/criterion.h>

#include "support/program.h"
#include "support/timeout.h"

#define START "4HPwATDgc/ABMA"
#define XG_START "-b----E-C---eE---c-e----B-"
#define START_31 XG_START ":0:0:1:31:0:0:0:0:10"

Test (queries, dice_and_plays_may_be_written_in_many_ways)
{
  static const char *const QUERIES[] = {
    START " 31 8/5 6/5",          START " 3-1 8-5 6-5",
    START " 1 3 '6/5, 8/5'",      "'Position ID: " START " Match ID: cAkAAAAAAAAE' 31 8/5 6/5",
    START_31 " 8/5 6/5",          START_31 " 6-5 8-5",
    "-- " START_31 " 31 8/5 6/5",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (QUERIES); i++)
    {
      g_autoptr (Outcome) outcome = program_run ("tabla verify %s", QUERIES[i]);

      cr_expect_str_eq (outcome->out, "legal: 8/5 6/5\n", "%s: %s", QUERIES[i], outcome->err);
      cr_expect_eq (outcome->status, 0);
    }
}

Test (queries, an_illegal_play_exits_with_1)
{
  g_autoptr (Outcome) outcome = program_run ("tabla verify " START " 31 8/5");

  cr_expect_eq (outcome->status, 1);
  expect_contains (outcome->out, "[dice-unused]");
}

Test (queries, options_override_the_id)
{
  static const char *const CASES[][2] = {
    { "--match 7 --score 6-2 --crawford", ":0:0:1:31:6:2:1:7:10" },
    { "--cube 4 --owner opponent --jacoby --beavers", ":2:-1:1:31:0:0:3:0:10" },
    { "--cube=2 --owner=player 00", ":1:1:1:00:0:0:0:0:10" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Outcome) outcome = program_run ("tabla show " START_31 " %s", CASES[i][0]);

      expect_contains (outcome->out, CASES[i][1]);
    }
}

Test (queries, a_stream_goes_on_after_a_bad_line)
{
  g_autoptr (Outcome) outcome
      = program_run ("printf '\\357\\273\\277" START " 65\\r\\n\\nnonsense\\n%%02000d\\n" START
                     "\\t66' 0 | tabla moves --json -");
  g_autoptr (json_t) first = outcome_json (outcome, 0);
  g_autoptr (json_t) bad = outcome_json (outcome, 1);
  g_autoptr (json_t) huge = outcome_json (outcome, 2);
  g_autoptr (json_t) last = outcome_json (outcome, 3);

  cr_expect_eq (json_array_size (json_object_get (first, "plays")), 7);
  cr_expect_str_eq (json_string_value (json_object_get (bad, "input")), "nonsense");
  expect_contains (json_string_value (json_object_get (huge, "error")), "at most 1000");
  cr_expect_eq (json_array_size (json_object_get (last, "plays")), 11);
  expect_contains (outcome->err, "line 3: ");
  cr_expect_eq (outcome->status, 2);
}

Test (queries, a_stream_is_the_same_however_it_was_saved)
{
  static const char *const STREAMS[] = {
    "printf '\\357\\273\\277start 65\\r\\nbad\\r\\nstart 66\\r\\n'",
    "printf 'start 65\\rbad\\rstart 66\\r'",
    "printf 'start 65\\r\\nbad\\r\\nstart 66\\r\\n' | iconv -f UTF-8 -t UTF-16",
  };
  g_autoptr (Outcome) clean = program_run ("printf 'start 65\\nbad\\nstart 66\\n' | tabla moves -");

  expect_contains (clean->out, "24/13");
  for (size_t i = 0; i < G_N_ELEMENTS (STREAMS); i++)
    {
      g_autoptr (Outcome) run = program_run ("%s | tabla moves -", STREAMS[i]);

      cr_expect_str_eq (run->out, clean->out, "%s", STREAMS[i]);
      cr_expect_str_eq (run->err, clean->err, "%s", STREAMS[i]);
    }
}

Test (queries, each_answer_comes_while_the_pipe_is_open, .timeout = TEST_TIMEOUT)
{
  g_autoptr (Outcome) outcome
      = program_run ("mkfifo in out; tabla verify - <in >out & exec 3>in 4<out;"
                     "echo " START " 65 24/13 >&3; read answer <&4; echo $answer; exec 3>&-; wait");

  cr_expect_str_eq (outcome->out, "legal: 24/13\n");
}
