/* The command line itself: mistakes, help, and output that cannot be written. */
#include <criterion/criterion.h>

#include "cli/verbs.h"
#include "support/program.h"

#define START "4HPwATDgc/ABMA"

Test (usage, a_mistake_is_named_and_exits_with_2)
{
  static const char *const CASES[][2] = {
    { "anlyse x.mat", "did you mean 'analyse'?" },
    { "frobnicate", "no verb 'frobnicate'" },
    { "analyse x.mat --html", "--html needs a value" },
    { "stats club.db", "as in --db club.db" },
    { "hint 31", "as in start 31" },
    { "rollout " START " --seed 0x-5", "not a whole number" },
    { "hint " START " --plise 0", "did you mean --plies?" },
    { "hint " START " --plies", "--plies needs a value" },
    { "hint " START " --plies 9", "--plies: '9' is not a whole number from 0 to 4" },
    { "hint " START " --level hard", "quick, normal or deep" },
    { "hint " START " --json=1", "takes no value" },
    { "hint " START " --met none.xml", "none.xml: No such file" },
    { "show", "needs a position's ID" },
    { "show " START " --cube 3", "power of two" },
    { "show " START " --crawford", "cannot be the Crawford game" },
    { "show " START " --match 3 --score 3-0", "match is over" },
    { "show " START " --score 3", "not a score" },
    { "show " START " --owner Ann", "not player, opponent or centre" },
    { "moves " START, "no dice" },
    { "moves " START " 71", "'71' is not a roll" },
    { "moves " START " 31 8/5", "'8/5' is not expected" },
    { "moves AQAAAAAAAAAAAA 31", "the game is over" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Outcome) outcome = program_run ("tabla %s", CASES[i][0]);

      cr_expect_eq (outcome->status, 2, "%s", CASES[i][0]);
      cr_expect_str_empty (outcome->out);
      expect_contains (outcome->err, CASES[i][1]);
    }
}

Test (usage, every_verb_is_listed_and_takes_the_common_options)
{
  g_autoptr (Outcome) overview = program_run ("tabla --help");

  for (const Verb *verb = VERBS; verb->name; verb++)
    {
      g_autoptr (Outcome) help = program_run ("tabla %s --threads 1 --json --help", verb->name);

      expect_contains (overview->out, verb->name);
      cr_expect_eq (help->status, 0, "%s: %s", verb->name, help->err);
      expect_contains (help->out, verb->example);
    }
}

Test (usage, common_options_may_come_before_the_verb)
{
  g_autoptr (Outcome) outcome = program_run ("tabla --threads 1 --json show " START);

  expect_contains (outcome->out, "\"pips\":[167,167]");
}

Test (usage, a_full_disk_is_an_error)
{
  g_autoptr (Outcome) outcome = program_run ("ulimit -f 0; tabla show " START " >file");

  cr_expect_eq (outcome->status, 2);
  expect_contains (outcome->err, "cannot write the output");
}

Test (usage, a_closed_pipe_ends_the_run_quietly)
{
  g_autoptr (Outcome) outcome
      = program_run ("yes " START " 2>/dev/null | tabla show - | head -n 1");

  cr_expect_eq (outcome->status, 0);
  cr_expect_str_empty (outcome->err);
}

Test (usage, colour_appears_in_a_pipe_only_on_request)
{
  g_autoptr (Outcome) plain = program_run ("tabla show " START);
  g_autoptr (Outcome) coloured = program_run ("tabla show --color always " START);

  cr_expect_null (strchr (plain->out, '\033'));
  expect_contains (coloured->out, "\033[0m");
}
