#include <criterion/criterion.h>

#include "formats/expect.h"
#include "formats/mat/fix.h"
#include "formats/mat/mat.h"
#include "ids/xgid.h"
#include "support/transcript.h"

Test (mat_write, the_layout_is_gnubgs)
{
  g_autoptr (Record) record = transcript_read ("; [Event \"Club\"]\n" MATCH (
      1) "  1)|21: 13/11 24/23\n  2) 44: 8/4(2) 6/2(2)|65:\n Wins 1 point\n");
  g_autoptr (GString) text = g_string_new (NULL);

  FORMAT_MAT.write (text, (const Record *const[]){ record }, 1, NULL);
  cr_expect_str_eq (text->str, "; [Event \"Club\"]\n"
                               "; [Player 1 \"Ann\"]\n"
                               "; [Player 2 \"Bob\"]\n"
                               "; [Variation \"Backgammon\"]\n"
                               "; [Crawford \"On\"]\n"
                               "\n 1 point match\n"
                               "\n Game 1\n"
                               " Ann : 0                        Bob : 0\n"
                               "  1)                             21: 13/11 24/23\n"
                               "  2) 44: 8/4 8/4 6/2* 6/2        65: ???\n"
                               "      Wins 1 point and the match\n\n");
}

Test (mat_write, random_matches_read_back_the_same)
{
  for (guint32 seed = 1; seed <= 40; seed++)
    {
      g_autoptr (Record) record = sample_match (seed, (int) seed % 8);
      g_autoptr (Document) read = expect_read (sample_write (record, &FORMAT_MAT));

      expect_same_games (sample_first (read), record);
    }
}

Test (mat_write, positions_read_back_the_same)
{
  static const char *const IDS[] = {
    "XGID=aa----E-C---eE---c-e----AA:0:0:1:52:6:2:1:7:10",
    "XGID=-b----E-C---eE---c-e---AA-:1:1:-1:61:3:2:0:7:10",
    "XGID=-b----E-C---eE---c-e---AA-:2:-1:-1:D:0:0:3:0:10",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (IDS); i++)
    {
      Position position = { .turn = 0 };

      cr_assert (xgid_parse (IDS[i], &position, NULL));

      g_autoptr (Record) record = record_new_at (NULL, &position);
      g_autoptr (Document) read = expect_read (sample_write (record, &FORMAT_MAT));

      expect_position (record, IDS[i]);
      expect_position (sample_first (read), IDS[i]);
    }
}

Test (mat_write, a_name_does_not_change_the_score)
{
  g_autoptr (Record) record = transcript_read ("; [Player 1 \"Cy\"]\n" MATCH (5) PASSED);

  record_set_player (record, 0, "Table: 2     Ann");
  record_set_player (record, 1, "club:Bob");

  g_autoptr (Document) read = expect_read (sample_write (record, &FORMAT_MAT));

  expect_same_games (sample_first (read), record);
  cr_expect_str_eq (sample_first (read)->players[0], "Table_ 2     Ann");
  cr_expect_str_eq (sample_first (read)->players[1], "club:Bob");
}

Test (mat_write, errors_are_kept)
{
  g_autoptr (Record) record = transcript_read (
      MATCH (9) OPENING "  2) 65: 24/19 13/7|xyz\n" GAME (2, 0, 0) GAMMON " Wins 1 point\n");
  g_autoptr (Document) read = expect_read (sample_write (record, &FORMAT_MAT));
  g_autoptr (Replay) replay = replay_new (sample_first (read));

  cr_expect_eq (replay->errors, 2);
}

Test (mat_write, a_half_played_roll_stays_valid_with_no_winner)
{
  static const char *const SKETCHES[] = {
    MONEY "  1) 42: 6/4|???\n",
    MONEY "  1) 31: 8/5 6/5|42: 6/4\n  2) ???\n",
    MATCH (5) OPENING "  2) 42: 13/9|Resigns\n",
    MATCH (5) OPENING "  2) 42: 13/9\n  3) Resigns\n",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (SKETCHES); i++)
    {
      g_autoptr (Record) record = transcript_read (SKETCHES[i]);
      g_autoptr (Document) read = expect_read (sample_write (record, &FORMAT_MAT));
      g_autoptr (Replay) replay = replay_new (sample_first (read));

      cr_expect_eq (replay->errors, 0, "%s", SKETCHES[i]);
      expect_same_games (sample_first (read), record);
    }
}

static GBytes *
fixed (const Document *document)
{
  const Record *last = g_ptr_array_index (document->records, document->records->len - 1);
  g_autoptr (Replay) replay = replay_new (last);
  g_autoptr (GPtrArray) suggestions = repairs_suggest (last, replay);
  g_autoptr (GArray) repairs = g_array_new (FALSE, FALSE, sizeof (Repair));

  repairs_add_certain (suggestions, repairs);
  return mat_repair (document->text, document->records, (const Repair *) repairs->data,
                     repairs->len, NULL);
}

static void
expect_fixed (const char *sketch, const char *mended)
{
  g_autofree char *text = transcript_text (sketch);
  g_autofree char *expected = transcript_text (mended);
  g_autoptr (Document) document = expect_read_text (text);
  g_autoptr (GBytes) bytes = fixed (document);
  g_autofree char *result = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  cr_expect_str_eq (result, expected, "%s", result);
}

Test (mat_fix, changes_only_what_was_wrong)
{
#define DIE(dice) MATCH (3) OPENING "  2)\u00a0" dice ": 24/18 13/9|21: 13/10\r\n  3) 21: 9/6"
#define STEP(steps) MATCH (3) OPENING "  2) 44: " steps "|21: 13/10\n  3) 11: 9/7(2)\n"
#define SCORE(left) MATCH (20) PASSED " Game 2\n Ann : " left "|Bob : 0\n" PASSED GAME (3, 2, 0)
#define POINTS(points) MATCH (7) GAMMON "      Wins " points " points\n" GAME (2, 2, 0)
  expect_fixed (DIE ("56"), DIE ("46"));
  expect_fixed (STEP ("13/9 24/20(2)"), STEP ("13/9 24/20(2) 13/9"));
  expect_fixed (STEP ("9/13 13/9 24/20(2)"), STEP ("13/9 13/9 24/20(2)"));
  expect_fixed (SCORE ("3"), SCORE ("1"));
  expect_fixed (POINTS ("12"), POINTS ("2"));
}

/* A level score does not show which way round its line has the players. */
Test (mat_fix, a_score_is_mended_beside_the_right_name)
{
#define OTHER_MATCH " 3 point match\n Game 1\n Bob : 0|Ann : 0\n" PASSED
#define SWAPPED(ann) MATCH (20) PASSED " Game 2\n Bob : 0|Ann : " ann "\n" PASSED GAME (3, 1, 1)
  expect_fixed (SWAPPED ("0"), SWAPPED ("1"));
  expect_fixed (SWAPPED ("3"), SWAPPED ("1"));
  expect_fixed (OTHER_MATCH SWAPPED ("0"), OTHER_MATCH SWAPPED ("1"));
}

/* Moves the end of one step by a point. */
static void
plant_slip (Record *record, GRand *random)
{
  const Game *game = record_game (record, 0);
  Action *action = NULL;

  while (!action || action->steps.length == 0)
    action = game_action (game, (guint) g_rand_int_range (random, 0, (int) game->actions->len));
  action->steps.steps[0].to++;
}

Test (mat_fix, a_planted_slip_is_one_error_and_a_fix_restores_the_match)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int restored = 0;

  for (guint32 seed = 1; seed <= 40; seed++)
    {
      g_autoptr (Record) record = sample_match (seed, 3);
      g_autoptr (Record) slipped = record_copy (record);

      plant_slip (slipped, random);

      g_autoptr (Document) read = expect_read (sample_write (slipped, &FORMAT_MAT));
      g_autoptr (Replay) replay = replay_new (sample_first (read));
      g_autoptr (Document) mended = expect_read (fixed (read));
      g_autoptr (Replay) after = replay_new (sample_first (mended));

      cr_expect_leq (replay->errors, 1, "seed %u", seed);
      if (replay->errors == 1 && after->errors == 0)
        {
          expect_same_games (sample_first (mended), record);
          restored++;
        }
    }
  cr_expect_geq (restored, 10);
}
