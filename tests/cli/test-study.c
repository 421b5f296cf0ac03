/* The verbs that study one position, and the ways to name it. */
#include <criterion/criterion.h>

#include "support/program.h"

#define RACE "XGID=-ABBCCC-A--------b-cccbb--:0:0:1:00:0:0:0:0:10"
#define O_ON_ROLL "XGID=-b----E-C---eE---c-e----B-:0:0:-1:31:1:3:0:7:10"

Test (study, answers)
{
  static const char *const CASES[][2] = {
    { "hint start --after '31: 8/5 6/5' 42", " 1. 8/4 6/4 " },
    { "hint start --score 2a-4a", "2-0 in a match to 4 (2-away, 4-away)" },
    { "hint start --score 2a-4a --match 7", "5-3 in a match to 7" },
    { "hint start 31 6/2 --top 1", "which is very bad." },
    { "hint start 31: 8/5 6/5", "8/5 6/5 is best." },
    { "hint start 31 6/2 --top 1 --json", "\"played\":true" },
    { "hint " O_ON_ROLL " 6-5", "X to play 65" },
    { "hint start --match 5 --score 2-4", "optional" },
    { "hint start 31 --format xg", "eXtreme Gammon Version" },
    { "rollout start 31 6/2 --trials 4 --truncate 2", ">  2. 6/2" },
    { "rolls start", "after 0 of the 1,296 sequences" },
    { "rolls " RACE " --cube 2 --owner opponent --json", "\"market_losers\":null" },
    { "rolls start 31 6/2", "A: 6/2" },
    { "scores start 31", "Gammon-go (2a-1a C)" },
    { "scores " RACE " --up-to 11", "11a" },
    { "race " RACE, "Keith" },
    { "race start", "There is still contact" },
    { "explain start 31 13/10 6/5", "13/10 6/5 leaves 18 shots instead of none." },
    { "explain start 31", "8/5 6/5 makes the 5 point" },
    { "explain start 31 8/5 6/5 --json", "\"loss\":0" },
    { "explain start pass", "needed to take" },
    { "explain start too good --json", "\"played\":\"no-double\"" },
    { "explain start double --json", "\"best\":\"no-double\"" },
    { "explain start --match 5 --score 2-4", "risks nothing by doubling" },
    { "explain start --match 5 --score 2-4 --crawford", "no doubling in the Crawford game" },
    { "explain XGID=-------------------b-----A:0:0:1:66:0:0:0:0:10", "No checker can move" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Outcome) outcome = program_run ("tabla %s --plies 0", CASES[i][0]);
      g_auto (GStrv) lines = g_strsplit (outcome->out, "\n", 0);
      bool is_study = !g_str_has_prefix (CASES[i][0], "hint") && !strstr (CASES[i][0], "--json");

      cr_expect (outcome->status == 0 && !*outcome->err, "%s: %s", CASES[i][0], outcome->err);
      expect_contains (outcome->out, CASES[i][1]);
      for (char **line = lines; *line && is_study; line++)
        cr_expect_leq (strlen (*line), 80, "%s: %s", CASES[i][0], *line);
    }
}

Test (study, refusals_and_warnings_name_their_cause)
{
  static const struct
  {
    const char *command;
    int status;
    const char *message;
  } CASES[] = {
    { "show start --after '31: 8/5 6/5, 42: 8/3'", 2, "--after: turn 2: " },
    { "show start --after '8/5 6/5'", 2, "starts with its dice" },
    { "show start --score 2a-9a --match 7", 2, "nobody is 9-away" },
    { "show missing.xgp", 2, "missing.xgp: " },
    { "hint start 31 8/2", 2, "8/2" },
    { "hint start 8/5 6/5", 2, "a play needs dice" },
    { "hint start --stored", 2, "needs a file" },
    { "rolls start 31 --play 6/2 --play 8/4 --play 13/9", 2, "at most two" },
    { "scores start --up-to 26", 2, "--up-to" },
    { "explain start beaver", 2, "beavers are not allowed" },
    { "eval start --score 2-4 --plies 0", 0, "--match" },
    { "eval start --match 5 --jacoby --plies 0", 0, "--jacoby has no effect" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Outcome) outcome = program_run ("tabla %s", CASES[i].command);

      cr_expect_eq (outcome->status, CASES[i].status, "%s", CASES[i].command);
      expect_contains (outcome->err, CASES[i].message);
    }
}

Test (study, a_file_names_a_position_and_holds_its_analysis)
{
  g_autoptr (Outcome) outcome = program_run (
      "tabla hint start 31 --plies 0 --format xg >'my paste.txt' && tabla show 'my paste.txt' "
      "&& tabla hint --stored 'my paste.txt'");

  expect_contains (outcome->out, "4HPwATDgc/ABMA");
  expect_contains (outcome->out, "The stored analysis");
  expect_contains (outcome->out, " 1. 8/5 6/5 ");
}

Test (study, the_side_that_decides_is_at_the_bottom_and_the_ids_stay)
{
  g_autoptr (Outcome) turned = program_run ("tabla show " O_ON_ROLL);
  g_autoptr (Outcome) plain = program_run ("tabla hint start 31 --match 7 --score 3-1 --plies 0");
  size_t board = strstr (plain->out, "X to play") - plain->out - 1;

  cr_expect (strncmp (turned->out, plain->out, board) == 0, "%s%s", turned->out, plain->out);
  expect_contains (turned->out, O_ON_ROLL);
}

Test (study, the_shell_gives_the_same)
{
  static const char *const CASES[][2] = {
    { "rolls", "show temperaturemap" }, { "rolls", "show rolls" },
    { "scores", "show scoremap" },      { "race", "race" },
    { "explain", "explain" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Outcome) verb = program_run ("tabla %s " RACE " --no-board", CASES[i][0]);
      g_autoptr (Outcome) shell
          = program_run ("printf '%%s\\n' 'set xgid " RACE "' '%s' | tabla", CASES[i][1]);

      cr_expect_gt (strlen (verb->out), 200);
      expect_contains (shell->out, verb->out);
    }
}
