#include "formats/expect.h"
#include "formats/limits.h"

#define ROOT "(;FF[4]GM[6]MI[length:0][game:0][ws:0][bs:0]PW[Ann]PB[Bob]"

static const Action *
action_at (const Document *document, guint index)
{
  const Game *game = record_game (sample_first (document), 0);

  cr_assert_lt (index, game->actions->len);
  return game_action (game, index);
}

static void
expect_games_of (const char *sgf, const char *plain)
{
  g_autoptr (Document) one = expect_read_text (sgf);
  g_autoptr (Document) other = expect_read_text (plain);

  expect_same_games (sample_first (one), sample_first (other));
}

Test (sgf, a_match_reads_back_with_its_analysis_marks_and_comments)
{
  for (guint32 seed = 0; seed < 12; seed++)
    {
      g_autoptr (Record) record = sample_match (seed, (int) seed % 3 * 3);

      sample_annotate (record, seed);

      g_autoptr (Document) document = expect_read (sample_write (record, &FORMAT_SGF));

      expect_same_notes (sample_first (document), record, true);
    }
}

Test (sgf, names_tags_and_rules_read_back)
{
  g_autoptr (Record) record = sample_match (1, 0);

  record_set_player (record, 1, "a]b\\ (;c) 李");
  record_set_tag (record, "Match ID", "12:34");
  record->ratings[0] = g_strdup ("1612.5");
  record->rules.cube_limit = 64;
  record_game (record, 1)->comment = g_strdup ("Second game");

  g_autoptr (Document) document = expect_read (sample_write (record, &FORMAT_SGF));
  const Record *read = sample_first (document);

  cr_expect (strstr (document->text->utf8, "EV[Club night]DT[2024-02-29]"));
  cr_expect_str_eq (read->players[1], record->players[1]);
  cr_expect_str_eq (read->ratings[0], "1612.5");
  cr_expect_str_eq (record_tag (read, "EventDate"), "2024.02.29");
  cr_expect_str_eq (record_tag (read, "Match ID"), "12:34");
  cr_expect_str_eq (record_game (read, 1)->comment, "Second game");
  cr_expect_eq (read->rules.cube_limit, 64);
  cr_expect_eq (read->rules.beavers, STATED_ON);
  cr_expect_eq (read->rules.jacoby, STATED_ON);
}

/* The figures are those that GNU Backgammon showed when it saved the file. */
Test (sgf, gnubgs_analysis_rollouts_and_marks_are_read)
{
  g_autoptr (Document) document = expect_read_stored ("gnubg-1.07.sgf");
  const Action *offer = action_at (document, 2);
  const Action *play = action_at (document, 4);
  const CubeValuation *cube = &offer->analysis->cube;
  const RankedPlay *best = &g_array_index (play->analysis->plays, RankedPlay, 0);

  cr_expect_float_eq (cube->no_double, 0.135, 0.0006);
  cr_expect_float_eq (cube->double_take, -0.142, 0.0006);
  cr_expect_float_eq (cube->value.error, 0.054, 0.0006);
  cr_expect_eq (cube->value.trials, 36);
  cr_expect_eq (offer->cube_mark, MARK_DOUBTFUL);
  cr_expect_str_eq (notation_write (&best->play).text, "24/20 8/7*");
  cr_expect_float_eq (best->value.equity, -0.062, 0.0006);
  cr_expect_float_eq (best->value.chances.win, 0.532, 0.0006);
  cr_expect_float_eq (best->value.error, 0.032, 0.0006);
  cr_expect_float_eq (play->analysis->luck, 0.005, 0.0006);
  cr_expect_eq (play->luck_mark, MARK_VERY_LUCKY);
  cr_expect_eq (play->play_mark, MARK_VERY_BAD);
  cr_expect_eq (play->cube_mark, MARK_BAD);
  cr_expect_eq (action_at (document, 1)->luck_mark, MARK_UNLUCKY);
  cr_expect_str_eq (play->comment, "hello ] there \\ x");
}

Test (sgf, the_first_release_of_tablas_additions_is_read)
{
  g_autoptr (Document) document = expect_read_stored ("tabla-version-1.sgf");

  cr_assert_eq (document->records->len, 2);
  cr_expect_eq (sample_first (document)->rules.beavers, STATED_ON);
  cr_expect_str_eq (record_tag (sample_first (document), "Transcriber"), "Cy");
  cr_expect (action_at (document, 1)->marked_illegal);

  const Game *position = record_game (g_ptr_array_index (document->records, 1), 0);

  cr_expect_eq (game_action (position, 1)->kind, ACTION_ROLL);
  cr_expect_eq (game_action (position, 1)->analysis->plays->len, 1);
}

Test (sgf, beavers_and_automatic_doubles_raise_the_cube)
{
  g_autoptr (Document) document = expect_read_text (
      ROOT "CV[2]RE[W+32R];W[31hefe];B[62agln];W[double];B[double];W[double];B[take];W[41mixw]"
           ";PL[B]DI[43])");
  g_autoptr (Replay) replay = replay_new (sample_first (document));
  const ReplayedGame *game = replay_game (replay, 0);

  cr_expect_eq (replay->findings->len, 0);
  cr_expect_eq (game->last.stakes.cube, 16);
  cr_expect_eq (game->last.stakes.cube_owner, 1);
  cr_expect_eq (game->ending, ENDING_RESIGNED);
  cr_expect_eq (action_at (document, 6)->kind, ACTION_ROLL);
}

Test (sgf, a_position_may_be_set_up_in_any_order_and_in_parts)
{
  g_autoptr (Document) whole
      = expect_read_text (ROOT ";PL[W]DI[53];CV[2];CO[w];AE[a:x]AB[x][s][y]AW[a][f][f])");
  g_autoptr (Document) part = expect_read_text (ROOT ";W[31hefe];AE[x]AB[t]AW[y][y]PL[B])");
  g_autoptr (Document) empty = expect_read_text (ROOT ";AE[a:y])");
  g_autoptr (Document) crowded = expect_read_text (ROOT ";AW[b])");

  expect_position (sample_first (whole), "XGID=-A----A------------b----aA:1:-1:-1:53:");
  cr_expect_eq (action_at (part, 1)->kind, ACTION_UNREADABLE, "sixteen black checkers");
  cr_expect_eq (action_at (empty, 0)->kind, ACTION_UNREADABLE);
  cr_expect_eq (action_at (crowded, 0)->kind, ACTION_UNREADABLE);

  g_autoptr (Document) moved = expect_read_text (ROOT ";W[31hefe];AE[x]AW[y][y]PL[B])");

  expect_position (sample_first (moved), "XGID=b-----E-C---eE---b-db---B-:0:0:1:00:");
}

Test (sgf, other_writers_spellings_mean_the_same)
{
  const char *plain = ROOT "RE[W+1R];W[31hefe];B[62agln])";

  expect_games_of ("From: ann (;-)\n\n(\n;GaMe[6] RE [W+1Resign]\n;W[13hefe]\n; B[26ag\\\nln])",
                   plain);
  expect_games_of ("(;gm[6]re[w+1r];w[31HEFE];b[62AGLN])", plain);
  expect_games_of (ROOT "RE[W+1];W[31hefe](;B[62agln]C[(;](;))(;B[11]C[)]))", plain);
  expect_games_of (ROOT ";PL[B]DI[65];W[31hefe];B[62agln];B[resign:1];W[accept])", plain);
}

Test (sgf, no_tag_or_comment_changes_the_format_of_what_is_written)
{
  g_autoptr (Record) record = sample_match (1, 1);

  record_set_tag (record, "Event", "(;GM[6]FF[4])");
  record->comment = g_strnfill (600, '\x17');

  g_autoptr (Document) mat = expect_read (sample_write (record, &FORMAT_MAT));
  g_autoptr (Document) sgf = expect_read (sample_write (record, &FORMAT_SGF));

  expect_same_games (sample_first (mat), record);
  expect_same_games (sample_first (sgf), record);
}

Test (sgf, a_file_that_is_cut_short_is_unfinished_and_not_resigned)
{
  expect_games_of (ROOT "RE[W+2];W[31hefe];B[62ag", ROOT ";W[31hefe])");
}

Test (sgf, a_bad_move_is_a_finding_with_its_line)
{
  g_autoptr (Document) document = expect_read_text (ROOT "C[two\nlines]\n;W[31hefe]\n;B[72agl])");
  g_autoptr (Replay) replay = replay_new (sample_first (document));

  cr_assert_eq (replay->errors, 1);
  cr_expect_str_eq (replay_finding (replay, 0)->rule, "syntax");
  cr_expect_eq (replay_finding (replay, 0)->source.line, 4);
}

Test (sgf, analysis_that_does_not_fit_is_dropped)
{
  g_autoptr (Document) document
      = expect_read_text (ROOT ";W[31hefe]A[0][bafe E ver 3 0.5 0.1 0 0.1 0 0.1 0C 0 1 0 1]"
                               ";B[62agln]A[0][agln E ver 3 nan 0.1 0 0.1 0 0.1 0C]LU[1e99]"
                               ";W[41mixw]A[0][mixw E ver 2 0,5 0,1 0 0,1 0 -0,25 2C])");

  cr_expect_null (action_at (document, 0)->analysis);
  cr_expect_null (action_at (document, 1)->analysis);
  cr_expect_eq (
      g_array_index (action_at (document, 2)->analysis->plays, RankedPlay, 0).value.equity, -0.25F);
}

Test (sgf, a_take_that_should_be_a_beaver_counts_double)
{
  g_autoptr (Record) record = sample_match (1, 0);
  StoredAnalysis *analysis = action_ensure_analysis (game_action (record_game (record, 0), 1));

  analysis->has_cube = true;
  analysis->cube = (CubeValuation){ { .equity = -0.2F }, -0.2F, -1.4F, 1, true, true, 0, 0 };

  g_autoptr (Document) document = expect_read (sample_write (record, &FORMAT_SGF));

  cr_expect (strstr (document->text->utf8, " -0.69999999]"));
  expect_same_notes (sample_first (document), record, true);
}

Test (sgf, an_illegal_play_that_lacks_its_board_is_no_bare_roll)
{
  g_autoptr (Document) document = expect_read_text ("(;GM[6];PL[B]DI[43]XI[yd];B[resign:2])");
  const Action *first = game_action (record_game (sample_first (document), 0), 0);

  cr_expect (first->kind == ACTION_PLAY && first->marked_illegal && first->steps.length == 1);
}

Test (sgf, tags_read_back_up_to_the_limit)
{
  g_autoptr (Record) record = record_new (NULL);

  record_add_game (record);
  for (int i = 0; i < MAX_TAGS; i++)
    {
      g_autofree char *key = g_strdup_printf ("Key %d", i);

      record_set_tag (record, key, "value");
    }

  g_autoptr (Document) document = expect_read (sample_write (record, &FORMAT_SGF));

  cr_expect_eq (sample_first (document)->tags->len, MAX_TAGS);
  record_set_tag (record, "One more", "value");
  expect_refusal (sample_write (record, &FORMAT_SGF), TABLA_ERROR_LIMIT, "1000 tags");
}
