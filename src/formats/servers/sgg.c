/* GridGammon's, formerly GamesGrid's, matches (.sgg). A row is a number, a tab, and a second tab
   for the second player. A roll has one row for its dice and another, with one tab, for its play.
 */
#include <string.h>

#include "formats/servers/logbook.h"

#define VERSUS " vs. "
#define FIRST_GAME "\nGame 1."

enum
{
  /* Rows whose tabs have become blanks keep at least this much of the second. */
  SECOND_TAB_COLUMNS = 3,
};

typedef struct
{
  int first_column; /* at which the text of a row with one tab starts */
  /* The server may send a row again. */
  char *last_event;
  int roll_row;
  const char *next_game; /* in the text, once it has been looked for */
  const char *last_row;  /* before NEXT_GAME, or where the search began */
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
  return logbook_has_lines (text, length, names_players, is_game_line);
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
next_to_roll (const Logbook *book, int side_by_tabs)
{
  const Game *game = book->game;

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

/* A roll that cannot be played has one row, with its player's tabs. */
static void
read_dice_row (Logbook *book, SggReader *reader, int row, int side, Dice dice, const char *play)
{
  const Action *last = last_roll (book->game);
  bool dances = g_str_has_prefix (play, "O-O");
  bool awaited = *play && has_dice (last, dice) && last->kind == ACTION_ROLL;
  bool has_own_tabs = !*play || dances;

  if (!awaited && has_dice (last, dice) && row == reader->roll_row
      && (!has_own_tabs || last->side == side))
    return;
  if (awaited)
    side = last->side;
  else
    {
      side = has_own_tabs ? side : next_to_roll (book, side);
      logbook_roll (book, side, dice);
      reader->roll_row = row;
    }
  if (*play)
    logbook_play (book, side, dances ? "" : play);
}

static void
read_word_row (Logbook *book, int side, const char *event)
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
        logbook_act (book, EVENTS[i].kind, side);
        return;
      }
  /* A player who is closed out gets no dice. */
  if (*event && *event != '-' && !g_str_has_prefix (event, "O-O"))
    logbook_unreadable (book, g_ascii_isdigit (*event) ? side : NO_SIDE);
}

static void
read_row (Logbook *book, SggReader *reader, int row, const char *event)
{
  int side = side_of_row (reader, book->line, event);
  Dice dice;
  const char *play = scan_blanks (scan_mark (scan_dice (event, &dice), ':'));

  /* The same dice may tie twice. */
  if (g_strcmp0 (reader->last_event, book->line) == 0 && !scan_word (play, "automatic"))
    return;
  g_free (reader->last_event);
  reader->last_event = g_strdup (book->line);
  if (scan_word (play, "automatic"))
    logbook_automatic_double (book);
  else if (play)
    read_dice_row (book, reader, row, side, dice, play);
  else
    read_word_row (book, side, event);
}

/* "Game 5. 6*-3/7", where the star marks the Crawford game. */
static void
read_game (Logbook *book, SggReader *reader)
{
  int number = 0;
  const char *rest = scan_mark (scan_number (scan_word (book->line, "game"), &number), '.');
  g_autofree char *score = g_strdelimit (g_strdup (rest), "*", ' ');
  Game *game = logbook_start_game (book, number);
  RecordRules *rules = &book->record->rules;
  const char *end = scan_score (score, game->score);

  game->has_score = end != NULL;
  if (scan_number (scan_mark (end, '/'), &rules->match_length))
    game->crawford_game = strchr (rest, '*') ? STATED_ON : STATED_OFF;
  g_clear_pointer (&reader->last_event, g_free);
}

/* Chat may say anything, so all before the verb must be a player's name. */
static void
read_result (Logbook *book)
{
  const char *verb = g_strrstr (book->line, " wins ");
  g_autofree char *name = verb ? copy_trimmed (book->line, verb) : NULL;
  int side = name ? logbook_side_named (book, name) : NO_SIDE;
  int points = 0;

  if (side != NO_SIDE
      && scan_word (scan_number (scan_word (verb, "wins"), &points), "point|points"))
    logbook_win (book, side, points);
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
read_header (Logbook *book, GError **error)
{
  const char *line = book->line;
  RecordRules *rules = &book->record->rules;
  const char *value = strchr (line, ':') ? strchr (line, ':') + 1 : "";

  if (scan_word (line, "monday|tuesday|wednesday|thursday|friday|saturday|sunday"))
    logbook_set_date (book, line);
  else if (scan_word (line, "gamesgrid|gridgammon"))
    record_set_tag (book->record, "Site", "GridGammon");
  else if (!*value)
    return TRUE;
  else if (scan_word (line, "elo"))
    read_ratings (book->record, value);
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
             || logbook_refuse_variant (error);
    }
  return TRUE;
}

static void
find_next_game (const MatLines *lines, SggReader *reader)
{
  const char *found = strstr (lines->start, "\nGame ");
  int row = 0;

  reader->next_game = found ? found : lines->end;
  reader->last_row = lines->start;
  for (const char *at = lines->start; (at = strchr (at, '\n')) && at < reader->next_game; at++)
    if (scan_row (at + 1, &row))
      reader->last_row = at + 1;
}

/* After the first match, a line with "vs." is chat unless a first game follows it, with no more
   rows of this one between. */
static bool
starts_match (const Logbook *book, SggReader *reader)
{
  if (!names_players (book->line))
    return false;
  if (!book->game)
    return true;
  if (!reader->next_game || reader->next_game < book->lines.start)
    find_next_game (&book->lines, reader);
  return strncmp (reader->next_game, FIRST_GAME, strlen (FIRST_GAME)) == 0
         && (reader->last_row <= book->lines.start || !logbook_in_game (book));
}

static gboolean
read_line (Logbook *book, void *state, GError **error)
{
  const char *line = book->line;
  int row = 0;
  const char *event = scan_row (line, &row);

  if (is_game_line (line))
    read_game (book, state);
  else if (event && book->game)
    read_row (book, state, row, event);
  else if (starts_match (book, state))
    {
      const char *versus = strstr (line, VERSUS);

      logbook_start_match (book);
      logbook_set_player (book, 0, line, versus);
      logbook_set_player (book, 1, versus + strlen (VERSUS), line + strlen (line));
    }
  else if (!book->game)
    return read_header (book, error);
  else if (logbook_in_game (book))
    read_result (book);
  return TRUE;
}

static GPtrArray *
sgg_read (const char *text, gsize length, GError **error)
{
  SggReader reader = { .first_column = find_first_column (text, length) };
  GPtrArray *records = logbook_read (&FORMAT_SGG, text, length, read_line, &reader, error);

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
