#include "formats/expect.h"
#include "formats/sample_xg.h"
#include "formats/workdir.h"
#include "support/program.h"

TestSuite (convert, .init = workdir_enter, .fini = workdir_leave);

static void
expect_output (const char *command, int status, const char *pattern)
{
  g_autofree char *output = workdir_run (command, status);

  cr_expect (g_pattern_match_simple (pattern, output), "%s: %s", command, output);
}

static void
expect_file (const char *path, const Record *record)
{
  g_autoptr (Document) document = document_read_path (path, NULL, NULL);

  cr_assert_not_null (document, "%s", path);
  expect_same_games (sample_first (document), record);
}

Test (convert, a_match_goes_from_xg_through_sgf_to_mat)
{
  g_autoptr (Record) record = sample_match (2, 3);

  sample_annotate (record, 2);
  workdir_put ("in", sample_xg_file (record));
  expect_output ("tabla convert in -o a.SGF", 0, "Wrote ? game* to a.SGF as sgf.\n");
  expect_output ("tabla convert a.SGF -o b.mat", 0,
                 "Wrote *\nNot kept: the analysis of * moves.\nNot kept: * comments.\n");
  expect_output ("tabla convert - --to sgf -o - <b.mat >c", 0, "");
  expect_output ("tabla convert --json in -o d.mat", 0, "{*\"not_kept\":*the analysis of*}\n");
  expect_file ("a.SGF", record);
  expect_file ("b.mat", record);
  expect_file ("c", record);
}

Test (convert, the_input_is_never_replaced)
{
  g_autoptr (Record) record = sample_match (2, 1);

  workdir_put ("a.mat", sample_write (record, &FORMAT_SGF));
  expect_output ("ln -s a.mat b.mat; cp a.mat copy; tabla convert a.mat -o ./b.mat", 2, "*input*");
  expect_output ("tabla convert - -o a.mat <a.mat", 2, "*input*");
  expect_output ("cmp a.mat copy", 0, "");
}

Test (convert, a_failure_leaves_the_output_as_it_was)
{
  g_autoptr (Record) record = sample_match (2, 1);

  workdir_put ("match", sample_write (record, &FORMAT_MAT));
  workdir_put ("letter", sample_bytes ("Dear Bob"));
  workdir_put ("out.pos", sample_bytes ("old"));
  expect_output ("tabla convert letter -o out.pos", 2, "tabla: letter: not a backgammon record*");
  expect_output ("tabla convert match -o out.pos", 2, "*holds one position*");
  expect_output ("tabla convert match -o out.xg", 2, "*out.xg*use sgf, mat*");
  expect_output ("tabla convert match", 2, "*-o*");
  expect_output ("cat out.*", 0, "old");
}

Test (convert, an_invalid_record_is_written_as_it_is_and_said_to_be_so)
{
  workdir_put ("in", sample_bytes ("(;GM[6];W[31hefe];B[62agag];W[41mixw])"));
  expect_output ("tabla convert in -o a.mat", 1, "*in has 1 error*");
  expect_output ("tabla convert a.mat -o b.sgf", 1, "*a.mat has 1 error*");
  expect_output ("tabla check b.sgf", 1, "*wrong-distance*");
}

Test (convert, several_matches_stay_several_or_one_is_picked)
{
  g_autoptr (Record) first = sample_match (1, 1);
  g_autoptr (Record) second = sample_match (2, 1);
  const Record *const both[] = { first, second };

  workdir_put ("in", records_write (both, 2, &FORMAT_MAT, NULL, NULL));
  expect_output ("tabla convert in -o both.sgf", 0, "Wrote 2 games*");
  expect_output ("tabla convert both.sgf --only 2 -o one.mat", 0, "Wrote 1 game *");
  expect_output ("tabla convert both.sgf --only 3 -o none.mat", 2, "*holds 2 records*");
  expect_file ("one.mat", second);
}

Test (convert, what_is_not_kept_is_added_up_over_the_matches)
{
  workdir_put ("in",
               sample_bytes ("(;GM[6]PW[A]PB[B];W[31hefe]DO[])(;GM[6]PW[C]PB[D];W[31hefe]DO[])"));
  expect_output ("tabla convert in -o out.mat", 0, "Wrote 2 games *\nNot kept: 2 marks.\n");
}

#define GNUBG "PATH=$PATH:/usr/games LC_ALL=C.UTF-8 "

/* Gives what GNU Backgammon prints; it must not complain. */
static char *
ask_gnubg (const char *commands)
{
  g_autofree char *found = workdir_run ("PATH=$PATH:/usr/games; command -v gnubg || true", 0);

  if (!*found)
    skip_test_aloud ("GNU Backgammon is not installed");
  workdir_put ("commands", sample_bytes (commands));

  char *output = workdir_run (GNUBG "gnubg -t -q -r <commands 2>complaints", 0);

  expect_output ("cat complaints", 0, "");
  cr_expect (!strstr (output, "WARNING") && !strstr (output, "Invalid"), "%s", output);
  return output;
}

Test (convert, gnubg_reads_the_same_games)
{
  for (int length = 0; length <= 5; length += 5)
    {
      g_autoptr (Record) record = sample_match (4, length);

      record_set_player (record, length > 0, "");
      workdir_put ("ours.mat", sample_write (record, &FORMAT_MAT));
      workdir_put ("ours.sgf", sample_write (record, &FORMAT_SGF));
      g_free (
          ask_gnubg ("set confirm new off\nset confirm save off\nimport mat ours.mat\n"
                     "save match from-mat.sgf\nload match ours.sgf\nsave match from-sgf.sgf\n"));
      expect_file ("from-mat.sgf", record);
      expect_file ("from-sgf.sgf", record);
    }
}

Test (convert, gnubg_shows_and_keeps_our_analysis)
{
  g_autoptr (Record) record = sample_match (5, 3);

  sample_annotate (record, 5);
  workdir_put ("ours.sgf", sample_write (record, &FORMAT_SGF));

  g_autofree char *output = ask_gnubg ("load match ours.sgf\nshow statistics match\n"
                                       "save match theirs.sgf\n");
  g_autoptr (Document) theirs = document_read_path ("theirs.sgf", NULL, NULL);

  cr_expect (g_pattern_match_simple ("*Error rate mEMG (MWC) * -50.0 * -50.0 *Luck total*", output),
             "%s", output);
  expect_same_notes (sample_first (theirs), record, false);
}
