/* The JavaFIBS client's own matches (.match). A line is `code:player:data`, and the client's user
   is "You" everywhere but in the scores. */
#include <string.h>

#include "formats/servers/logbook.h"

#define USER_NAME "You"

enum
{
  JAVAFIBS_ROLL = 0,
  JAVAFIBS_PLAY = 1,
  JAVAFIBS_DOUBLE = 2,
  JAVAFIBS_RESIGN = 3,
  JAVAFIBS_TAKE = 4,
  JAVAFIBS_PASS = 5,
  JAVAFIBS_GAME = 6,
  JAVAFIBS_WIN = 7,
  JAVAFIBS_MATCH = 8,
  JAVAFIBS_MATCH_WON = 9,
  JAVAFIBS_OPENING_ROLL = 11,
  JAVAFIBS_REFUSE = 12,
  JAVAFIBS_NEXT_GAME = 13,
  JAVAFIBS_SCORE = 14,
  JAVAFIBS_NO_PLAY = 15,
};

enum
{
  OPPONENT_SIDE = 0,
  USER_SIDE = 1,
  FIBS_UNLIMITED = 9999,
};

/* The score of the coming game. */
typedef struct
{
  int score[2];
  bool has_score;
} JavafibsReader;

static bool
is_signature (const char *line)
{
  return g_str_has_prefix (scan_blanks (line), "JavaFIBS internal match representation");
}

static bool
javafibs_detect (const char *text, gsize length)
{
  return logbook_has_lines (text, length, is_signature, NULL);
}

static void
read_match (Logbook *book, JavafibsReader *reader, const char *opponent, const char *data)
{
  int length = 0;

  logbook_start_match (book);
  record_set_player (book->record, OPPONENT_SIDE, opponent);
  record_set_player (book->record, USER_SIDE, USER_NAME);
  record_set_tag (book->record, "Site", "FIBS");
  scan_number (data, &length);
  book->record->rules.match_length = length == FIBS_UNLIMITED ? 0 : length;
  reader->has_score = false;
}

/* "Ann-1" and "Bob-0", in either order. */
static bool
read_score (Logbook *book, JavafibsReader *reader, const char *const fields[2])
{
  const char *hyphens[] = { strrchr (fields[0], '-'), strrchr (fields[1], '-') };
  int points[2];

  for (int i = 0; i < 2; i++)
    if (!hyphens[i] || !scan_number (hyphens[i] + 1, &points[i]))
      return false;

  g_autofree char *first = copy_trimmed (fields[0], hyphens[0]);
  int user = logbook_side_named (book, first) == OPPONENT_SIDE;

  logbook_set_player (book, USER_SIDE, fields[user], hyphens[user]);
  reader->score[USER_SIDE] = points[user];
  reader->score[OPPONENT_SIDE] = points[!user];
  reader->has_score = true;
  return true;
}

/* Two codes announce each game, and the score of a resumed match may stand between them. */
static void
read_game (Logbook *book, JavafibsReader *reader)
{
  Game *game = book->game;

  if (!logbook_in_game (book) || game->actions->len > 0)
    game = logbook_start_game (book, 0);
  if (reader->has_score)
    {
      memcpy (game->score, reader->score, sizeof game->score);
      game->has_score = true;
    }
  reader->has_score = false;
}

static void
read_resignation (Logbook *book, int side, const char *data)
{
  Action *offer = logbook_act (book, ACTION_RESIGN, side);
  int points = 0;

  if (scan_number (data, &points) && points % book->cube == 0 && points <= 3 * book->cube)
    offer->value = points / book->cube;
}

static bool
read_event (Logbook *book, int code, int side, const char *data)
{
  static const ActionKind KINDS[] = { [JAVAFIBS_DOUBLE] = ACTION_DOUBLE,
                                      [JAVAFIBS_TAKE] = ACTION_TAKE,
                                      [JAVAFIBS_PASS] = ACTION_PASS,
                                      [JAVAFIBS_REFUSE] = ACTION_REJECT };
  const Action *last = logbook_last (book);
  int points = 0;
  Dice dice;

  switch (code)
    {
    case JAVAFIBS_ROLL:
    case JAVAFIBS_OPENING_ROLL:
      if (scan_dice (data, &dice))
        logbook_roll (book, side, dice);
      else
        logbook_unreadable (book, side);
      return true;
    case JAVAFIBS_PLAY:
      logbook_play_on_board (book, side, data);
      return true;
    case JAVAFIBS_NO_PLAY:
      if (last && last->kind == ACTION_ROLL && last->side == side)
        logbook_play (book, side, "");
      return true;
    case JAVAFIBS_DOUBLE:
    case JAVAFIBS_TAKE:
    case JAVAFIBS_PASS:
    case JAVAFIBS_REFUSE:
      logbook_act (book, KINDS[code], side);
      return true;
    case JAVAFIBS_RESIGN:
      read_resignation (book, side, data);
      return true;
    case JAVAFIBS_WIN:
      scan_number (data, &points);
      logbook_win (book, side, points);
      return true;
    case JAVAFIBS_MATCH_WON:
      if (!book->game || logbook_in_game (book))
        logbook_win (book, side, 0);
      book->game->result.ends_match = book->game->result.winner == side;
      return true;
    default:
      return false;
    }
}

static gboolean
read_line (Logbook *book, void *state, G_GNUC_UNUSED GError **error)
{
  int code = 0;
  const char *rest = scan_mark (scan_number (book->line, &code), ':');
  const char *colon = rest ? strchr (rest, ':') : NULL;
  g_autofree char *name = colon ? copy_trimmed (rest, colon) : NULL;
  bool known = true;

  if (!colon)
    known = !*scan_blanks (book->line) || !logbook_in_game (book) || is_signature (book->line);
  else if (code == JAVAFIBS_MATCH)
    read_match (book, state, name, colon + 1);
  else if (code == JAVAFIBS_GAME || code == JAVAFIBS_NEXT_GAME)
    read_game (book, state);
  else if (code == JAVAFIBS_SCORE)
    known = read_score (book, state, (const char *const[]){ name, colon + 1 });
  else
    {
      bool is_user = strcmp (name, USER_NAME) == 0 || logbook_side_named (book, name) == USER_SIDE;

      known = read_event (book, code, is_user ? USER_SIDE : OPPONENT_SIDE, colon + 1);
    }
  if (!known)
    logbook_unreadable (book, NO_SIDE);
  return TRUE;
}

static GPtrArray *
javafibs_read (const char *text, gsize length, GError **error)
{
  return logbook_read (&FORMAT_JAVAFIBS, text, length, read_line, &(JavafibsReader){ 0 }, error);
}

const Format FORMAT_JAVAFIBS = {
  .name = "javafibs",
  .title = "a JavaFIBS match",
  .endings = { "match" },
  .extent = EXTENT_MATCH,
  .keeps = KEEPS_SEVERAL | KEEPS_NAMES,
  .detect_text = javafibs_detect,
  .read_text = javafibs_read,
  .in_lines = true,
};
