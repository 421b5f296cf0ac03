/* The options that overrule a record, and the verbs' output folders. */
#include "formats/expect.h"
#include "formats/workdir.h"

#define GAME_OF(length)                                                                            \
  " " #length " point match\n Game 1\n Ann : 0          Bob : 0\n  1) 31: 8/5 6/5                " \
  " 42: 8/4 6/4\n"
#define PASS "  2)  Doubles => 2                Drops\n      Wins 1 point\n"
#define GALAXY "; [Site \"BackgammonGalaxy\"]\n"
#define SLIP GAME_OF (1) "  2) 65: 24/18 13/9              21: 13/10\n  3) 21: 9/6\n"

TestSuite (read_options, .init = workdir_enter, .fini = workdir_leave);

static void
expect_output (const char *command, int status, const char *pattern)
{
  g_autofree char *output = workdir_run (command, status);

  cr_expect (g_pattern_match_simple (pattern, output), "%s gave:\n%s", command, output);
}

Test (read_options, galaxy_writes_a_money_game_as_a_match)
{
  workdir_put ("money", sample_bytes (GALAXY GAME_OF (16) PASS));
  workdir_put ("elsewhere", sample_bytes (GAME_OF (16) PASS));
  workdir_put ("odd", sample_bytes (GALAXY GAME_OF (7) PASS));
  workdir_put ("long", sample_bytes (GALAXY GAME_OF (8) PASS " Game 2\n Ann : 1     Bob : 0\n"));
  expect_output ("tabla check money", 0, "money: note: *Jacoby*--match 16*money play, 1 game\n");
  expect_output ("tabla check elsewhere odd long", 0,
                 "*16-point match,*7-point match,*8-point match,*");
  expect_output ("tabla convert money --to mat -o -", 0, "*Jacoby \"On\"* 0 point match*");
  expect_output ("tabla convert money --match 16 -o real.mat && tabla check real.mat", 0,
                 "Wrote*16-point match,*");
}

Test (read_options, a_galaxy_game_is_worth_its_limit_at_most)
{
  workdir_put (
      "capped",
      sample_bytes (GALAXY GAME_OF (
          8) "; Set Pos=-A----------------------o-/-3\n  2) 21: 1/0\n      Wins 8 points\n"));
  expect_output ("tabla check --strict capped", 0, "*Ann 8, Bob 0, money play, 1 game\n");
}

Test (read_options, the_user_overrules_the_rules)
{
  workdir_put ("m", sample_bytes (GAME_OF (3)));
  expect_output ("tabla convert m --match 0 --jacoby --beavers --cube-limit 8 --to mat -o -", 0,
                 "*Jacoby \"On\"*Beaver \"On\"*CubeLimit \"8\"* 0 point match*");
  expect_output ("tabla convert m --no-crawford --to mat -o -", 0, "*Crawford \"Off\"*");
  expect_output ("tabla check m --jacoby", 0, "*--jacoby has no effect on a match*");
  expect_output ("tabla check m --cube-limit 3", 2, "*not a power of two*");
  for (const char *const *to = (const char *const[]){ "gam", "pos", "snowie", NULL }; *to; to++)
    {
      g_autofree char *command = g_strdup_printf ("tabla convert m --cube-limit 8 -o m.%s", *to);

      expect_output (command, 0, "*Not kept: the cube limit of 8.*");
    }
}

Test (read_options, an_analysis_under_other_rules_is_dropped)
{
  g_autoptr (Record) record = sample_match (1, 3);

  sample_annotate (record, 1);
  workdir_put ("m", sample_write (record, &FORMAT_SGF));
  expect_output ("tabla convert m --match 3 --to sgf -o - | grep -c -m1 'ver 3'", 0, "1\n");
  expect_output ("tabla convert m --match 9 --to sgf -o - | grep -c 'ver 3'", 1,
                 "0\n*under other rules*");
}

Test (read_options, an_ambiguous_date_is_remarked_on_until_it_is_settled)
{
  workdir_put ("m", sample_bytes ("; [Date \"05/03/2024\"]\n" GAME_OF (3)));
  expect_output ("tabla check --json m", 0, "*\"notes\"*05/03/2024*--dates dmy*");
  expect_output ("tabla convert m --dates mdy --to sgf -o -", 0, "*DT[2024-05-03]*)\n");
}

Test (read_options, an_absurd_length_is_a_finding_and_the_codes_for_money_are_not)
{
  workdir_put ("absurd", sample_bytes (GAME_OF (99999999999) PASS));
  workdir_put ("code", sample_bytes (GAME_OF (99999) PASS));
  expect_output ("tabla check --strict absurd", 1, "*match length*--match N*");
  expect_output ("tabla check --strict code", 0, "*money play*");
}

Test (read_options, a_folder_is_converted_into_a_folder)
{
  workdir_put ("in/a.mat", sample_bytes (GAME_OF (3)));
  workdir_put ("in/a.txt", sample_bytes (GAME_OF (5)));
  workdir_put ("in/deep/25.03.2024", sample_bytes (GAME_OF (7) GAME_OF (9)));
  workdir_put ("in/notes", sample_bytes ("Hello"));
  expect_output ("tabla convert in --to sgf -o in/out", 0,
                 "*Converted 3 files into in/out; 1 other file skipped.\n");
  expect_output ("find in/out -type f | LC_ALL=C sort", 0,
                 "in/out/a-2.sgf\nin/out/a.sgf\nin/out/deep/25.03.2024.sgf\n");
  expect_output ("tabla convert in/deep --to gam -o games >log; ls games", 0,
                 "25.03.2024-1.gam\n25.03.2024-2.gam\n");
  expect_output ("tabla convert in --to mat -o in", 2, "*among its own input*");
  expect_output ("tabla convert in/a.txt in/a.mat --to mat -o in", 2, "*would replace an input*");
  expect_output ("tabla check in/a.mat", 0, "*3-point match*");
}

Test (read_options, no_member_of_an_archive_leaves_the_folder)
{
  g_autoptr (GBytes) game = sample_bytes (GAME_OF (3));

  workdir_put ("in.zip",
               sample_archive (true, (const char *const[]){ "../up.mat", "/top/a.mat", NULL },
                               (GBytes *const[]){ game, game }));
  expect_output ("tabla convert in.zip --to sgf -o out >log; find . -name '*.sgf' | sort", 0,
                 "./out/top/a.sgf\n./out/up.sgf\n");
}

Test (read_options, a_folder_is_repaired_into_a_whole_copy)
{
  workdir_put ("in/good.mat", sample_bytes (GAME_OF (3)));
  workdir_put ("in/other.sgf", sample_bytes ("(;GM[6];W[31hefe])"));
  workdir_put ("in/page.html", sample_bytes ("<pre>" SLIP "</pre>"));
  workdir_put ("in/slip.txt", sample_bytes (SLIP));
  expect_output ("tabla check --fix --brief in -o out", 1,
                 "*Wrote out/page.mat with 1 repair*Wrote out/slip.txt with 1 repair*");
  expect_output (
      "cmp in/good.mat out/good.mat && cmp in/other.sgf out/other.sgf && tabla check --brief out",
      0, "*4 valid, 0 invalid*");
}
