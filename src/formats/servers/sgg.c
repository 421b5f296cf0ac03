/* GridGammon's, formerly GamesGrid's, matches (.sgg). A row is a number, a tab, and a second tab
   for the second player. A roll has one row for its dice and another, with one tab, for its play.
 */
#include <string.h>

#include "formats/servers/transcript.h"

#define VERSUS " vs. "

enum
{
  LONGEST_HEADER = 2048,
  /* Rows whose tabs have become blanks keep at least this much of the second. */
  SECOND_TAB_COLUMNS = 3,
};

typedef struct
{
  int first_column; /* at which the text of a row with one tab starts */
  /* The server may send a row again. */
  char *last_event;
  int roll_row;
} SggReader;

static bool
is_game_line (const char *line)
{
  int number;

  return scan_number (scan_mark (scan_number (scan_word (line, "game"), &number), '.'), &number);
}

static bool
names_players (const char *line)
{
  return strstr (line, VERSUS);
}

static bool
sgg_detect (const char *text, gsize length)
{
  return transcript_has_lines (text, length, names_players, is_game_line);
}

/* Where the text of the row LINE starts, or NULL if it is no row. */
static const char *
scan_row (const char *line, int *number)
{
  const char *end = scan_number (line, number);

  return end && (*end == '\t' || (*end == ' ' && is_blank (end[1]))) ? scan_blanks (end) : NULL;
}

/* The row of a play has one tab, and nearly every record has one early. */
static int
find_first_column (const char *text, gsize length)
{
  g_auto (MatLines) lines = mat_lines_start (text, length);
  int column = G_MAXINT - SECOND_TAB_COLUMNS;
  int number;
  Dice dice;

  for (const char *line; (line = mat_lines_next (&lines)); g_string_truncate (lines.seen, 0))
    {
      const char *event = scan_row (line, &number);
      const char *play = scan_blanks (scan_mark (scan_dice (event, &dice), ':'));

      if (play && g_ascii_isdigit (*play))
        return column_of (line, event);
    }
  return column;
}

static int
side_of_row (const SggReader *reader, const char *line, const char *event)
{
  const char *tab = memchr (line, '\t', (size_t) (event - line));

  if (tab)
    return tab[1] == '\t';
  return column_of (line, event) >= reader->first_column + SECOND_TAB_COLUMNS;
}

/* The last roll or play, if nothing but resignations has come since. */
static const Action *
last_roll (const Game *game)
{
  for (guint i = game->actions->len; i > 0 && i + 4 > game->actions->len; i--)
    {
      const Action *action = game_action (game, i - 1);

      if (action->kind != ACTION_RESIGN && action->kind != ACTION_REJECT)
        return action->kind == ACTION_PLAY || action->kind == ACTION_ROLL ? action : NULL;
    }
  return NULL;
}

static bool
has_dice (const Action *action, Dice dice)
{
  return action && action->dice.high == dice.high && action->dice.low == dice.low;
}

/* Who plays a roll that had no row of its own. */
static int
next_to_roll (const Transcript *transcript, int side_by_tabs)
{
  const Game *game = transcript->game;

  for (guint i = game->actions->len; i > 0 && i + 8 > game->actions->len; i--)
    {
      const Action *action = game_action (game, i - 1);

      if (action->kind == ACTION_DOUBLE)
        return action->side;
      if (action->kind == ACTION_PLAY || action->kind == ACTION_ROLL)
        return !action->side;
    }
  return side_by_tabs;
}

static void
read_dice_row (Transcript *transcript, SggReader *reader, int row, int side, Dice dice,
               const char *play)
{
  const Action *last = last_roll (transcript->game);
  bool same_turn = has_dice (last, dice) && row == reader->roll_row;

  if (scan_word (play, "automatic"))
    transcript_automatic_double (transcript);
  else if (!*play)
    {
      if (!same_turn || last->side != side)
        transcript_roll (transcript, side, dice);
      reader->roll_row = row;
    }
  else if (!same_turn || last->kind == ACTION_ROLL)
    {
      bool rolled = has_dice (last, dice) && last->kind == ACTION_ROLL;

      side = rolled ? last->side : next_to_roll (transcript, side);
      if (!rolled)
        transcript_roll (transcript, side, dice);
      transcript_play (transcript, side, g_str_has_prefix (play, "O-O") ? "" : play);
    }
}

static void
read_word_row (Transcript *transcript, int side, const char *event)
{
  static const struct
  {
    const char *words;
    ActionKind kind;
  } EVENTS[] = {
    { "double|doubles|redouble", ACTION_DOUBLE },
    { "accept|accepts|take|takes", ACTION_TAKE },
    { "pass|passes|drop|drops|reject|rejects", ACTION_PASS },
    { "beaver|beavers|raccoon|raccoons", ACTION_BEAVER },
    { "resign|resigns", ACTION_RESIGN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (EVENTS); i++)
    if (scan_word (event, EVENTS[i].words))
      {
        transcript_act (transcript, EVENTS[i].kind, side);
        return;
      }
  /* A player who is closed out gets no dice. */
  if (*event && *event != '-' && !g_str_has_prefix (event, "O-O"))
    transcript_unreadable (transcript, g_ascii_isdigit (*event) ? side : NO_SIDE);
}

static void
read_row (Transcript *transcript, SggReader *reader, int row, const char *event)
{
  int side = side_of_row (reader, transcript->line, event);
  Dice dice;
  const char *play = scan_blanks (scan_mark (scan_dice (event, &dice), ':'));

  /* The same dice may tie twice. */
  if (g_strcmp0 (reader->last_event, transcript->line) == 0 && !scan_word (play, "automatic"))
    return;
  g_free (reader->last_event);
  reader->last_event = g_strdup (transcript->line);
  if (play)
    read_dice_row (transcript, reader, row, side, dice, play);
  else
    read_word_row (transcript, side, event);
}

/* "Game 5. 6*-3/7", where the star marks the Crawford game. */
static void
read_game (Transcript *transcript, SggReader *reader)
{
  int number = 0;
  const char *rest = scan_mark (scan_number (scan_word (transcript->line, "game"), &number), '.');
  g_autofree char *score = g_strdelimit (g_strdup (rest), "*", ' ');
  Game *game = transcript_start_game (transcript, number);
  RecordRules *rules = &transcript->record->rules;
  const char *end = scan_score (score, game->score);

  game->has_score = end != NULL;
  if (scan_number (scan_mark (end, '/'), &rules->match_length))
    game->crawford_game = strchr (rest, '*') ? STATED_ON : STATED_OFF;
  g_clear_pointer (&reader->last_event, g_free);
}

/* Chat may say anything, so the whole of the line's start must fit. */
static void
read_result (Transcript *transcript)
{
  const char *line = scan_blanks (transcript->line);

  for (int side = 0; side < 2; side++)
    {
      const char *name = transcript->record->players[side];
      const char *rest = g_str_has_prefix (line, name) ? line + strlen (name) : NULL;
      int points = 0;

      if (rest && is_blank (*rest)
          && scan_word (scan_number (scan_word (rest, "wins"), &points), "point|points"))
        transcript_win (transcript, side, points);
    }
}

/* Each player's rating and experience. */
static void
read_ratings (Record *record, const char *text)
{
  for (int side = 0; side < 2; side++)
    for (int field = 0; field < 2; field++)
      {
        gsize length = strcspn (text = scan_blanks (text), " \t");

        if (field == 0 && g_ascii_isdigit (*text) && !record->ratings[side])
          record->ratings[side] = g_strndup (text, length);
        text += length;
      }
}

static Stated
stated (const char *value)
{
  return scan_word (value, "yes") ? STATED_ON : STATED_OFF;
}

static gboolean
read_header (Transcript *transcript, GError **error)
{
  const char *line = transcript->line;
  RecordRules *rules = &transcript->record->rules;
  const char *value = strchr (line, ':') ? strchr (line, ':') + 1 : "";

  if (scan_word (line, "monday|tuesday|wednesday|thursday|friday|saturday|sunday"))
    transcript_set_date (transcript, line);
  else if (scan_word (line, "gamesgrid|gridgammon"))
    record_set_tag (transcript->record, "Site", "GridGammon");
  else if (!*value)
    return TRUE;
  else if (scan_word (line, "elo"))
    read_ratings (transcript->record, value);
  else if (scan_word (line, "jacoby"))
    rules->jacoby = stated (value);
  else if (scan_word (line, "crawford"))
    rules->crawford = stated (value);
  else if (scan_word (line, "beavers"))
    rules->beavers = stated (value);
  else if (scan_word (scan_word (line, "doubling"), "cube"))
    rules->no_cube = stated (value) == STATED_OFF;
  else if (scan_word (line, "variant"))
    {
      rules->nackgammon = scan_word (value, "nackgammon");
      return rules->nackgammon || scan_word (value, "backgammon|standard")
             || transcript_refuse_variant (error);
    }
  return TRUE;
}

/* After the first match, a line with "vs." is chat unless a first game follows it. */
static bool
starts_match (const Transcript *transcript)
{
  if (!names_players (transcript->line))
    return false;
  if (!transcript->game)
    return true;

  const MatLines *lines = &transcript->lines;
  const char *game
      = g_strstr_len (lines->rest - 1, MIN (lines->end - lines->rest, LONGEST_HEADER), "\nGame ");

  return game && g_str_has_prefix (game, "\nGame 1.");
}

static gboolean
read_line (Transcript *transcript, void *state, GError **error)
{
  const char *line = transcript->line;
  int row = 0;
  const char *event = scan_row (line, &row);

  if (is_game_line (line))
    read_game (transcript, state);
  else if (event && transcript->game)
    read_row (transcript, state, row, event);
  else if (starts_match (transcript))
    {
      const char *versus = strstr (line, VERSUS);

      transcript_start_match (transcript);
      transcript_set_player (transcript, 0, line, versus);
      transcript_set_player (transcript, 1, versus + strlen (VERSUS), line + strlen (line));
    }
  else if (!transcript->game)
    return read_header (transcript, error);
  else if (transcript_in_game (transcript))
    read_result (transcript);
  return TRUE;
}

static GPtrArray *
sgg_read (const char *text, gsize length, GError **error)
{
  SggReader reader = { .first_column = find_first_column (text, length) };
  GPtrArray *records = transcript_read (&FORMAT_SGG, text, length, read_line, &reader, error);

  g_free (reader.last_event);
  return records;
}

const Format FORMAT_SGG = {
  .name = "sgg",
  .title = "a GridGammon match",
  .endings = { "sgg" },
  .extent = EXTENT_MATCH,
  .keeps = KEEPS_SEVERAL | KEEPS_NAMES | KEEPS_TAGS,
  .detect_text = sgg_detect,
  .read_text = sgg_read,
  .in_lines = true,
};
