#include "formats/expect.h"
#include "formats/io/rtf.h"
#include "formats/sample_xg.h"
#include "ids/ids.h"

Test (xg, a_match_is_read_with_its_analysis_and_comments)
{
  for (guint32 seed = 0; seed < 6; seed++)
    {
      g_autoptr (Record) record = sample_match (seed, (int) seed % 2 * 3);

      sample_annotate (record, seed);

      g_autoptr (Document) document = expect_read (sample_xg_file (record));

      /* XG has one analysis for a double and its answer. */
      for (guint g = 0; g < record->games->len; g++)
        for (guint a = 1; a < record_game (record, g)->actions->len; a++)
          {
            Action *answer = game_action (record_game (record, g), a);

            if (answer[-1].kind == ACTION_DOUBLE)
              answer->analysis->cube = answer[-1].analysis->cube;
          }
      cr_expect_eq (document->format, &FORMAT_XG);
      expect_same_notes (sample_first (document), record, false);
    }
}

Test (xg, the_header_and_the_stated_loss_are_read)
{
  g_autoptr (Record) record = sample_match (1, 1);

  record_set_player (record, 1, "李 𝔅ob");
  sample_annotate (record, 1);

  g_autoptr (Document) document = expect_read (sample_xg_file (record));
  const Record *read = sample_first (document);

  cr_expect_str_eq (read->players[0], "Zoë Müller");
  cr_expect_str_eq (read->players[1], "李 𝔅ob");
  cr_expect_str_eq (record_tag (read, "Event"), "Club night");
  cr_expect_str_eq (record_tag (read, "EventDate"), "2024.02.29");
  cr_expect_str_eq (record_tag (read, "EventTime"), "18.00");
  cr_expect_float_eq (game_action (record_game (read, 0), 0)->analysis->play_loss, 0.05, 1e-6);
}

Test (xg, an_old_file_has_names_in_a_code_page_only)
{
  g_autoptr (Record) record = sample_match (1, 1);
  g_autoptr (SampleXg) xg = sample_xg_new (record);

  xg->records->data[552] = 20;
  g_strlcpy ((char *) xg->records->data + 9, "\4Ren\xe9", 41);

  g_autoptr (Document) document = expect_read (sample_xg_pack (xg));

  cr_expect_str_eq (sample_first (document)->players[0], "René");
}

Test (xg, a_position_is_read_with_cube_score_and_dice)
{
  static const char *const IDS[] = { "XGID=-A----A------------b----aA:1:-1:-1:53:2:4:0:7:",
                                     "XGID=-A----A------------b----aA:2:1:1:00:0:0:3:0:",
                                     "XGID=-b----E-C---eE---c-e----B-:0:0:1:66:4:1:1:5:" };

  for (gsize i = 0; i < G_N_ELEMENTS (IDS); i++)
    {
      g_autofree char *id = g_strconcat (IDS[i], "10", NULL);
      g_autoptr (Document) given = expect_read_text (id);
      g_autoptr (Document) document = expect_read (sample_xg_file (sample_first (given)));

      cr_expect_eq (document->format, &FORMAT_XGP);
      expect_position (sample_first (document), IDS[i]);
    }
}

Test (xg, an_illegal_play_is_reported_once_and_the_game_goes_on)
{
  g_autoptr (Record) record = sample_match (1, 1);
  g_autoptr (SampleXg) xg = sample_xg_new (record);
  guint8 *second_play = xg->records->data + 5 * SAMPLE_XG_RECORD;

  second_play[100] = second_play[104] = 6;
  second_play[2480] = 2;

  g_autoptr (Document) document = expect_read (sample_xg_pack (xg));
  g_autoptr (Replay) replay = replay_new (sample_first (document));

  cr_assert_eq (replay->errors, 1);
  cr_expect_eq (replay_finding (replay, 0)->action, 1);
  cr_expect_eq (replay_game (replay, 0)->winner, record_game (record, 0)->result.winner);
}

Test (xg, a_board_that_was_edited_is_followed)
{
  g_autoptr (Document) given = expect_read_text (
      "(;GM[6]RU[Jacoby];W[31hefe];AE[a:y]AW[f][f][f]AB[s][s][s];B[21sust];W[21fdfe])");
  g_autoptr (Document) document = expect_read (sample_xg_file (sample_first (given)));

  expect_same_games (sample_first (document), sample_first (given));
}

Test (xg, damage_is_named)
{
  g_autoptr (Record) record = sample_match (1, 1);
  g_autoptr (SampleXg) xg = sample_xg_new (record);
  g_autoptr (GBytes) file = sample_xg_pack (xg);
  gsize size = g_bytes_get_size (file);
  guint8 *flipped = g_memdup2 (g_bytes_get_data (file, NULL), size);

  flipped[size - 400] ^= 1;
  expect_refusal (g_bytes_new_take (flipped, size), TABLA_ERROR_INVALID, "checksum");
  expect_refusal (g_bytes_new_from_bytes (file, 0, size / 2), TABLA_ERROR_INVALID, "cut short");
  expect_refusal (g_bytes_new_from_bytes (file, 0, 8), TABLA_ERROR_INVALID, "cut short");
  xg->records->data[3 * SAMPLE_XG_RECORD + 100] = 9;
  expect_refusal (sample_xg_pack (xg), TABLA_ERROR_INVALID, "game 1 has an impossible turn");
}

Test (limits, an_xg_stream_inflates_only_so_far)
{
  g_autoptr (SampleXg) xg = g_new (SampleXg, 1);
  gsize size = (128 << 20) + 1;

  *xg = (SampleXg){ g_byte_array_new_take (g_malloc0 (size), size), g_byte_array_new (),
                    g_byte_array_new (), false };
  expect_refusal (sample_xg_pack (xg), TABLA_ERROR_LIMIT, "128 MiB for a part of an XG file");
}

Test (rtf, only_the_text_is_kept)
{
  static const char *const CASES[][2] = {
    { "{\\rtf1{\\fonttbl{\\f0 Arial;}}{\\*\\generator X;}\\b bold\\b0 \\line \\{a\\}\\\\\\par}",
      "bold\n{a}\\" },
    { "{\\rtf1\\ansicpg1251 \\'c4\\'e0}", "Да" },
    { "{\\rtf1\\ansicpg932 \\'93\\'fa}", "日" },
    { "{\\rtf1\\uc1\\u26446?\\u-10179?\\u-8704?\\uc2\\u233\\'65\\'65!}", "李😀é!" },
    { "plain caf\xe9", "plain café" },
    { "{\\rtf1 open\\", "open" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *text = rtf_to_text (CASES[i][0]);

      cr_expect_str_eq (text, CASES[i][1]);
    }
}

Test (xg, the_flag_for_plays_that_count_and_the_reduced_3_ply_are_read)
{
  g_autoptr (Record) record = sample_match (1, 1);

  sample_annotate (record, 1);

  g_autoptr (SampleXg) xg = sample_xg_new (record);
  guint8 *second_play = xg->records->data + 5 * SAMPLE_XG_RECORD;

  second_play[2304] = 1;
  second_play[1280] = 12;

  g_autoptr (Document) document = expect_read (sample_xg_pack (xg));
  const Game *game = record_game (sample_first (document), 0);

  cr_expect_eq (game_action (game, 0)->analysis->play_counting, COUNT_INCLUDED);
  cr_expect_eq (game_action (game, 1)->analysis->play_counting, COUNT_EXCLUDED);
  cr_expect_eq (g_array_index (game_action (game, 1)->analysis->plays, RankedPlay, 0).value.plies,
                2);
}

Test (xg, a_settlement_need_not_fit_the_cube)
{
  g_autoptr (Document) given = expect_read_text ("(;GM[6]RE[W+1R];W[31hefe])");
  g_autoptr (SampleXg) xg = sample_xg_new (sample_first (given));
  guint8 *result = xg->records->data + 4 * SAMPLE_XG_RECORD;

  result[28] = 5;
  result[32] = 1005 % 256;
  result[33] = 1005 / 256;

  g_autoptr (Document) document = expect_read (sample_xg_pack (xg));
  g_autoptr (Replay) replay = replay_new (sample_first (document));

  cr_expect_eq (replay->findings->len, 0);
  cr_expect_eq (replay->score[0], 5);
}
