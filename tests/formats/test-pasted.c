/* The names and analysis in XG's and BGBlitz's text, and the writer of XG's. */
#include "formats/expect.h"
#include "formats/position/held.h"
#include "formats/position/xg_text.h"
#include "formats/sample_paste.h"
#include "formats/sample_xg.h"
#include "ids/ids.h"

#define CLOSE(got, wanted) cr_expect_float_eq (got, wanted, 6e-4, "%f is not %f", got, wanted)

static const char *const PASTES[]
    = { PASTED_XG_ROLL, PASTED_XG_CUBE, PASTED_BGBLITZ_ROLL, PASTED_BGBLITZ_CUBE };

static HeldPosition
held_by (const Record *record)
{
  HeldPosition held;

  cr_assert (held_position_of (record, &held, NULL));
  return held;
}

static const RankedPlay *
play_at (HeldPosition held, guint index)
{
  cr_assert (held.analysis && held.analysis->plays->len > index);
  return &g_array_index (held.analysis->plays, RankedPlay, index);
}

/* CHANGES are pairs of old and new text, and end with NULL. */
static Document *
read_changed (const char *text, const char *const *changes)
{
  g_autoptr (GString) copy = g_string_new (text);

  for (; *changes; changes += 2)
    g_string_replace (copy, changes[0], changes[1], 0);
  return expect_read_text (copy->str);
}

/* All four samples have the same figures. */
static void
expect_sample (const Record *record)
{
  HeldPosition held = held_by (record);
  bool rolled = held.position.dice.high;

  cr_assert_not_null (held.analysis);

  Chances chances = rolled ? play_at (held, 0)->value.chances : held.analysis->cube.value.chances;

  cr_expect_str_eq (record->players[1], "Ann Lee");
  cr_expect_str_eq (record->players[0], "Bob");
  CLOSE (chances.win, 0.552);
  CLOSE (chances.win_backgammon, 0.008);
  CLOSE (chances.lose_gammon, 0.118);
  CLOSE (rolled ? play_at (held, 0)->value.equity : held.analysis->cube.no_double, 0.22);
  CLOSE (rolled ? play_at (held, 1)->value.equity : held.analysis->cube.double_take, -0.01);
  if (rolled)
    cr_expect_str_eq (notation_write (&play_at (held, 1)->play).text, "24/23 13/10");
}

Test (pasted, the_language_and_the_way_of_pasting_change_nothing)
{
  static const char *const CHANGES[][17] = {
    { NULL },
    { "0.", "0,", "5.2", "5,2", "4.8", "4,8", "7.0", "7,0", "1.8", "1,8", "9.6", "9,6", "3.7",
      "3,7", "3.5", "3,5", NULL },
    { "Player", "プレーヤー", "Opponent", "対戦相手", "eq:", "エクイティ：", "Double", "ダブル",
      "No ", "", "%", "％", NULL },
    { "Player", "Chance du joueur ", "eq:", "éq:", "Take", "Prend", "Pass", "Passe", "-ply",
      " plis", " (-0", " (−0", NULL },
    { "        ", " ", "    ", " ", "  ", " ", "  ", " ", NULL },
    { "\n\n", "\n", "\n", "\n> ", NULL },
    { "\n", "\r\n\r\n", " ", "\u00a0", NULL },
  };

  for (gsize paste = 0; paste < G_N_ELEMENTS (PASTES); paste++)
    for (gsize i = 0; i < G_N_ELEMENTS (CHANGES); i++)
      {
        g_autoptr (Document) document = read_changed (PASTES[paste], CHANGES[i]);

        cr_assert_not_null (held_by (sample_first (document)).analysis, "%zu %zu", paste, i);
        expect_sample (sample_first (document));
      }
}

Test (pasted, each_of_several_positions_has_its_own_analysis)
{
  g_autoptr (Document) document = expect_read_text (
      PASTED_XG_ROLL PASTED_XG_CUBE PASTED_BGBLITZ_ROLL PASTED_BGBLITZ_CUBE PASTED_ROLL_ID);

  cr_assert_eq (document->records->len, 5);
  for (guint i = 0; i < 4; i++)
    expect_sample (document->records->pdata[i]);
  cr_expect_null (held_by (document->records->pdata[4]).analysis);
}

Test (pasted, depths_rollouts_the_note_and_the_program_are_kept)
{
  g_autoptr (Document) document = expect_read_text (PASTED_XG_ROLL);
  HeldPosition held = held_by (sample_first (document));

  cr_expect_eq (play_at (held, 0)->value.trials, 1296);
  cr_expect_eq (play_at (held, 0)->value.plies, 1);
  CLOSE (play_at (held, 0)->value.error, 0.0051);
  cr_expect_eq (play_at (held, 1)->value.trials, 0);
  cr_expect_eq (play_at (held, 1)->value.plies, 2);
  cr_expect_str_eq (held.comment, "Make the point.");
  cr_expect_str_eq (record_tag (sample_first (document), "Annotator"), "eXtreme Gammon 2.10");
}

Test (pasted, any_word_is_the_bar_or_off)
{
  g_autoptr (Document) off = read_changed (
      PASTED_XG_ROLL,
      (const char *const[]){ "-b----E-C---eE---c-e----B-", "-B-A------------------bb--", "8/5 6/5",
                             "3/Sortie 1/Sortie", "24/23 13/10", "3/2 2/アウト", NULL });
  g_autoptr (Document) bar
      = read_changed (PASTED_XG_ROLL, (const char *const[]){ "-b----E-C---eE---c-e----B-",
                                                             "------A---------------a-aA",
                                                             "8/5 6/5", "Barre/22* 6/5", NULL });

  cr_expect_str_eq (notation_write (&play_at (held_by (sample_first (off)), 0)->play).text,
                    "3/off 1/off");
  cr_expect_str_eq (notation_write (&play_at (held_by (sample_first (bar)), 0)->play).text,
                    "bar/22* 6/5");
}

Test (pasted, a_play_that_does_not_fit_ends_the_list_with_a_remark)
{
  g_autoptr (Document) document
      = read_changed (PASTED_XG_ROLL, (const char *const[]){ "13/10", "13/9", NULL });
  const Record *record = sample_first (document);

  cr_expect_eq (held_by (record).analysis->plays->len, 1);
  cr_assert_eq (record->remarks->len, 1);
  cr_expect (strstr (record_remark (record, 0), "24/23 13/9"));
}

Test (pasted, a_cube_decision_without_all_its_rows_is_no_analysis)
{
  for (gsize i = 1; i < G_N_ELEMENTS (PASTES); i += 2)
    {
      g_autofree char *cut
          = g_strndup (PASTES[i], (gsize) (strstr (PASTES[i], "1.000") - PASTES[i]) - 1);
      g_autoptr (Document) document = expect_read_text (cut);

      cr_expect_null (held_by (sample_first (document)).analysis);
    }
}

Test (pasted, the_pips_tell_who_x_is)
{
  static const char *const CASES[][2]
      = { { "X: 13  O: 1", "Ann" }, { "X: 1  O: 13", "Bob" }, { "", "Bob" } };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *text = g_strconcat (
          "XGID=-------------A----------a-:0:0:-1:00:0:0:0:0:10\nX:Ann   O:Bob\nPip count  ",
          CASES[i][0], NULL);
      g_autoptr (Document) document = expect_read_text (text);

      cr_expect_str_eq (sample_first (document)->players[1], CASES[i][1]);
    }
}

static char *
written (XgText text)
{
  g_autoptr (Met) met = met_new_default ();
  GString *out = g_string_new (NULL);

  text.met = met;
  xg_text_append (out, &text);
  return g_string_free (out, FALSE);
}

Test (xg_text, the_layout_is_xgs)
{
  Position position;

  cr_assert (ids_parse ("XGID=a-----G-C---eD---c-d----bA:1:-1:1:00:1:2:0:5:10", &position, NULL));

  g_autofree char *text = written ((XgText){ .position = &position, .names = { "Bob\n" } });

  cr_expect (
      g_str_has_prefix (
          text,
          "XGID=a-----G-C---eD---c-d----bA:1:-1:1:00:1:2:0:5:10\n\n"
          "X:Player 1   O:Bob \nScore is X:1 O:2 5 pt.(s) match.\n"
          " +13-14-15-16-17-18------19-20-21-22-23-24-+\n"
          " | X           O    |   | O              O | +---+\n"
          " | X           O    |   | O              O | | 2 |\n"
          " | X           O    |   | O                | +---+\n"
          " | X                |   | O                |\n"
          " |                  | X |                  |\n"
          " |                  |BAR|                  |\n"
          " | O                | O | 7                |\n"
          " | O                |   | X                |\n"
          " | O           X    |   | X                |\n"
          " | O           X    |   | X                |\n"
          " | O           X    |   | X                |\n"
          " +12-11-10--9--8--7-------6--5--4--3--2--1-+\n"
          "Pip count  X: 143  O: 140 X-O: 1-2/5\nCube: 2, O own cube\nX on roll, cube action\n"),
      "%s", text);
}

static void
expect_same_value (const Valuation *got, const Valuation *wanted)
{
  CLOSE (got->chances.win, wanted->chances.win);
  CLOSE (got->chances.lose_backgammon, wanted->chances.lose_backgammon);
  CLOSE (got->equity, wanted->equity);
  cr_expect (got->plies == wanted->plies && got->trials == wanted->trials
             && got->truncation == wanted->truncation);
}

static void
expect_read_back (Position position, const StoredAnalysis *analysis)
{
  bool rolled = position.dice.high;
  g_autofree char *text = written ((XgText){ .position = &position,
                                             .names = { "Zoë", "Bob" },
                                             .plays = (RankedPlay *) analysis->plays->data,
                                             .play_count = rolled ? analysis->plays->len : 0,
                                             .cube = &analysis->cube });
  g_autoptr (Document) document = expect_read_text (text);
  HeldPosition held = held_by (sample_first (document));

  cr_assert_not_null (held.analysis, "%s", text);
  cr_expect_null (held.comment, "%s", text);
  cr_expect_str_eq (xgid_write (&held.position).text, xgid_write (&position).text);
  cr_expect_str_eq (sample_first (document)->players[0], "Zoë");
  cr_expect (g_str_has_prefix (record_tag (sample_first (document), "Annotator"), "tabla "));
  for (guint i = 0; rolled && i < analysis->plays->len; i++)
    {
      const RankedPlay *wanted = &g_array_index (analysis->plays, RankedPlay, i);
      Board boards[] = { board_after (&position.board, &wanted->play),
                         board_after (&position.board, &play_at (held, i)->play) };

      cr_expect (board_equal (&boards[0], &boards[1]), "%s", text);
      expect_same_value (&play_at (held, i)->value, &wanted->value);
      CLOSE (play_at (held, i)->value.error, wanted->value.error);
    }
  if (rolled)
    return;
  expect_same_value (&held.analysis->cube.value, &analysis->cube.value);
  CLOSE (held.analysis->cube.double_take, analysis->cube.double_take);
}

Test (xg_text, what_is_written_reads_back)
{
  int counts[2] = { 0, 0 };

  for (int length = 0; length <= 3; length += 3)
    {
      g_autoptr (Record) record = sample_match (2, length);

      sample_annotate (record, 2);

      g_autoptr (Replay) replay = replay_new (record);

      for (guint a = 0; a < MIN (record_game (record, 0)->actions->len, 60); a++)
        {
          StoredAnalysis *analysis = game_action (record_game (record, 0), a)->analysis;
          Position position = replay_turn (replay, 0, a)->before;

          if (analysis && analysis->plays->len > 0 && ++counts[0])
            {
              Valuation *best = &g_array_index (analysis->plays, RankedPlay, 0).value;

              best->truncation = best->trials > 0 ? 7 : 0;
              expect_read_back (position, analysis);
            }
          position.dice = (Dice){ 0, 0 };
          if (analysis && analysis->has_cube && ++counts[1])
            expect_read_back (position, analysis);
        }
    }
  cr_expect (counts[0] > 20 && counts[1] > 20);
}

Test (held, a_position_file_holds_the_position_before_what_was_done_there)
{
  g_autoptr (Document) pasted = expect_read_text (PASTED_XG_ROLL);
  g_autoptr (Document) xgp = expect_read (sample_xg_file (sample_first (pasted)));
  g_autoptr (Document) played
      = expect_read_text ("(;GM[6];PL[W]AE[a:y]AW[f][f][f]AB[s][s][s];W[21fdfe])");

  cr_expect_str_eq (sample_first (xgp)->players[1], "Ann Lee");
  CLOSE (play_at (held_by (sample_first (xgp)), 1)->value.equity, -0.01);
  cr_expect_eq (held_by (sample_first (played)).position.dice.high, 2);
}

Test (held, a_finished_match_holds_no_position)
{
  g_autoptr (Record) record = sample_match (1, 1);
  HeldPosition held;

  cr_expect_not (held_position_of (record, &held, NULL));
  game_truncate (record_game (record, 0), 2);
  cr_expect_eq (held_by (record).position.turn, game_action (record_game (record, 0), 0)->side);
}

Test (xg_text, no_depth_or_interval_is_made_up)
{
  g_autoptr (Document) document
      = read_changed (PASTED_XG_CUBE, (const char *const[]){ "4-ply", "XG Roller++", NULL });
  HeldPosition held = held_by (sample_first (document));
  CubeValuation cube = held.analysis->cube;
  g_autofree char *roller
      = written ((XgText){ .position = &held.position, .cube = &cube, .analyst = "XG" });

  cube.value.trials = 1296;
  cube.no_double_error = 0.01F;

  g_autofree char *rollout = written ((XgText){ .position = &held.position, .cube = &cube });

  cr_expect (strstr (roller, "Analyzed in Stored\n") && strstr (roller, "figures by XG)"), "%s",
             roller);
  cr_expect (strstr (rollout, "No Double: ±0.020") && !strstr (rollout, "±0.000"), "%s", rollout);
}
