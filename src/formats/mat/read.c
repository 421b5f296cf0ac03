#include "formats/mat/mat.h"

#include <string.h>

#include "formats/format.h"
#include "formats/limits.h"
#include "formats/mat/cell.h"
#include "formats/mat/heading.h"
#include "formats/mat/row.h"

typedef struct
{
  MatLines lines;
  GPtrArray *records;
  MatRows rows; /* its record is the last of RECORDS, and its game is NULL between matches */
  /* The tags and length that were met since the last game, for the next match. */
  Record *header;
  GString *comment; /* not yet given to anything */
  char *title;      /* the last other line before the first game: a .gam has the names there */
  int announced;    /* the number on a "Game" line whose game has not been added, or -1 */
  guint64 games;
  guint64 actions; /* in the games before the current one */
} MatReader;

static void
reader_clear (MatReader *reader)
{
  mat_lines_clear (&reader->lines);
  g_clear_pointer (&reader->records, g_ptr_array_unref);
  record_free (reader->header);
  g_string_free (reader->comment, TRUE);
  g_free (reader->title);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MatReader, reader_clear)

static Record *
header_new (void)
{
  Record *header = record_new (FORMAT_MAT.name);

  header->rules.length_unstated = true;
  return header;
}

static void
give_comment (MatReader *reader, char **owner)
{
  if (reader->comment->len == 0)
    return;
  if (*owner)
    g_string_prepend (g_string_prepend_c (reader->comment, '\n'), *owner);
  g_free (*owner);
  *owner = g_strdup (reader->comment->str);
  g_string_truncate (reader->comment, 0);
}

/* A comment speaks of what stands above it. */
static char **
comment_owner (const MatReader *reader)
{
  Game *game = reader->rows.game;
  guint count = game->actions->len;

  return count ? &game_action (game, count - 1)->comment : &game->comment;
}

/* A match without a line for its length is played like the one before, but for what its tags say.
 */
static void
inherit_rules (RecordRules *rules, const RecordRules *before)
{
  RecordRules own = *rules;

  *rules = *before;
  rules->crawford = own.crawford != UNSTATED ? own.crawford : before->crawford;
  rules->jacoby = own.jacoby != UNSTATED ? own.jacoby : before->jacoby;
  rules->beavers = own.beavers != UNSTATED ? own.beavers : before->beavers;
  rules->cube_limit = own.cube_limit > 0 ? own.cube_limit : before->cube_limit;
  rules->nackgammon |= own.nackgammon;
}

static void
start_match (MatReader *reader)
{
  Record *record = g_steal_pointer (&reader->header);
  const Record *before = reader->rows.record;

  if (!before)
    reader->rows.layout = mat_layout (reader->lines.start);
  else if (record->rules.length_unstated)
    inherit_rules (&record->rules, &before->rules);
  give_comment (reader, &record->comment);
  g_ptr_array_add (reader->records, record);
  reader->rows.record = record;
  reader->header = header_new ();
}

static bool
game_starts_match (const MatReader *reader, const ScoreLine *heading)
{
  if (!reader->rows.game)
    return true;
  return reader->announced == 1 && heading && heading->score[0] == 0 && heading->score[1] == 0;
}

static void
take_names (MatReader *reader, const ScoreLine *heading)
{
  Record *record = reader->rows.record;

  if (*record->players[0] || *record->players[1])
    {
      reader->rows.sides_swapped = score_line_is_swapped (heading, record);
      return;
    }
  for (int side = 0; side < 2; side++)
    {
      record_set_player (record, side, heading->names[side]);
      if (!record->ratings[side])
        record->ratings[side] = g_strdup (heading->ratings[side]);
    }
}

/* HEADING may be NULL. */
static Game *
start_game (MatReader *reader, const ScoreLine *heading)
{
  if (reader->rows.game)
    reader->actions += reader->rows.game->actions->len;
  if (game_starts_match (reader, heading))
    start_match (reader);

  Game *game = record_add_game (reader->rows.record);

  reader->games++;
  reader->rows
      = (MatRows){ .record = reader->rows.record, .game = game, .layout = reader->rows.layout };
  if (reader->announced >= 0)
    game->number = reader->announced;
  reader->announced = -1;
  game->source.line = reader->lines.number;
  if (heading)
    take_names (reader, heading);
  return game;
}

static void
take_score (const MatReader *reader, const ScoreLine *heading, Game *game)
{
  game->has_score = true;
  for (int side = 0; side < 2; side++)
    game->score[side] = heading->score[side ^ reader->rows.sides_swapped];
}

static bool
read_score_line (MatReader *reader, const char *line)
{
  const Record *known = reader->rows.game ? reader->rows.record : reader->header;
  g_auto (ScoreLine) heading = { 0 };
  const char *start = scan_blanks (line);

  if (mat_row_is_play (line) || !mat_parse_score_line (line, known, &heading))
    return false;
  Game *game = reader->rows.game;

  if (reader->announced < 0 && !game->has_score && game->actions->len <= 1
      && !game_has (game, ACTION_PLAY))
    take_names (reader, &heading);
  /* With no "Game" line above it, only the names show that it is a score line. */
  else if (reader->announced >= 0 || strcmp (heading.names[1], known->players[1]) == 0)
    game = start_game (reader, &heading);
  else
    return false;

  take_score (reader, &heading, game);
  game->source
      = mat_lines_source (&reader->lines, 0, start, trim_end (start, strchr (start, '\0')));
  return true;
}

/* Rows with no "Game" line above them, as in a .gam. */
static void
start_bare_game (MatReader *reader)
{
  g_auto (ScoreLine) heading = { 0 };
  const char *title = reader->title ? reader->title : "";
  bool scored = mat_parse_score_line (title, reader->header, &heading);

  if (reader->header->rules.length_unstated && reader->records->len == 0)
    reader->header->format = FORMAT_GAM.name;

  Game *game = start_game (reader, scored || mat_parse_names (title, &heading) ? &heading : NULL);

  if (scored)
    take_score (reader, &heading, game);
}

/* Other programs have no way to say this; mat_write has. */
static bool
read_automatic_doubles (Game *game, const char *text)
{
  const char *colon = scan_word (scan_word (text, "automatic"), "doubles");

  return colon && *colon == ':' && scan_number (colon + 1, &game->automatic_doubles);
}

/* TEXT follows the semicolon. */
static gboolean
read_comment (MatReader *reader, const char *text, GError **error)
{
  g_autofree char *key = NULL;
  g_autofree char *value = NULL;

  if (mat_parse_tag (text, &key, &value))
    return mat_apply_tag (reader->header, key, value, error);
  if (reader->rows.game && reader->announced < 0
      && mat_row_read_setup (&reader->rows, &reader->lines, text))
    return TRUE;
  if (reader->rows.game && reader->announced < 0
      && read_automatic_doubles (reader->rows.game, text))
    return TRUE;
  value = copy_trimmed (text, strchr (text, '\0'));
  /* One tool lists the ID of every position, which says nothing new. */
  if (*value && !g_str_has_prefix (value, "XGID="))
    g_string_append_printf (reader->comment, "%s%s", reader->comment->len ? "\n" : "", value);
  return TRUE;
}

static void
read_game_line (MatReader *reader, const char *line)
{
  MatRows *rows = &reader->rows;

  if (reader->announced >= 0)
    start_game (reader, NULL);
  /* Rows that add no action must not make this quadratic. */
  if (!*comment_owner (reader))
    give_comment (reader, comment_owner (reader));

  /* Below a result there may be a signature, or the next match's title. */
  bool over = rows->game->result.winner != NO_SIDE;

  if (rows->has_wins ? mat_row_is_play (line) : mat_row_starts (line))
    mat_row_read (rows, &reader->lines);
  else if (!read_score_line (reader, line) && !over)
    mat_row_add_stray (rows, &reader->lines);
}

static void
end_game (MatReader *reader)
{
  if (reader->announced >= 0 && reader->rows.game)
    start_game (reader, NULL);
  reader->announced = -1;
}

static void
read_length (MatReader *reader, int length)
{
  end_game (reader);
  if (reader->rows.game)
    {
      mat_row_drop_closing_text (&reader->rows);
      reader->actions += reader->rows.game->actions->len;
    }
  reader->rows.game = NULL;
  mat_apply_length (&reader->header->rules, length);
  g_clear_pointer (&reader->title, g_free);
}

static void
read_line (MatReader *reader, const char *line)
{
  bool in_match = reader->rows.game != NULL;
  int number = 0;

  if (mat_parse_length (line, &number))
    read_length (reader, number);
  else if (mat_parse_game_number (line, !in_match && reader->header->rules.length_unstated,
                                  &number))
    {
      if (in_match)
        give_comment (reader, comment_owner (reader));
      end_game (reader);
      reader->announced = number;
    }
  else if (in_match || (reader->announced >= 0 && mat_row_starts (line)))
    read_game_line (reader, line);
  else if (mat_row_is_play (line))
    {
      start_bare_game (reader);
      read_game_line (reader, line);
    }
  else
    {
      g_free (reader->title);
      reader->title = g_strdup (line);
    }
}

static gboolean
read_any_line (MatReader *reader, const char *line, GError **error)
{
  const char *start = scan_blanks (line);
  int row = 0;

  /* Nearly every line is a row of the game in hand. */
  if (reader->rows.game && reader->announced < 0 && scan_row_number (start, &row))
    {
      read_game_line (reader, line);
      return TRUE;
    }

  bool only_ruled = start[strspn (start, " \t-=_*~+|")] == '\0';

  /* The score comes first, because a name may look like anything. */
  if (only_ruled || (reader->announced >= 0 && *line != ';' && read_score_line (reader, line)))
    return TRUE;
  if (*start == ';' || *start == '[')
    return read_comment (reader, start + (*start == ';'), error);
  read_line (reader, line);
  return TRUE;
}

static gboolean
read_lines (MatReader *reader, GError **error)
{
  for (const char *line; (line = mat_lines_next (&reader->lines));)
    {
      if (!read_any_line (reader, line, error))
        return FALSE;

      guint64 actions = reader->actions + (reader->rows.game ? reader->rows.game->actions->len : 0);

      if (!limit_check (reader->games, MAX_GAMES, "games in a file", error)
          || !limit_check (actions, MAX_ACTIONS, "rolls and cube actions in a file", error))
        return FALSE;
    }
  return TRUE;
}

static void
finish (MatReader *reader)
{
  end_game (reader);
  if (reader->rows.game)
    {
      mat_row_drop_closing_text (&reader->rows);
      give_comment (reader, comment_owner (reader));
    }
  else if (reader->records->len == 0)
    start_game (reader, NULL);

  g_autoptr (GBytes) text = g_string_free_to_bytes (g_steal_pointer (&reader->lines.seen));

  for (guint i = 0; i < reader->records->len; i++)
    {
      Record *record = g_ptr_array_index (reader->records, i);

      record->text = g_bytes_ref (text);
      mat_absorb_player_tags (record);
    }
}

GPtrArray *
mat_read (const char *text, gsize length, GError **error)
{
  g_auto (MatReader) reader = {
    .lines = mat_lines_start (text, length),
    .records = records_new (),
    .header = header_new (),
    .comment = g_string_new (NULL),
    .announced = -1,
  };

  if (!read_lines (&reader, error))
    return NULL;
  finish (&reader);
  reader.rows.record->may_be_cut = length > 0 && text[length - 1] != '\n';
  return g_steal_pointer (&reader.records);
}

bool
mat_detect (const char *text, gsize length)
{
  g_auto (MatLines) lines = mat_lines_start (text, length);
  bool after_length = false;
  int number = 0;

  for (const char *line; (line = mat_lines_next (&lines)); g_string_truncate (lines.seen, 0))
    {
      const char *start = scan_blanks (line);

      if (mat_row_is_play (line) || (after_length && mat_parse_game_number (line, true, &number)))
        return true;
      if (*start && *start != ';')
        after_length = mat_parse_length (line, &number) && g_ascii_isdigit (*start);
    }
  return after_length;
}
