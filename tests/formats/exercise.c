#include "formats/exercise.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "formats/io/input.h"
#include "formats/mat/fix.h"
#include "formats/sample.h"
#include "formats/sample_seeds.h"
#include "formats/sample_xg.h"
#include "ids/fibs.h"
#include "ids/ids.h"
#include "report/check.h"
#include "rules/stakes.h"
#include "rules/verdict.h"

enum
{
  LARGEST_SCORE = 1000000,
};

static void
check_reads_back (const Record *record, GBytes *written)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Document) again = document_read (written, NULL, &error);
  g_autofree char *before = sample_digest (record);
  g_autofree char *after = again ? sample_digest (sample_first (again)) : g_strdup (error->message);

  if (strcmp (before, after) != 0)
    g_error ("this record:\n%s\nis written as:\n%.*s\nand reads back as:\n%s", before,
             (int) g_bytes_get_size (written), (const char *) g_bytes_get_data (written, NULL),
             after);
}

static bool
only_notes_are_lost (const Losses *losses)
{
  for (guint i = 0; i < losses_length (losses); i++)
    if (!strstr (losses_phrase (losses, i), "analysis")
        && !strstr (losses_phrase (losses, i), "comment")
        && !strstr (losses_phrase (losses, i), "mark")
        && !strstr (losses_phrase (losses, i), "name"))
      return false;
  return true;
}

/* Whether the game goes on after dice that were not played. */
static bool
replaces_a_roll (const ReplayedGame *game)
{
  bool rolled = false;

  for (guint i = 0; i < game->turns->len; i++)
    {
      ActionKind kind = g_array_index (game->turns, Turn, i).kind;

      if (rolled && (kind < ACTION_RESIGN || kind == ACTION_SETUP))
        return true;
      rolled |= kind == ACTION_ROLL;
    }
  return false;
}

/* Whether the record is valid, and could have been played as one match. The others need not read
   back the same: what follows the end of a game is left out, for instance. */
static bool
is_one_valid_match (const Record *record, const Replay *replay)
{
  for (guint g = 0; g < record->games->len; g++)
    {
      const ReplayedGame *game = replay_game (replay, g);
      const Stakes *stakes = &game->last.stakes;

      if (replaces_a_roll (game) || record_game (record, g)->result.settled
          || stakes_match_winner (stakes) != NO_SIDE || (stakes->crawford_game && stakes->cube > 1)
          || MAX (MAX (stakes->score[0], stakes->score[1]), game->points) > LARGEST_SCORE)
        return false;
      if (g > 0
          && (game[-1].winner == NO_SIDE
              || record_game (record, g)->number != record_game (record, g - 1)->number + 1))
        return false;
    }
  for (guint i = 0; i < replay->findings->len; i++)
    if (strcmp (replay_finding (replay, i)->rule, rule_name (RULE_AFTER_END)) == 0)
      return false;
  return replay->errors == 0 && record->rules.match_length <= MAX_MATCH_LENGTH;
}

static void
write_every_format (const Record *record, const Replay *replay)
{
  for (const Format *const *each = FORMATS; *each; each++)
    {
      const Format *format = *each;
      g_autoptr (Losses) losses = losses_new ();
      g_autoptr (GBytes) written = records_write (&record, 1, format, losses, NULL);

      if (is_one_valid_match (record, replay) && (format == &FORMAT_MAT || format == &FORMAT_SGF)
          && only_notes_are_lost (losses))
        check_reads_back (record, written);
    }
}

static void
explain_and_repair (const Document *document, const Record *record, const Replay *replay)
{
  g_autoptr (GPtrArray) suggestions = repairs_suggest (record, replay);
  const Check check
      = { .file = "input", .record = record, .replay = replay, .suggestions = suggestions };
  g_autoptr (GString) report = g_string_new (NULL);

  json_decref (check_json (&check));
  check_append_findings (report, &check, &(FindingStyle){ 0 });
  check_append_verdict (report, &check, false);
  for (const char *at = report->str; *at; at++)
    if (g_ascii_iscntrl (*at) && *at != '\n')
      g_error ("a control character has reached the report");
  for (guint i = 0; i < suggestions->len && document->text
                    && (document->format == &FORMAT_MAT || document->format == &FORMAT_GAM);
       i++)
    if (suggestions->pdata[i])
      g_bytes_unref (mat_repair (document->text, document->records,
                                 ((Suggestions *) suggestions->pdata[i])->repairs, 1, NULL));
}

/* Takes BYTES over. */
static void
run_bytes (GBytes *bytes, bool thorough)
{
  g_autoptr (GBytes) owned = bytes;
  g_autoptr (GError) error = NULL;
  g_autoptr (Document) document = document_read (owned, NULL, &error);

  if (!document == !error)
    g_error ("reading gave both a document and an error, or neither");
  for (guint i = 0; document && i < document->records->len; i++)
    {
      const Record *record = g_ptr_array_index (document->records, i);

      if (!g_utf8_validate (record->players[0], -1, NULL)
          || !g_utf8_validate (record->players[1], -1, NULL))
        g_error ("a name is not UTF-8");
      if (!thorough)
        continue;

      g_autoptr (Replay) replay = replay_new (record);

      explain_and_repair (document, record, replay);
      write_every_format (record, replay);
    }
}

static void
run_file (const guint8 *data, gsize size, bool thorough)
{
  run_bytes (g_bytes_new (data, size), thorough);
}

/* Checksums would stop nearly every mutation at the door, so other data than a whole file is packed
   first: the records, and what is left over as both the rollouts and the comments. */
static void
run_xg (const guint8 *data, gsize size, bool thorough)
{
  g_autoptr (SampleXg) xg = g_new (SampleXg, 1);
  gsize rest = size % SAMPLE_XG_RECORD;

  *xg = (SampleXg){ g_byte_array_new (), g_byte_array_new (), g_byte_array_new (), true };
  g_byte_array_append (xg->records, data, size - rest);
  g_byte_array_append (xg->rollouts, data + size - rest, rest);
  g_byte_array_append (xg->comments, data + size - rest, rest);
  run_bytes (size > 0 && data[0] == 'R' ? g_bytes_new (data, size) : sample_xg_pack (xg), thorough);
}

/* As a file; and line by line as an ID, dice and plays, which are judged in that position. */
static void
run_position (const guint8 *data, gsize size, bool thorough)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", 8);
  Position position = { .board = board_start () };
  Dice dice = { 3, 1 };

  run_file (data, size, thorough);
  for (char **line = lines; *line; line++)
    {
      const char *rest = NULL;
      WrittenPlay play;

      if (ids_parse (*line, &position, NULL) || fibs_parse (*line, &position, &rest, NULL))
        {
          /* A FIBS board may show a match that is over. */
          if (position_validate_turn (&position, NULL)
              && !ids_parse (gnubg_id_write (&position).text, &position, NULL))
            g_error ("the ID written for %s cannot be read", *line);
        }
      else if (!notation_parse_dice (*line, &dice, NULL) && notation_parse (*line, &play, NULL))
        {
          Verdict verdict = verdict_of (&position.board, dice, &play);

          if (verdict.rule != RULE_NONE)
            g_free (verdict_explain (&verdict, &position.board, dice, &play));
        }
    }
}

/* An archive on disk is read in another way than one in a stream, so half go into gzip first. */
static void
run_archive (const guint8 *data, gsize size, G_GNUC_UNUSED bool thorough)
{
  g_autoptr (GBytes) bytes = size % 2 ? sample_gzip (data, size, 0) : g_bytes_new (data, size);
  g_autofree char *path = NULL;
  int fd = g_file_open_tmp ("tabla-XXXXXX", &path, NULL);

  if (fd < 0 || write (fd, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) < 0)
    g_error ("cannot write a temporary file");
  close (fd);

  g_autoptr (InputWalker) walker = input_walker_new ((const char *const[]){ path, NULL });

  for (Input *input = NULL; (input = input_walker_next (walker)); input_free (input))
    document_free (input_read (input, NULL, NULL));
  g_unlink (path);
}

const Exercise EXERCISES[] = {
  { "mat", run_file, add_mat_seeds },
  { "sgf", run_file, add_sgf_seeds },
  { "xg", run_xg, add_xg_seeds },
  { "position", run_position, add_position_seeds },
  { "archive", run_archive, add_archive_seeds },
  { "sgg", run_file, add_sgg_seeds },
  { "tmg", run_file, add_tmg_seeds },
  { "oldmoves", run_file, add_oldmoves_seeds },
  { "javafibs", run_file, add_javafibs_seeds },
  { "bgammon", run_file, add_bgammon_seeds },
  { "bgf", run_file, add_bgf_seeds },
  { "paste", run_file, add_paste_seeds },
  { "wrapped", run_file, add_wrapped_seeds },
  { NULL, NULL, NULL },
};

const Exercise *
exercise_find (const char *name)
{
  for (const Exercise *exercise = EXERCISES; exercise->name; exercise++)
    if (g_strcmp0 (exercise->name, name) == 0)
      return exercise;
  return NULL;
}
