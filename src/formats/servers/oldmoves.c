/* What FIBS answers to `oldmoves`. X and O may change places between games, and so may the two
   numbers of the score, so both are matched with the game before. */
#include <string.h>

#include "formats/servers/logbook.h"

typedef struct
{
  /* Of the game whose players the next line names. */
  int score[2];
  int length;
  bool has_score;
  int x; /* the side that is X */
} OldmovesReader;

static const char *
scan_score_line (const char *line, int score[2])
{
  return scan_word (scan_score (scan_word (scan_word (line, "score"), "is"), score), "in");
}

static bool
is_score_line (const char *line)
{
  int score[2];

  return scan_score_line (line, score);
}

/* "Ann is X - Bob is O", in either order. Gives the names of X and O. */
static bool
parse_players (const char *line, char *names[2])
{
  const char *end = trim_end (line, line + strlen (line));
  const char *x_first = strstr (line, " is X - ");
  const char *middle = x_first ? x_first : strstr (line, " is O - ");
  const char *second = middle ? middle + strlen (" is X - ") : NULL;

  end -= end > line && end[-1] == '.';
  if (!middle || end - second < (gssize) strlen (" is O"))
    return false;
  end -= strlen (" is O");
  if (!g_str_has_prefix (end, x_first ? " is O" : " is X"))
    return false;
  names[!x_first] = copy_trimmed (line, middle);
  names[!!x_first] = copy_trimmed (second, end);
  return true;
}

static bool
is_players_line (const char *line)
{
  char *names[2] = { NULL, NULL };
  bool found = parse_players (line, names);

  g_free (names[0]);
  g_free (names[1]);
  return found;
}

static bool
oldmoves_detect (const char *text, gsize length)
{
  return logbook_has_lines (text, length, is_score_line, is_players_line);
}

/* A game that does not say so was won by whoever acted last, unless he gave up. */
static int
likely_winner (const Game *game)
{
  if (game->result.winner != NO_SIDE || game->actions->len == 0)
    return game->result.winner;

  const Action *last = game_action (game, game->actions->len - 1);

  return last->kind == ACTION_PASS || last->kind == ACTION_RESIGN ? !last->side : last->side;
}

/* Whether one side's win leads from BEFORE's score to LEFT and RIGHT. */
static bool
follows (const Game *before, int winner, int left, int right)
{
  const int score[] = { left, right };

  return winner != NO_SIDE && score[winner] > before->score[winner]
         && score[!winner] == before->score[!winner];
}

/* Where in the written score the first side's points are. */
static int
place_of_left (const OldmovesReader *reader, const Game *before)
{
  int winner = before ? likely_winner (before) : NO_SIDE;
  const int *score = reader->score;

  for (int guess = 0; guess < 2 && winner != NO_SIDE; guess++, winner = !winner)
    for (int place = 0; place < 2; place++)
      if (follows (before, winner, score[place], score[!place]))
        return place;
  return reader->x;
}

static bool
continues_match (const Logbook *book, const OldmovesReader *reader, char *const names[2])
{
  int x = logbook_side_named (book, names[0]);

  return book->game && x != NO_SIDE && logbook_side_named (book, names[1]) == !x
         && reader->length == book->record->rules.match_length
         && (reader->score[0] > 0 || reader->score[1] > 0);
}

static void
start_game (Logbook *book, OldmovesReader *reader, char *const names[2])
{
  if (!continues_match (book, reader, names))
    {
      logbook_start_match (book);
      record_set_player (book->record, 0, names[0]);
      record_set_player (book->record, 1, names[1]);
      record_set_tag (book->record, "Site", "FIBS");
      book->record->rules.match_length = reader->length;
    }
  reader->x = logbook_side_named (book, names[0]);

  int left = place_of_left (reader, book->game);
  Game *game = logbook_start_game (book, 0);

  game->has_score = true;
  game->score[0] = reader->score[left];
  game->score[1] = reader->score[!left];
  reader->has_score = false;
}

/* "wins", perhaps with the points. */
static void
read_win (Logbook *book, int side, const char *text)
{
  const char *verb = strstr (text, "wins");
  int points = 0;

  if (!verb)
    return;
  scan_number (verb + strlen ("wins"), &points);
  logbook_win (book, side, MAX (points, book->game->result.points));
}

static void
read_event (Logbook *book, int side, const char *text)
{
  Dice dice;
  const char *play = scan_mark (scan_dice (scan_mark (text, '('), &dice), ')');

  if (play)
    {
      logbook_roll (book, side, dice);
      if (*scan_blanks (play))
        logbook_play_on_board (book, side, play);
    }
  else if (scan_word (text, "doubles"))
    logbook_act (book, ACTION_DOUBLE, side);
  else if (scan_word (text, "accepts"))
    {
      logbook_act (book, ACTION_TAKE, side);
      read_win (book, side, text);
    }
  else if (scan_word (text, "rejects"))
    logbook_act (book, ACTION_PASS, side);
  else if (scan_word (text, "beavers|raccoons"))
    logbook_act (book, ACTION_BEAVER, side);
  else if (scan_word (text, "wants|resigns"))
    logbook_act (book, ACTION_RESIGN, side);
  else if (scan_word (text, "wins"))
    read_win (book, side, text);
  /* Without dice, the player is closed out. */
  else if (!scan_word (text, "can|cannot"))
    logbook_unreadable (book, side);
}

static gboolean
read_line (Logbook *book, void *state, G_GNUC_UNUSED GError **error)
{
  OldmovesReader *reader = state;
  const char *line = scan_blanks (book->line);
  int score[2];
  const char *length = scan_score_line (line, score);
  char *names[2] = { NULL, NULL };

  if (length)
    {
      *reader
          = (OldmovesReader){ .score = { score[0], score[1] }, .has_score = true, .x = reader->x };
      scan_number (scan_word (length, "a|an"), &reader->length);
    }
  else if (reader->has_score && parse_players (line, names))
    start_game (book, reader, names);
  else if (book->game && (*line == 'X' || *line == 'O') && line[1] == ':')
    read_event (book, *line == 'X' ? reader->x : !reader->x, line + 2);
  g_free (names[0]);
  g_free (names[1]);
  return TRUE;
}

static void
remark_on_last_resignation (Record *record)
{
  const Game *last = record_game (record, record->games->len - 1);

  if (last->result.resigned && last->result.points == 0)
    record_add_remark (record, REMARK_OTHER,
                       "the listing does not say how much the last game was resigned for, so it "
                       "counts as a single game");
}

static GPtrArray *
oldmoves_read (const char *text, gsize length, GError **error)
{
  GPtrArray *records
      = logbook_read (&FORMAT_OLDMOVES, text, length, read_line, &(OldmovesReader){ 0 }, error);

  for (guint i = 0; records && i < records->len; i++)
    remark_on_last_resignation (records->pdata[i]);
  return records;
}

const Format FORMAT_OLDMOVES = {
  .name = "oldmoves",
  .title = "a FIBS oldmoves listing",
  .endings = { "txt" },
  .extent = EXTENT_MATCH,
  .keeps = KEEPS_SEVERAL | KEEPS_NAMES,
  .detect_text = oldmoves_detect,
  .read_text = oldmoves_read,
  .in_lines = true,
};
