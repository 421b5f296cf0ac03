#include <criterion/criterion.h>

#include "support/program.h"
#include "support/transcript.h"

#define VALID MATCH (1) SINGLE
#define SLIPPED MATCH (3) OPENING "  2) 65: 24/18 13/9|21: 13/10\n  3) 21: 9/6\n"

static void
put (const char *folder, const char *name, const char *sketch)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = transcript_text (sketch);

  cr_assert (g_file_set_contents (path, text, -1, NULL));
}

static Scratch *
folder_of_records (void)
{
  Scratch *folder = scratch_new ();

  put (folder, "a.mat", VALID);
  put (folder, "b.mat", SLIPPED);
  put (folder, "c.txt", "Shopping list\n");
  put (folder, "d.mat", " 3 point match\n Game 1\n =A\033[2Jnn : 0|Bob : 0\n" PASSED VALID);
  return folder;
}

static void
expect_status (const char *folder, const char *arguments, int status)
{
  g_autoptr (Outcome) outcome = program_run_in (folder, "tabla check %s", arguments);

  cr_expect_eq (outcome->status, status, "%s: %d, %s", arguments, outcome->status, outcome->err);
}

Test (check, the_status_tells_valid_from_invalid_from_unreadable)
{
  g_autoptr (Scratch) folder = folder_of_records ();

  expect_status (folder, "a.mat d.mat", 0);
  expect_status (folder, "--strict - < a.mat", 0);
  expect_status (folder, "--strict d.mat", 1);
  expect_status (folder, ".", 1);
  expect_status (folder, "c.txt a.mat", 2);
  expect_status (folder, "missing.mat b.mat", 2);
  expect_status (folder, "--fix b.mat", 2);
  expect_status (folder, "--fix -o b.mat b.mat", 2);
  expect_status (folder, "--fix -o out.mat .", 2);
  expect_status (folder, "--encoding no-such-page a.mat", 2);
}

Test (check, an_error_is_explained)
{
  g_autoptr (Scratch) folder = folder_of_records ();
  g_autoptr (Outcome) outcome = program_run_in (folder, "tabla check b.mat");

  expect_contains (outcome->out, "b.mat:5: error: game 1, move 2, Ann: 65: ");
  expect_contains (outcome->out, " [wrong-distance]\n"
                                 "     5 |   2) 65: 24/18 13/9              21: 13/10\n"
                                 "       |      ^~~~~~~~~~~~~~\n");
  expect_contains (outcome->out, "Rolled 65");
  expect_contains (outcome->out, "   rule: Each die moves a checker by its own number");
  expect_contains (outcome->out, " repair: with 64 for 65 the game is legal to its end\n");
}

Test (check, a_folder_is_reported_in_order_on_any_number_of_threads)
{
  g_autoptr (Scratch) folder = folder_of_records ();
  g_autoptr (Outcome) one = program_run_in (folder, "tabla check --threads 1 .");
  g_autoptr (Outcome) many = program_run_in (folder, "tabla check --threads 4 .");

  cr_expect_str_eq (one->out, many->out);
  cr_expect_null (strchr (one->out, '\033'));
  expect_contains (one->out, "d.mat: valid: match 2, Ann 1, Bob 0, 1-point match, 1 game\n"
                             "Checked 4 records with 4 games: 3 valid, 1 invalid; 1 error, "
                             "2 warnings; 1 other file skipped.\n");
}

Test (check, json_has_an_object_for_each_match_or_unreadable_file)
{
  g_autoptr (Scratch) folder = folder_of_records ();
  g_autoptr (Outcome) outcome
      = program_run_in (folder, "tabla check --json b.mat c.txt d.mat | tr -d ' '");

  expect_contains (
      outcome->out,
      "{\"file\":\"b.mat\",\"status\":\"invalid\",\"format\":\"mat\",\"players\":[\"Ann\","
      "\"Bob\"],\"length\":3,\"score\":[0,0],\"games\":[{\"winner\":null,\"points\":0,"
      "\"plays\":5,");
  expect_contains (outcome->out,
                   "{\"severity\":\"error\",\"rule\":\"wrong-distance\",\"line\":5,"
                   "\"game\":1,\"move\":2,\"player\":\"Ann\",\"side\":0,\"message\":");
  expect_contains (outcome->out,
                   "\"was\":\"65\",\"now\":\"64\",\"complete\":true,\"certain\":true");
  expect_contains (outcome->out, "\n{\"file\":\"c.txt\",\"status\":\"unreadable\",\"error\":");
  expect_contains (outcome->out, "\n{\"file\":\"d.mat\",\"match\":2,\"status\":\"valid\"");
}

Test (check, csv_has_a_row_for_each_player)
{
  g_autoptr (Scratch) folder = folder_of_records ();
  g_autoptr (Outcome) outcome = program_run_in (folder, "tabla check --csv a.mat d.mat");

  expect_contains (outcome->out, "file,match,status,format,player,side,opponent,length,score,");
  expect_contains (outcome->out, "\na.mat,,valid,mat,Bob,1,Ann,1,0,1,");
  expect_contains (outcome->out, "'=A");
}

Test (check, fix_writes_a_copy_and_lists_the_repairs)
{
  g_autoptr (Scratch) folder = folder_of_records ();
  g_autoptr (Outcome) outcome = program_run_in (
      folder, "tabla check --brief --fix -o out.mat b.mat; sed s/65:/64:/ b.mat | cmp - out.mat");

  expect_contains (outcome->out, "b.mat:5: repaired: game 1, move 2, Ann: 65 is now 64\n"
                                 "Wrote out.mat with 1 repair.\n");
  cr_expect_eq (outcome->status, 0);
}

Test (check, fix_knows_a_later_match_by_its_own_players)
{
#define CASHED                                                                                     \
  "  1) 31: 8/5 6/5                 Doubles => 2\n  2)  Drops                       Wins 1 "       \
  "point\n"
#define TWO_MATCHES(bob)                                                                           \
  " 3 point match\n Game 1\n Bob : 0                       Ann : 0\n" CASHED                       \
  " 3 point match\n Game 1\n Ann : 0                       Bob : 0\n" CASHED                       \
  " Game 2\n Ann : 0                       Bob : " bob "\n" CASHED                                 \
  " Game 3\n Ann : 0                       Bob : 2\n  1) 31: 8/5 6/5\n"
  g_autoptr (Scratch) folder = scratch_new ();
  g_autoptr (Outcome) outcome = program_run_in (
      folder, "printf '" TWO_MATCHES ("0") "' >a.mat; printf '" TWO_MATCHES (
                  "1") "' >sound.mat;"
                       "tabla check --brief --fix -o out.mat a.mat; cmp sound.mat out.mat");

  cr_expect_eq (outcome->status, 0, "%s", outcome->out);
}

Test (check, fix_names_only_the_repaired_copies_of_a_folder)
{
  g_autoptr (Scratch) folder = folder_of_records ();
  g_autoptr (Outcome) outcome = program_run_in (folder, "tabla check --fix -o out/ a.mat b.mat");

  expect_contains (outcome->out, "Wrote out/b.mat with 1 repair.\n");
  expect_contains (outcome->out, "Wrote 2 files to out/, 1 with repairs.\n");
  cr_expect_null (strstr (outcome->out, "out/a.mat"));
}
