/* Flags, command files, pipes and the settings file. */
#include <criterion/criterion.h>

#include "shell/dialogue.h"
#include "support/timeout.h"

Test (shell_input, gnubgs_flags_are_accepted)
{
  g_autoptr (Scratch) folder = scratch_with_match ();
  g_autoptr (Outcome) outcome = program_run_in (
      folder, "echo show score >c; tabla -tq --no-rc --lang=de_DE -D . -P . -s . --tty --quiet "
              "--commands=c 'my match.mat'");

  cr_expect_eq (outcome->status, 0);
  cr_expect_str_empty (outcome->err);
  expect_contains (outcome->out, "Ann 0, Bob 1");
}

Test (shell_input, a_run_that_cannot_start_exits_with_2)
{
  static const char *const CASES[][2] = {
    { "tabla -t --frobnicate", "--frobnicate" },
    { "tabla -c none", "none: No such file" },
    { "tabla -c .", "not a regular file" },
    { "echo load commands c >c; echo load commands c >>c; tabla -c c", "load each other" },
    { "head -c 70000 /dev/zero | tr '\\0' a | tabla", "bytes in a command line" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Outcome) outcome = program_run ("%s", CASES[i][0]);

      cr_expect_eq (outcome->status, 2, "%s", CASES[i][0]);
      expect_contains (outcome->err, CASES[i][1]);
    }
}

Test (shell_input, only_strict_stops_at_a_failure)
{
#define FAILS_TWICE "printf 'show score\\nhnt\\nroll\\nshow turn\\n' | tabla -t"
  g_autoptr (Outcome) lenient = program_run (FAILS_TWICE);
  g_autoptr (Outcome) strict = program_run (FAILS_TWICE " --strict");

  cr_expect_eq (lenient->status, 0);
  cr_expect_str_eq (lenient->err, "Unknown keyword `hnt'.\nDid you mean `hint'?\n");
  expect_contains (lenient->out, "to start one).\nNo game is being played.");
  cr_expect_eq (strict->status, 2);
  expect_contains (strict->err, "standard input:2: Unknown keyword");
  cr_expect_null (strstr (strict->out, "No game"));
}

Test (shell_input, a_command_file_is_read_however_it_was_saved)
{
  static const char *const SAVINGS[] = {
    "printf '\\357\\273\\277# note\\r\\n\\r\\n\\tSHOW  Turn \\r\\n' >c; tabla -c c",
    "printf '\\357\\273\\277show turn\\r\\n' | tabla",
    "printf 'show dice\\rshow turn' >c; tabla -c c",
    "printf 'show turn\\n' | iconv -t UTF-16 >c; tabla -c c",
    "printf 'show turn' | tabla -c /dev/stdin",
    ": >c; printf 'load commands c\\nshow turn\\n' | tabla",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (SAVINGS); i++)
    {
      g_autoptr (Outcome) outcome = program_run ("%s", SAVINGS[i]);

      cr_expect_str_empty (outcome->err, "%s: %s", SAVINGS[i], outcome->err);
      expect_contains (outcome->out, "No game is being played.");
    }
}

Test (shell_input, a_live_pipe_is_answered_at_once, .timeout = TEST_TIMEOUT)
{
  g_autoptr (Outcome) outcome
      = program_run ("mkfifo in out; tabla -t <in >out & exec 3>in 4<out; echo help PING >&3; "
                     "grep -q PING <&4 && echo answered; exec 3>&-; wait");

  cr_expect_str_eq (outcome->out, "answered\n");
}

Test (shell_input, in_a_file_the_computer_waits_to_be_told)
{
#define SCRIPT "printf '%%s\\n' " START " '31: 8/5 6/5' 'show turn' >c; "
  g_autoptr (Outcome) file = program_run (SCRIPT "echo play >>c; tabla -c c");
  g_autoptr (Outcome) piped = program_run (SCRIPT "tabla <c");

  expect_contains (strstr (file->out, "gnubg in on roll."), "gnubg moves");
  expect_contains (strstr (piped->out, "gnubg moves"), " in on roll.");
}

Test (shell_input, apostrophes_within_words_are_no_quotes)
{
  g_autoptr (Scratch) folder = scratch_new ();

  DIALOGUE_IN (folder, { "new transcript 5 O'Brien O'Neil", "O'Brien's die" },
               { "set matchinfo comment It's Bob's", "now It's Bob's." },
               { "set matchinfo event 'A'\"'\"'s cup'", "now A's cup." },
               { "save match O'Brien-O'Neil.sgf", "" },
               { "load match \"O'Brien-O'Neil.sgf\"", "Match ID" });
}

Test (shell_input, the_database_is_the_one_that_was_named)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *database = g_build_filename (folder, "club.db", NULL);

  DIALOGUE_IN (folder, { "relational setup database=club.db", "Usage" },
               { "relational setup PythonMySQL-username=ann", "!Usage" },
               { "relational setup SQLite-database=~/club.db", "" },
               { "relational test", "can be used" });
  cr_expect (g_file_test (database, G_FILE_TEST_IS_REGULAR));
}
