#include "formats/expect.h"
#include "ids/ids.h"

#define OPENING "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"

Test (positions, gnubgs_exports_are_read)
{
  const char *wanted = "XGID=aA----D------------c----bC:2:-1:-1:52:2:3:0:7:";
  g_autoptr (Document) pos = expect_read_stored ("gnubg-1.07.pos");
  g_autoptr (Document) snowie = expect_read_text ("7;0;0;0;0;Ann;Bob;0;3;2;4;1;-3;2;0;0;0;0;3;0;0;"
                                                  "0;0;0;0;0;0;0;0;0;0;-4;0;0;0;0;-1;1;5;2;\r\n");

  cr_expect_eq (pos->format, &FORMAT_POS);
  cr_expect_eq (snowie->format, &FORMAT_SNOWIE);
  expect_position (sample_first (pos), wanted);
  expect_position (sample_first (snowie), wanted);
  cr_expect_str_eq (sample_first (pos)->players[0], "Ann");
  cr_expect_str_eq (sample_first (snowie)->players[0], "Ann");
}

static void
expect_round_trip (Position position, const Format *format)
{
  const char *const names[] = { "Zoë", "Bob" };
  g_autoptr (Document) document
      = expect_read (position_write (&position, names, format, NULL, NULL));
  g_autoptr (Replay) replay = replay_new (sample_first (document));

  cr_assert_eq (document->format, format);
  cr_assert_eq (document->records->len, 1);
  cr_assert_str_eq (gnubg_id_write (&replay_game (replay, 0)->last).text,
                    gnubg_id_write (&position).text, "%s as %s", gnubg_id_write (&position).text,
                    format->name);
  cr_assert_str_eq (sample_first (document)->players[0], format == &FORMAT_ID ? "" : "Zoë");
}

Test (positions, every_format_reads_back_what_it_wrote)
{
  static const Format *const WRITTEN[] = { &FORMAT_POS, &FORMAT_SNOWIE, &FORMAT_ID, &FORMAT_SGF };

  for (int length = 0; length <= 5; length += 5)
    {
      g_autoptr (Record) record = sample_match (3, length);
      g_autoptr (Replay) replay = replay_new (record);

      for (guint g = 0; g < replay->games->len; g++)
        for (guint a = 0; a < replay_game (replay, g)->turns->len; a += 7)
          {
            Position position = replay_turn (replay, g, a)->before;

            position.doubled = false;
            if (a % 2)
              position.dice = (Dice){ 0 };
            for (gsize f = 0; f < G_N_ELEMENTS (WRITTEN); f++)
              expect_round_trip (position, WRITTEN[f]);
          }
    }
}

Test (positions, older_jellyfish_versions_lack_some_words)
{
  g_autofree char *data = NULL;
  gsize size = 0;

  cr_assert (
      g_file_get_contents (TOP_SRCDIR "/tests/data/formats/gnubg-1.07.pos", &data, &size, NULL));
  expect_refusal (g_bytes_new (data, size - 1), TABLA_ERROR_INVALID, "cut short");
  data[14] += 4;
  expect_refusal (g_bytes_new (data, size), TABLA_ERROR_INVALID, "owner");
  data[14] -= 4;
  for (gsize skipped = 4, version = 125; version >= 124; skipped += 6, version--)
    {
      data[skipped] = (char) version;

      g_autoptr (Document) document = expect_read (g_bytes_new (data + skipped, size - skipped));

      expect_position (sample_first (document), "XGID=aA----D------------c----bC:2:-1:-1:52:2:3:");
    }
}

Test (positions, an_id_is_found_in_any_text)
{
  static const char *const TEXTS[] = {
    "What would you do?\n\n[" OPENING "]\n\nX:Player 1   O:Player 2\n",
    " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n                 Match ID   : cInlAAAAAAAE\n",
    "4HPwATDgc/ABMA:cInlAAAAAAAE",
    " Position-ID: 4HPwATDgc/ABMA    Match-ID: cInlAAAAAAAE\n " OPENING "\n" OPENING,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (TEXTS); i++)
    {
      g_autoptr (Document) document = expect_read_text (TEXTS[i]);

      cr_expect_eq (document->records->len, 1);
      expect_position (sample_first (document),
                       "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:");
    }
}

Test (positions, a_list_of_ids_is_a_record_for_each)
{
  g_autoptr (Document) document = expect_read_text (
      OPENING "\nNext: XGID=-A----A------------b----aA:1:-1:-1:53:2:4:0:7:10\n");

  cr_assert_eq (document->records->len, 2);
  expect_position (document->records->pdata[1], "XGID=-A----A------------b----aA:1:-1:-1:53:2:4:");
  expect_refusal (sample_bytes (OPENING "\nXGID=-A----A------------b---aA:1:-1:-1:53:2:4:0:7:10"),
                  TABLA_ERROR_INVALID, "XGID=-A");
}

Test (positions, an_impossible_snowie_position_is_refused)
{
#define EMPTY_POINTS "0;0;0;0;0;0;0;0;0;0;0;0;0;0;0;0;0;0;0;0;0;0;"
  expect_refusal (sample_bytes ("0;0;0;1;0;A;B;0;0;0;1;0;0;16;" EMPTY_POINTS "-1;0;0;0;"),
                  TABLA_ERROR_INVALID, "number of checkers");
  expect_refusal (sample_bytes ("0;0;0;1;0;A;B;0;0;0;1;0;0;1;" EMPTY_POINTS "-1;0;7;1;"),
                  TABLA_ERROR_INVALID, "no dice");
  expect_refusal (sample_bytes ("0;0;0;1;0;A;B;0;0;0;x;0;0;1;" EMPTY_POINTS "-1;0;0;0;"),
                  TABLA_ERROR_INVALID, "value 11");
}

Test (positions, jellyfish_dice_are_read_as_other_programs_write_them)
{
  static const struct
  {
    gint16 dice[2];
    const char *xgid;
  } CASES[] = { { { 1, -1 }, "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:" },
                { { -3, 1 }, "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:" } };
  const gsize after_dice = 26 * 4;
  Position position;

  cr_assert (ids_parse (OPENING, &position, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      GByteArray *file = g_bytes_unref_to_array (
          position_write (&position, (const char *const[]){ "A", "B" }, &FORMAT_POS, NULL, NULL));
      const gint16 words[] = { GINT16_TO_LE (CASES[i].dice[0]), GINT16_TO_LE (CASES[i].dice[1]) };

      memcpy (file->data + file->len - after_dice - sizeof words, words, sizeof words);

      g_autoptr (Document) document = expect_read (g_byte_array_free_to_bytes (file));

      expect_position (sample_first (document), CASES[i].xgid);
    }
}

Test (positions, an_xgid_may_leave_its_cube_limit_empty)
{
  static const char *const TEXTS[]
      = { "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:",
          "See -b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7: please", "In " OPENING ": what now?" };

  for (gsize i = 0; i < G_N_ELEMENTS (TEXTS); i++)
    {
      g_autoptr (Document) document = expect_read_text (TEXTS[i]);

      expect_position (sample_first (document), OPENING);
    }
}

Test (positions, a_damaged_id_in_a_list_is_an_error_and_prose_is_none)
{
#define PAIR "4HPwATDgc/ABMA:cAkAAAAAAAAA\n"
  g_autoptr (Document) prose = expect_read_text (PAIR "Gewinnwahrscheinlichkeit:0.55\n");

  cr_expect_eq (prose->records->len, 1);
  expect_refusal (sample_bytes (PAIR "4HPwATDgc/ABMA:cAkAAAAAAAA\n"), TABLA_ERROR_INVALID,
                  "12 characters");
  expect_refusal (sample_bytes (PAIR "4HPwATDg//ABMA:cAkAAAAAAAAA\n"), TABLA_ERROR_INVALID,
                  "impossible");
  expect_refusal (sample_bytes (OPENING "\n-b----E-C---eE---c-e----B-:0:0:1:71:0:0:0:7:10\n"),
                  TABLA_ERROR_INVALID, "dice");
}

Test (positions, every_board_with_labelled_ids_is_read)
{
#define BOARD_LINE(id) " GNU Backgammon  Position ID: " id "\n"
#define MATCH_LINE(id) "                 Match ID   : " id "\n"
  static const char *const TEXTS[] = {
    BOARD_LINE ("4HPwATDgc/ABMA")
        MATCH_LINE ("cAkAAAAAAAAA") "Which Position ID is next?\n" BOARD_LINE ("sGfwATDgc/ABMA")
            MATCH_LINE ("MAHgAAAAAAAA"),
    MATCH_LINE ("cAkAAAAAAAAA") BOARD_LINE ("4HPwATDgc/ABMA") MATCH_LINE ("MAHgAAAAAAAA")
        BOARD_LINE ("sGfwATDgc/ABMA"),
  };

  for (size_t i = 0; i < G_N_ELEMENTS (TEXTS); i++)
    {
      g_autoptr (Document) document = expect_read_text (TEXTS[i]);

      cr_assert_eq (document->records->len, 2);
      cr_expect_eq (((Record *) document->records->pdata[0])->rules.match_length, 0);
      cr_expect_eq (((Record *) document->records->pdata[1])->rules.match_length, 7);
    }
}

Test (positions, a_name_that_does_not_fit_is_reported)
{
  static const struct
  {
    const Format *format;
    const char *name;
    guint losses;
  } CASES[] = { { &FORMAT_POS, "Иван", 1 },
                { &FORMAT_POS, "Zoë?", 0 },
                { &FORMAT_SNOWIE, "a;b", 1 },
                { &FORMAT_SNOWIE, "Иван", 0 } };
  Position position;

  cr_assert (ids_parse (OPENING, &position, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      const char *const names[] = { "Ann", CASES[i].name };
      g_autoptr (Losses) losses = losses_new ();

      g_bytes_unref (position_write (&position, names, CASES[i].format, losses, NULL));
      cr_expect_eq (losses_length (losses), CASES[i].losses, "%s", CASES[i].name);
    }
}
