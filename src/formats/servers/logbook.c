#include "formats/servers/logbook.h"

#include <string.h>

#include "base/error.h"
#include "formats/limits.h"
#include "record/date.h"

enum
{
  /* How far into a text the signs of a format are looked for: past any mail header. */
  SIGN_BYTES = 16 * 1024,
  /* Offers to resign, and refusals, between a roll and its play. */
  MOST_ASIDES = 100,
};

static Source
line_source (const Logbook *book)
{
  const char *start = scan_blanks (book->line);

  return mat_lines_source (&book->lines, 0, start, trim_end (start, start + strlen (start)));
}

void
logbook_start_match (Logbook *book)
{
  if (book->record && !book->game)
    return;
  book->record = record_new (book->format->name);
  book->game = NULL;
  g_ptr_array_add (book->records, book->record);
}

GPtrArray *
logbook_read (const Format *format, const char *text, gsize length, LogbookReader *reader,
              void *state, GError **error)
{
  g_auto (MatLines) lines = { 0 };
  g_autoptr (GPtrArray) records = records_new ();
  Logbook book = { .format = format, .lines = mat_lines_start (text, length), .records = records };
  gboolean sound = TRUE;

  logbook_start_match (&book);
  while (sound && (book.line = mat_lines_next (&book.lines)))
    sound = reader (&book, state, error)
            && limit_check (book.games, MAX_GAMES, "games in a file", error)
            && limit_check (book.actions, MAX_ACTIONS, "rolls and cube actions in a file", error);
  lines = book.lines;
  if (!sound)
    return NULL;
  if (!book.game)
    g_ptr_array_remove_index (records, records->len - 1);
  if (records->len == 0)
    {
      error_format (error, TABLA_ERROR_INVALID, "this is the start of %s, but it holds no game",
                    format->title);
      return NULL;
    }

  g_autoptr (GBytes) seen = g_string_free_to_bytes (g_steal_pointer (&lines.seen));

  for (guint i = 0; i < records->len; i++)
    {
      Record *record = records->pdata[i];

      record->text = g_bytes_ref (seen);
      /* Without a cube, the Jacoby rule would leave no gammons at all. */
      if (record->rules.no_cube)
        record->rules.jacoby = STATED_OFF;
    }
  return g_steal_pointer (&records);
}

bool
logbook_has_lines (const char *text, gsize length, bool (*first) (const char *line),
                   bool (*second) (const char *line))
{
  g_auto (MatLines) lines = mat_lines_start (text, length);
  bool started = false;

  for (const char *line; lines.rest - text < SIGN_BYTES && (line = mat_lines_next (&lines));
       g_string_truncate (lines.seen, 0))
    {
      if (started && second (line))
        return true;
      started = started || first (line);
      if (started && !second)
        return true;
    }
  return false;
}

Game *
logbook_start_game (Logbook *book, int number)
{
  Game *game = record_add_game (book->record);

  if (number > 0)
    game->number = number;
  game->source = line_source (book);
  book->game = game;
  book->cube = 1;
  book->ascending = NO_SIDE;
  book->games++;
  return game;
}

bool
logbook_in_game (const Logbook *book)
{
  return book->game && book->game->result.source.line == 0;
}

Action *
logbook_last (const Logbook *book)
{
  const Game *game = book->game;

  return game && game->actions->len > 0 ? game_action (game, game->actions->len - 1) : NULL;
}

int
logbook_side_named (const Logbook *book, const char *name)
{
  for (int side = 0; side < 2; side++)
    if (strcmp (book->record->players[side], name) == 0)
      return side;
  return NO_SIDE;
}

void
logbook_set_player (Logbook *book, int side, const char *start, const char *end)
{
  g_autofree char *name = copy_trimmed (start, end);

  record_set_player (book->record, side, name);
}

void
logbook_set_date (Logbook *book, const char *text)
{
  IsoDate date = iso_date_parse (text, false);

  if (*date.text)
    record_set_date (book->record, date);
}

gboolean
logbook_refuse_variant (GError **error)
{
  return error_set (error, TABLA_ERROR_UNSUPPORTED,
                    "this is a variant, and tabla knows only backgammon and Nackgammon");
}

static Game *
current_game (Logbook *book)
{
  return book->game ? book->game : logbook_start_game (book, 0);
}

static Action *
add (Logbook *book, Action action)
{
  action.source = line_source (book);
  book->actions++;
  return game_add (current_game (book), action);
}

static void
drop_opening_tie (Logbook *book)
{
  const Action *last = logbook_last (book);

  if (last && book->game->actions->len == 1 && last->kind == ACTION_ROLL
      && last->dice.high == last->dice.low)
    g_array_set_size (book->game->actions, 0);
}

void
logbook_roll (Logbook *book, int side, Dice dice)
{
  drop_opening_tie (book);
  add (book, (Action){ .kind = ACTION_ROLL, .side = side, .dice = dice });
}

void
logbook_unreadable (Logbook *book, int side)
{
  if (side != NO_SIDE || book->game)
    add (book, (Action){ .kind = ACTION_UNREADABLE, .side = side });
}

/* A resignation that was refused may stand between a roll and its play. The play then comes last.
 */
static Action *
take_waiting_roll (Logbook *book, int side)
{
  const Game *game = current_game (book);
  guint index = game->actions->len;

  while (index > 0 && game->actions->len - index < MOST_ASIDES
         && (game_action (game, index - 1)->kind == ACTION_RESIGN
             || game_action (game, index - 1)->kind == ACTION_REJECT))
    index--;
  if (index == 0 || game_action (game, index - 1)->kind != ACTION_ROLL
      || game_action (game, index - 1)->side != side)
    return NULL;

  Action roll = *game_action (game, index - 1);

  g_array_remove_index (game->actions, index - 1);
  book->actions--;
  return add (book, roll);
}

static Action *
play_roll (Logbook *book, int side, const char *text)
{
  Action *action = take_waiting_roll (book, side);

  if (!action)
    logbook_unreadable (book, side);
  else
    action->kind = notation_parse (text, &action->steps, NULL) ? ACTION_PLAY : ACTION_UNREADABLE;
  if (action && action->kind == ACTION_UNREADABLE)
    action->steps.length = 0;
  return action;
}

void
logbook_play (Logbook *book, int side, const char *text)
{
  play_roll (book, side, text);
}

static bool
is_point (int place)
{
  return place != OFF && place != BAR;
}

static bool
rises (WrittenStep step)
{
  if (!is_point (step.from))
    return step.to <= HOME_POINTS;
  return is_point (step.to) ? step.to > step.from : step.from > HOME_POINTS;
}

/* Most steps decide, so that one which is written backwards remains the only fault. */
static bool
play_rises (const WrittenPlay *play)
{
  int votes = 0;

  for (int i = 0; i < play->length; i++)
    votes += rises (play->steps[i]) ? 1 : -1;
  return votes > 0;
}

void
logbook_play_on_board (Logbook *book, int side, const char *text)
{
  Action *action = play_roll (book, side, text);

  if (!action || action->steps.length == 0)
    return;
  if (book->ascending == NO_SIDE)
    book->ascending = play_rises (&action->steps) ? side : !side;
  for (int i = 0; i < action->steps.length && side == book->ascending; i++)
    {
      WrittenStep *step = &action->steps.steps[i];

      step->from = (uint8_t) (is_point (step->from) ? point_opposite (step->from) : BAR);
      step->to = (uint8_t) (is_point (step->to) ? point_opposite (step->to) : OFF);
    }
}

Action *
logbook_act (Logbook *book, ActionKind kind, int side)
{
  const Action *last = logbook_last (book);
  ActionKind before = last ? last->kind : ACTION_SETUP;

  if (before == ACTION_RESIGN && kind == ACTION_TAKE)
    kind = ACTION_ACCEPT;
  else if (before == ACTION_RESIGN && kind == ACTION_PASS)
    kind = ACTION_REJECT;

  Action *action = add (book, (Action){ .kind = kind, .side = side });
  int turns = (kind == ACTION_BEAVER)
              + (before == ACTION_DOUBLE && (kind == ACTION_TAKE || kind == ACTION_BEAVER));

  book->cube = MIN (book->cube << turns, MAX_CUBE);
  return action;
}

void
logbook_automatic_double (Logbook *book)
{
  Game *game = current_game (book);

  drop_opening_tie (book);
  if (game->actions->len > 0 || game->automatic_doubles == MAX_CUBE_POWER)
    {
      logbook_unreadable (book, NO_SIDE);
      return;
    }
  game->automatic_doubles++;
  book->cube *= 2;
}

/* The offer that ends the game, or NULL. */
static Action *
standing_resignation (const Game *game)
{
  guint count = game->actions->len;

  if (count > 0 && game_action (game, count - 1)->kind == ACTION_ACCEPT)
    count--;
  return count > 0 && game_action (game, count - 1)->kind == ACTION_RESIGN
             ? game_action (game, count - 1)
             : NULL;
}

void
logbook_win (Logbook *book, int side, int points)
{
  Game *game = current_game (book);
  Action *offer = standing_resignation (game);

  game->result = (StatedResult){
    .winner = side, .points = points, .resigned = offer != NULL, .source = line_source (book)
  };
  if (offer && offer->value == 0 && points % book->cube == 0 && points <= 3 * book->cube)
    offer->value = points / book->cube;
}

const char *
scan_dice (const char *text, Dice *dice)
{
  const char *first = scan_blanks (text);

  if (!first || *first < '1' || *first > '6')
    return NULL;

  const char *second = scan_blanks (first + 1 + (first[1] == '-'));

  if (*second < '1' || *second > '6' || g_ascii_isdigit (second[1]))
    return NULL;
  *dice = dice_of (*first - '0', *second - '0');
  return second + 1;
}

const char *
scan_mark (const char *text, char mark)
{
  text = scan_blanks (text);
  return text && *text == mark ? text + 1 : NULL;
}

const char *
scan_score (const char *text, int score[2])
{
  return scan_number (scan_mark (scan_number (text, &score[0]), '-'), &score[1]);
}
