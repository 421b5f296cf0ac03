/* What a copy of an SGF file keeps besides the figures that tabla uses. */
#include "formats/expect.h"

#define START(length)                                                                              \
  "(;FF[4]GM[6]AP[GNU Backgammon:1]MI[length:" #length "]PW[Ann]PB[Bob];W[31hefe];B[42qusu]"
#define KEPT " 0.39 0.11 0.004 0.16 0.012 -0.31 0.456"
#define TAKEN " 0.38 0.1 0.003 0.15 0.011 -0.3 0.382"
#define ERRORS(last) " StdDev 0.001 0.001 0 0.001 0 0.004 " #last
#define ROLLOUT                                                                                    \
  "DA[X ver 3 Eq Trials 36 NoDouble Output" KEPT ERRORS (0.001) " DoubleTake Output" TAKEN         \
      ERRORS (0.002) " SK 0 RC 1 1 0 1 0 1 4 1 1 5 \"ISAAC\" 77]"
#define PLAYS                                                                                      \
  "A[0][qusu E ver 3 0.5 0.1 0 0.1 0 0.1 0C 0 1 0.000000 1][aclp E ver 3 0.4 0.1 0 0.1 0 -0.1 2 "  \
  "0 0 0.020000 1]"

static char *
copy_of (const Record *record, Losses *losses)
{
  g_autoptr (GBytes) bytes = records_write (&record, 1, &FORMAT_SGF, losses, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static StoredAnalysis *
second_analysis (const Document *document)
{
  return game_action (record_game (sample_first (document), 0), 1)->analysis;
}

Test (sgf_copy, settings_second_lines_old_layouts_and_cmarks_stay)
{
  static const char *const CASES[][2] = {
    { ROLLOUT "CR[]", NULL },
    { "DA[E ver 3 1 0 0.010000 0" KEPT TAKEN "]", NULL },
    { "DA[E ver 2 2C 0 1 0.000000 1" KEPT TAKEN "]", NULL },
    { "DA[X ver 2 of some other kind]", NULL },
    { PLAYS "MR[2 ]", " -0.1 2 0 0 0.020000 1]MR[2 ]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *sgf = g_strconcat (START (3), CASES[i][0], ")", NULL);
      g_autoptr (Document) read = expect_read_text (sgf);
      g_autoptr (Record) record = record_copy (sample_first (read));
      g_autofree char *copy = copy_of (record, NULL);

      cr_expect (strstr (copy, CASES[i][1] ? CASES[i][1] : CASES[i][0]), "%s", copy);
    }
}

Test (sgf_copy, old_cube_layouts_are_read_as_gnubg_reads_them)
{
  static const char *const SETTINGS[] = { "ver 3 2C 1 0.0 1", "ver 2 2C 0 1 0.0 1",
                                          "ver 1 9 8 7 6 2C 0 1 0.0", "9 8 7 6 2C 0 1 0.0" };

  for (gsize i = 0; i < G_N_ELEMENTS (SETTINGS); i++)
    {
      g_autofree char *sgf = g_strconcat (START (0) "DA[E ", SETTINGS[i], KEPT TAKEN "])", NULL);
      g_autoptr (Document) read = expect_read_text (sgf);
      const CubeValuation *cube = &second_analysis (read)->cube;

      cr_expect (cube->value.plies == 2 && cube->no_double == 0.456F && cube->double_take == 0.382F,
                 "%s", sgf);
    }
}

Test (sgf_copy, new_figures_replace_the_old_words)
{
  g_autoptr (Document) read = expect_read_text (START (0) ROLLOUT ")");
  CubeValuation *cube = &second_analysis (read)->cube;

  cr_expect (cube->value.truncation == 4 && cube->double_take_error == 0.002F);
  cube->double_take = 0.5F;

  g_autofree char *copy = copy_of (sample_first (read), NULL);
  g_autoptr (Document) again = expect_read_text (copy);

  cube = &second_analysis (again)->cube;
  cr_expect_null (strstr (copy, "ISAAC"));
  cr_expect (cube->double_take == 0.5F && cube->value.truncation == 4
             && cube->double_take_error == 0.002F);
}

Test (sgf_copy, a_match_of_over_25_points_warns_of_the_table)
{
  static const char *const CASES[]
      = { START (27) ROLLOUT ")", START (25) ROLLOUT ")", START (27) ")" };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Document) read = expect_read_text (CASES[i]);
      g_autoptr (Losses) losses = losses_new ();

      g_free (copy_of (sample_first (read), losses));
      cr_expect_eq (sample_first (read)->remarks->len, i == 0);
      cr_assert_eq (losses_length (losses), i == 0);
      cr_expect (i > 0 || strstr (losses_phrase (losses, 0), "table differs"));
    }
}

Test (sgf_copy, lost_variations_are_reported)
{
  g_autoptr (Document) read = expect_read_text (START (3) "(;W[65xrrm])(;W[65xrmh]))");
  g_autoptr (Losses) losses = losses_new ();

  g_free (copy_of (sample_first (read), losses));
  cr_assert_eq (losses_length (losses), 1);
  cr_expect_str_eq (losses_phrase (losses, 0), "the variations of 1 game");
}

Test (sgf_copy, each_game_keeps_its_own_rules_and_a_settlement_its_points)
{
  g_autoptr (Record) record = record_new (NULL);

  for (int i = 0; i < 2; i++)
    record_add_game (record)->result = (StatedResult){ .winner = i, .points = 5, .settled = true };
  record_game (record, 0)->has_rules = true;
  record_game (record, 0)->rules = (RecordRules){ .jacoby = STATED_ON, .beavers = STATED_ON };
  record->rules = (RecordRules){ .jacoby = STATED_OFF, .beavers = STATED_OFF, .no_cube = true };

  g_autoptr (Document) read = expect_read (sample_write (record, &FORMAT_SGF));
  g_autoptr (Replay) replay = replay_new (sample_first (read));
  const Stakes *first = &replay_game (replay, 0)->stakes;
  const Stakes *second = &replay_game (replay, 1)->stakes;

  cr_expect (first->jacoby && first->beavers && !first->no_cube);
  cr_expect (!second->jacoby && !second->beavers && second->no_cube && replay->next.no_cube);
  cr_expect (replay->score[0] == 5 && replay->score[1] == 5 && replay->findings->len == 0);
}
