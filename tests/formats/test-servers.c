/* The servers' logs: GridGammon, TrueMoneyGames, FIBS oldmoves, JavaFIBS and bgammon.org. */
#include "formats/expect.h"
#include "formats/limits.h"
#include "formats/sample_log.h"
#include "formats/workdir.h"
#include "support/program.h"

#define SGG_HEAD "Ann vs. Bob\nGame 1. 0-0\n"
#define TMG_HEAD "MatchID: 1\nPlayer1: 11 Ann 1500.00\nPlayer2: 12 Bob 1500.00\nGame 1: 0-0\n"
#define OLDMOVES_HEAD "Score is 0-0 in a 5 point match.\nAnn is X - Bob is O\n"
#define JAVAFIBS_HEAD "JavaFIBS internal match representation v1.1\n8:Ann:1\n13:Ann:\n"
#define BGAMMON_HEAD "bgammon-replay 00000024\ni 1 Ann Bob 1 0 0 0 0 0\n"

enum
{
  SEED_STEP = 100,
  MATCHES = 8,
};

static const int LENGTHS[] = { 0, 3, 7, 0 };

/* Not every log tells the Jacoby rule, and GNU Backgammon has an order of its own for the players.
 */
static void
expect_match (Record *read, const Record *written, const Format *format)
{
  if (strcmp (read->players[0], written->players[0]) != 0)
    record_swap_sides (read);
  if (read->rules.match_length == 0 && format != &FORMAT_SGG && format != &FORMAT_TMG)
    read->rules.jacoby = STATED_ON;
  cr_assert_str_eq (read->players[0], written->players[0]);
  cr_assert_str_eq (read->players[1], written->players[1]);
  expect_same_games (read, written);
}

/* Counts what the matches must have between them, to be a test of it. */
static void
count_events (const Record *record, GHashTable *seen)
{
  static const char *const ENDINGS[] = {
    [ENDING_BORNE_OFF] = "borne off", [ENDING_PASSED] = "passed", [ENDING_RESIGNED] = "resigned"
  };
  g_autoptr (Replay) replay = replay_new (record);

  for (guint g = 0; g < record->games->len; g++)
    {
      const ReplayedGame *game = replay_game (replay, g);

      g_hash_table_add (seen, (char *) ENDINGS[game->ending]);
      g_hash_table_add (seen, game->stakes.crawford_game ? "Crawford" : "other game");
      for (guint a = 0; a < game->turns->len; a++)
        {
          const Turn *turn = replay_turn (replay, g, a);

          if (turn->kind == ACTION_PLAY && turn->play.length == 0)
            g_hash_table_add (seen, "dance");
          else if (turn->kind == ACTION_TAKE || turn->kind == ACTION_BEAVER)
            g_hash_table_add (seen, turn->kind == ACTION_TAKE ? "take" : "beaver");
        }
    }
}

static void
expect_every_event (GHashTable *seen, const Format *format)
{
  bool has_beavers = format == &FORMAT_SGG || format == &FORMAT_TMG;

  cr_expect_eq (g_hash_table_size (seen), 7U + has_beavers, "%s", format->name);
}

Test (servers, self_played_matches_read_back)
{
  for (const Format *const *format = SAMPLE_LOG_FORMATS; *format; format++)
    {
      g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

      for (guint32 i = 0; i < MATCHES; i++)
        {
          g_autoptr (Record) record = sample_log_match (*format, i * SEED_STEP, LENGTHS[i % 4]);
          g_autofree char *text = sample_log (record, *format);
          g_autoptr (Document) document = expect_read_text (text);

          cr_assert_eq (document->format, *format);
          cr_assert_eq (document->records->len, 1);
          cr_expect_str_eq (sample_first (document)->players[0], "Ann");
          expect_match (sample_first (document), record, *format);
          count_events (record, seen);
        }
      expect_every_event (seen, *format);
    }
}

/* PROGRAM imports each match and saves it as SGF. */
static void
expect_imports (const char *program, const Format *format)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) record_free);
  g_autoptr (GString) commands = g_string_new ("set confirm new off\nset confirm save off\n");
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *command = g_strconcat (program, " -t -q -r <commands", NULL);

  for (guint32 i = 0; i < MATCHES; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.log", i);

      g_ptr_array_add (records, sample_log_match (format, i * SEED_STEP, LENGTHS[i % 4]));

      g_autofree char *text = sample_log (records->pdata[i], format);

      workdir_put (name, sample_bytes (text));
      g_string_append_printf (commands, "import %s %s\nsave match %u.sgf\n", format->name, name, i);
    }
  workdir_put ("commands", sample_bytes (commands->str));
  g_free (workdir_run (command, 0));
  for (guint i = 0; i < MATCHES; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.sgf", i);
      g_autoptr (Document) document = document_read_path (name, NULL, NULL);

      cr_assert_not_null (document, "%s", name);
      expect_match (sample_first (document), records->pdata[i], format);
      count_events (records->pdata[i], seen);
    }
  expect_every_event (seen, format);
}

static void
expect_gnubg_imports (const Format *format)
{
  g_autofree char *found = workdir_run ("PATH=$PATH:/usr/games; command -v gnubg || true", 0);

  if (!*found)
    skip_test_aloud ("GNU Backgammon is not installed");
  expect_imports (g_strchomp (found), format);
}

Test (servers, chat_in_the_last_game_starts_no_match)
{
  g_autoptr (Document) document = expect_read_text (
      SGG_HEAD "1\t31:\n1\t31: 8/5 6/5\nBob: you vs. me again?\n2\t\t42:\n2\t42: 8/4 6/4\n"
               "Cy vs. Di\nGame 1. 0-0\n1\t31:\n1\t31: 8/5 6/5\n");

  cr_assert_eq (document->records->len, 2);
  cr_expect_eq (record_game (sample_first (document), 0)->actions->len, 2);
  cr_expect_str_eq (((const Record *) document->records->pdata[1])->players[0], "Cy");
}

TestSuite (imports, .init = workdir_enter, .fini = workdir_leave);

Test (imports, gnubg_reads_the_same_games_from_sgg) { expect_gnubg_imports (&FORMAT_SGG); }
Test (imports, gnubg_reads_the_same_games_from_tmg) { expect_gnubg_imports (&FORMAT_TMG); }
Test (imports, gnubg_reads_the_same_games_from_oldmoves)
{
  expect_gnubg_imports (&FORMAT_OLDMOVES);
}

Test (imports, the_shell_has_a_word_for_each)
{
  for (const Format *const *format = SAMPLE_LOG_FORMATS; *format; format++)
    expect_imports ("tabla", *format);
}

static char *
changed (const char *text, const char *old, const char *new)
{
  GString *copy = g_string_new (text);

  g_string_replace (copy, old, new, 0);
  return g_string_free (copy, FALSE);
}

Test (servers, the_way_of_saving_changes_nothing)
{
  static const char *const CHANGES[][2] = {
    { "\n", "\r\n" }, { "\n", " \n\n" }, { "\n", "\n> " }, { " ", "\u00a0" }, { "\t", "    " }
  };

  for (const Format *const *format = SAMPLE_LOG_FORMATS; *format; format++)
    for (gsize i = 0; i < G_N_ELEMENTS (CHANGES); i++)
      {
        g_autoptr (Record) record = sample_log_match (*format, 1, 3);
        g_autofree char *clean = sample_log (record, *format);
        g_autofree char *letter
            = g_strconcat ("Here is our match:\n", clean, "\nSee you soon\n", NULL);
        g_autofree char *text = changed (letter, CHANGES[i][0], CHANGES[i][1]);
        g_autoptr (Document) document = expect_read_text (text);

        expect_match (sample_first (document), record, *format);
      }
}

Test (servers, a_file_may_hold_several_matches)
{
  for (const Format *const *format = SAMPLE_LOG_FORMATS; *format; format++)
    {
      g_autoptr (Record) first = sample_log_match (*format, 1, 3);
      g_autoptr (Record) second = sample_log_match (*format, 50, 3);
      g_autofree char *one = sample_log (first, *format);
      g_autofree char *other = sample_log (second, *format);
      g_autofree char *text = g_strconcat (one, other, NULL);
      g_autoptr (Document) document = expect_read_text (text);

      cr_assert_eq (document->records->len, 2, "%s", (*format)->name);
      expect_match (document->records->pdata[0], first, *format);
      expect_match (document->records->pdata[1], second, *format);
    }
}

Test (servers, the_headers_are_read)
{
  static const Format *const DATED[] = { &FORMAT_SGG, &FORMAT_TMG, &FORMAT_BGAMMON };

  for (gsize i = 0; i < G_N_ELEMENTS (DATED); i++)
    {
      g_autoptr (Record) record = sample_log_match (DATED[i], 1, 0);
      g_autofree char *text = sample_log (record, DATED[i]);
      g_autoptr (Document) document = expect_read_text (text);
      const Record *read = sample_first (document);

      cr_expect_str_eq (record_tag (read, "EventDate"), "2024.02.29");
      if (DATED[i] == &FORMAT_BGAMMON)
        continue;
      cr_expect_eq (read->rules.jacoby, STATED_ON);
      cr_expect (g_str_has_prefix (read->ratings[0], "1700.5")
                 && g_str_has_prefix (read->ratings[1], "1650.0"));
    }
}

/* TEXT must be valid, draw WARNINGS and end at LEFT-RIGHT. */
static Document *
expect_score (const char *text, int left, int right, int warnings)
{
  Document *document = expect_read_text (text);
  g_autoptr (Replay) replay = replay_new (sample_first (document));

  cr_expect (replay->errors == 0 && replay->warnings == warnings, "%s\n%s", text,
             replay->findings->len ? replay_finding (replay, 0)->message : "");
  cr_expect (replay->score[0] == left && replay->score[1] == right, "%d-%d from\n%s",
             replay->score[0], replay->score[1], text);
  return document;
}

static const Game *
first_game (const Document *document)
{
  return record_game (sample_first (document), 0);
}

Test (sgg, repeated_rows_and_chat_are_passed_over)
{
  g_autoptr (Document) document = expect_score (
      SGG_HEAD "1\t31:\n1\t31:\n1\t31: 8/5, 6/5\n1\t31:\n1\t31: 8/5, 6/5\n"
               "Bob: Ann wins 9 points.\nAnn: it is youth vs. age\n1\t\t31:\n1\t31: 8/5, "
               "6/5\n2\tDouble to 2\n2\tDouble to 2\n2\t\tPass\nAnn wins 1 point.\n",
      1, 0, 0);

  cr_expect_eq (first_game (document)->actions->len, 4);
}

Test (sgg, a_resignation_may_be_refused_and_its_value_follows_from_the_points)
{
  g_autoptr (Document) document = expect_score (
      SGG_HEAD
      "1\t11: Automatic double\n1\t11: Automatic double\n1\t31:\n1\tResign\n1\t\tReject\n1\t31: "
      "8/5, 6/5\n2\tResign\n2\t\tAccept\nBob wins 8 points.\n",
      0, 8, 0);
  const Game *game = first_game (document);

  cr_expect_eq (game->automatic_doubles, 2);
  cr_expect_eq (game_action (game, 1)->kind, ACTION_REJECT);
  cr_expect_eq (game_action (game, 2)->kind, ACTION_PLAY);
  cr_expect_eq (game_action (game, 3)->value, 2);
}

Test (sgg, a_lost_turn_may_have_one_row_or_two)
{
  g_autoptr (Document) document = expect_read_text (
      SGG_HEAD "1\t62: O-O\n1\t\t62: O-O\n2\t62:\n2\t62: O-O\n2\t\t62:\n2\t62: O-O\n");
  const Game *game = first_game (document);

  cr_assert_eq (game->actions->len, 4);
  for (guint i = 0; i < 4; i++)
    cr_expect (game_action (game, i)->kind == ACTION_PLAY
               && game_action (game, i)->side == (int) i % 2);
}

/* No dice are made up for him, since they would count in the statistics. */
Test (sgg, a_player_who_is_closed_out_has_no_roll)
{
  g_autoptr (Document) document
      = expect_read_text (SGG_HEAD "1\t31:\n1\t31: 8/5, 6/5\n1\t\t -\n2\t42:\n2\t42: 8/4, 6/4\n");

  cr_assert_eq (first_game (document)->actions->len, 2);
  cr_expect_eq (game_action (first_game (document), 1)->side, 0);
}

Test (tmg, ties_settlements_time_outs_and_changed_rules_are_read)
{
  g_autoptr (Document) document = expect_score (
      TMG_HEAD " 1 1 33:\n 1 2 Automatic double\n 1 1 31:\n 1 4 8/5 6/5\n-1 19 5 Settlement\n"
               "Game 2: 0-5\nJacoby: 1\n 1 1 31:\n 1 4 8/5 6/5\n-1 1 ?\n-1 17 1 Ann wins 1 "
               "point\nGame 3: 1-5\n 1 1 31:\n 1 14 1 Ann wins 1 point\n",
      2, 5, 0);
  g_autoptr (Replay) replay = replay_new (sample_first (document));

  cr_expect_eq (replay_game (replay, 0)->stakes.cube, 2);
  cr_expect (!replay_game (replay, 0)->stakes.jacoby && replay_game (replay, 2)->stakes.jacoby);
}

Test (oldmoves, the_score_may_come_in_either_order)
{
  static const char *const SECOND_GAMES[]
      = { "Score is 2-0 in a 5 point match.\nBob is X - Ann is O\nO",
          "Score is 0-2 in a 5 point match.\nAnn is X - Bob is O\nX",
          "Score is 0-2 in a 5 point match.\nAnn is O - Bob is X\nO" };

  for (gsize i = 0; i < G_N_ELEMENTS (SECOND_GAMES); i++)
    {
      g_autofree char *text = g_strconcat (
          OLDMOVES_HEAD "X: (3 1) 17-20 19-20\nO: wants to resign\nX: accepts\nX: wins\n",
          SECOND_GAMES[i], ": wins\n", NULL);

      document_free (expect_score (text, 3, 0, 1));
    }
}

Test (oldmoves, a_last_resignation_of_unknown_value_draws_a_remark)
{
  g_autoptr (Document) document = expect_score (
      OLDMOVES_HEAD "X: (3 1) 8-5 6-5\nO: wants to resign\nX: accepts\nX: wins\n", 1, 0, 1);

  cr_assert_eq (sample_first (document)->remarks->len, 1);
  cr_expect (strstr (record_remark (sample_first (document), 0), "single game"));
}

Test (javafibs, a_refused_resignation_changes_nothing)
{
  g_autoptr (Document) document = expect_score (
      JAVAFIBS_HEAD "11:You:3 1\n1:You:17-20 19-20\n3:Ann:1\n12:You:\n3:Ann:2\n7:You:2\n9:You:1\n",
      0, 2, 0);

  cr_expect_str_eq (sample_first (document)->players[1], "You");
  cr_expect_eq (game_action (first_game (document), 2)->value, 0);
  cr_expect_eq (game_action (first_game (document), 3)->value, 2);
}

Test (servers, a_fault_is_found_on_its_line)
{
  static const struct
  {
    const char *text;
    int line;
    const char *phrase;
  } CASES[] = {
    { SGG_HEAD "1\t31:\n1\t31: 8/5, 6/4\n", 4, "6/4" },
    { SGG_HEAD "1\t31:\n1\t31: 8/5, 6/\n", 4, "cannot be understood" },
    { TMG_HEAD " 1 4 8/5 6/5\n", 5, "cannot be understood" },
    { TMG_HEAD " 1 63 a row of the future\n", 5, "passed over" },
    { OLDMOVES_HEAD "X: (3 1) 8-5 6-5\nO: (4 2) 8-4 6-4\n", 4, "17/21" },
    { JAVAFIBS_HEAD "11:You:3 9\n", 4, "cannot be understood" },
    { BGAMMON_HEAD "1 r 3-1 8/5 6/5\n2 x\n", 4, "cannot be understood" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Document) document = expect_read_text (CASES[i].text);
      g_autoptr (Replay) replay = replay_new (sample_first (document));

      cr_assert_gt (replay->findings->len, 0);
      cr_expect_eq (replay_finding (replay, 0)->source.line, CASES[i].line, "%s", CASES[i].text);
      cr_expect (strstr (replay_finding (replay, 0)->message, CASES[i].phrase), "%s",
                 replay_finding (replay, 0)->message);
    }
}

Test (servers, variants_and_logs_without_a_game_are_refused)
{
  expect_refusal (sample_bytes ("Ann vs. Bob\nVariant: Hypergammon\nGame 1. 0-0\n"),
                  TABLA_ERROR_UNSUPPORTED, "variant");
  expect_refusal (sample_bytes (TMG_HEAD "Variant: 3\n"), TABLA_ERROR_UNSUPPORTED, "variant");
  expect_refusal (sample_bytes ("bgammon-replay 0\ni 1 A B 1 0 0 0 0 1\n"), TABLA_ERROR_UNSUPPORTED,
                  "variant");
  expect_refusal (sample_bytes ("bgammon-replay 0\ni 1 A B 1\n"), TABLA_ERROR_INVALID, "line 2");
  expect_refusal (sample_bytes ("MatchID: 1\nPlayer1: 1 Ann 0\n"), TABLA_ERROR_INVALID,
                  "holds no game");
}

Test (limits, a_log_holds_only_so_many_games)
{
  GString *text = g_string_new (SGG_HEAD);

  for (int i = 0; i < MAX_GAMES; i++)
    g_string_append (text, "Game 2. 0-0\n");
  expect_refusal (g_string_free_to_bytes (text), TABLA_ERROR_LIMIT, "100000 games");
}

/* It is a text match without the lines of tags. */
Test (imports, snowies_text_is_exported_for_a_match_a_game_and_a_position)
{
  g_autoptr (Record) record = sample_match (4, 5);

  workdir_put ("in.sgf", sample_write (record, &FORMAT_SGF));
  workdir_put ("commands",
               sample_bytes ("load match in.sgf\nexport match snowietxt match.txt\nexport game "
                             "snowietxt game.txt\nexport position snowietxt position.txt\n"));
  g_free (workdir_run ("tabla -t -q -r <commands", 0));

  g_autofree char *start
      = workdir_run ("head -qn 1 match.txt game.txt; grep -c ';' match.txt position.txt", 0);
  g_autoptr (Document) match = document_read_path ("match.txt", NULL, NULL);
  g_autoptr (Document) game = document_read_path ("game.txt", NULL, NULL);

  cr_expect_str_eq (start, " 5 point match\n 5 point match\nmatch.txt:0\nposition.txt:1\n");
  cr_assert (match && game);
  expect_same_games (sample_first (match), record);
  cr_expect_eq (sample_first (game)->games->len, 1);
}
