#include "formats/expect.h"

#include <math.h>

#include "ids/xgid.h"

#define TOLERANCE 1e-4

Document *
expect_read (GBytes *bytes)
{
  g_autoptr (GBytes) owned = bytes;
  g_autoptr (GError) error = NULL;
  Document *document = document_read (owned, NULL, &error);

  cr_assert_not_null (document, "%s", error ? error->message : "");
  return document;
}

void
expect_refusal (GBytes *bytes, TablaError code, const char *phrase)
{
  g_autoptr (GBytes) owned = bytes;
  g_autoptr (GError) error = NULL;
  g_autoptr (Document) document = document_read (owned, NULL, &error);

  cr_assert_null (document, "read, although \"%s\" was expected", phrase);
  cr_expect (g_error_matches (error, TABLA_ERROR, code), "%s", error->message);
  cr_expect (strstr (error->message, phrase), "\"%s\" lacks \"%s\"", error->message, phrase);
}

Document *
expect_read_text (const char *text)
{
  return expect_read (sample_bytes (text));
}

Document *
expect_read_stored (const char *name)
{
  g_autofree char *path = g_build_filename (TOP_SRCDIR, "tests/data/formats", name, NULL);
  g_autoptr (GError) error = NULL;
  Document *document = document_read_path (path, NULL, &error);

  cr_assert_not_null (document, "%s: %s", name, error ? error->message : "");
  return document;
}

void
expect_same_games (const Record *read, const Record *written)
{
  g_autofree char *got = sample_digest (read);
  g_autofree char *wanted = sample_digest (written);
  gsize same = 0;

  while (got[same] && got[same] == wanted[same])
    same++;
  while (same > 0 && got[same - 1] != '\n' && (got[same] || wanted[same]))
    same--;
  cr_assert (strcmp (got, wanted) == 0, "got\n%.200s\ninstead of\n%.200s", got + same,
             wanted + same);
}

static bool
near (float a, float b)
{
  return fabsf (a - b) < TOLERANCE || (isnan (a) && isnan (b));
}

static bool
same_value (const Valuation *a, const Valuation *b)
{
  return near (a->chances.win, b->chances.win) && near (a->equity, b->equity)
         && near (a->chances.win_gammon, b->chances.win_gammon)
         && near (a->chances.win_backgammon, b->chances.win_backgammon)
         && near (a->chances.lose_gammon, b->chances.lose_gammon)
         && near (a->chances.lose_backgammon, b->chances.lose_backgammon) && a->plies == b->plies
         && a->trials == b->trials && near (a->error, b->error);
}

static bool
same_analysis (const StoredAnalysis *a, const StoredAnalysis *b, const Board *board)
{
  if (!a || !b)
    return a == b;
  if (a->plays->len != b->plays->len || a->has_cube != b->has_cube || !near (a->luck, b->luck))
    return false;
  for (guint i = 0; i < a->plays->len; i++)
    {
      const RankedPlay *one = &g_array_index (a->plays, RankedPlay, i);
      const RankedPlay *other = &g_array_index (b->plays, RankedPlay, i);
      Board reached[] = { board_after (board, &one->play), board_after (board, &other->play) };

      if (!board_equal (&reached[0], &reached[1]) || !same_value (&one->value, &other->value)
          || __builtin_popcount (one->play.hits) != __builtin_popcount (other->play.hits))
        return false;
    }
  return !a->has_cube
         || (same_value (&a->cube.value, &b->cube.value)
             && near (a->cube.no_double, b->cube.no_double)
             && near (a->cube.double_take, b->cube.double_take)
             && a->cube.available == b->cube.available && a->cube.beaver == b->cube.beaver);
}

void
expect_same_notes (const Record *read, const Record *written, bool marks)
{
  g_autoptr (Replay) replay = replay_new (written);

  expect_same_games (read, written);
  cr_expect_eq (g_strcmp0 (read->comment, written->comment), 0);
  for (guint g = 0; g < written->games->len; g++)
    for (guint a = 0; a < record_game (written, g)->actions->len; a++)
      {
        const Action *got = game_action (record_game (read, g), a);
        const Action *wanted = game_action (record_game (written, g), a);
        const char *wrong = NULL;

        if (!same_analysis (got->analysis, wanted->analysis,
                            &replay_turn (replay, g, a)->before.board))
          wrong = "analysis";
        else if (g_strcmp0 (got->comment, wanted->comment) != 0)
          wrong = "comment";
        else if (marks
                 && (got->play_mark != wanted->play_mark || got->cube_mark != wanted->cube_mark
                     || got->luck_mark != wanted->luck_mark))
          wrong = "mark";
        if (wrong)
          cr_assert_fail ("another %s in game %u at action %u", wrong, g, a);
      }
}

void
expect_position (const Record *record, const char *xgid)
{
  g_autoptr (Replay) replay = replay_new (record);
  IdText id = xgid_write (&replay_game (replay, record->games->len - 1)->last);

  cr_expect_eq (replay->errors, 0);
  cr_expect (g_str_has_prefix (id.text, xgid), "%s instead of %s", id.text, xgid);
}
