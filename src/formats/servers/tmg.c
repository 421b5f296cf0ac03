/* TrueMoneyGames' matches (.tmg). A row is a number, which is negative for the second player, the
   type of the event, and its text. */
#include <string.h>

#include "formats/servers/logbook.h"

enum
{
  TMG_ROLL = 1,
  TMG_AUTOMATIC_DOUBLE = 2,
  TMG_PLAY = 4,
  TMG_DOUBLE = 5,
  TMG_TAKE = 7,
  TMG_BEAVER = 8,
  TMG_PASS = 10,
  TMG_WIN = 14,
  TMG_WIN_GAMMON = 15,
  TMG_WIN_BACKGAMMON = 16,
  TMG_TIME_OUT = 17,
  TMG_SETTLEMENT = 19,
  TMG_OTHER_TIME_OUT = 22,
};

enum
{
  TMG_STANDARD = 1,
  TMG_NACKGAMMON = 2,
};

static const char *
scan_key (const char *line, const char *words)
{
  return scan_mark (scan_word (line, words), ':');
}

static bool
is_match_line (const char *line)
{
  return scan_key (line, "matchid");
}

static bool
is_player_line (const char *line)
{
  int number;

  return scan_mark (scan_number (scan_word (line, "player"), &number), ':');
}

static bool
tmg_detect (const char *text, gsize length)
{
  return logbook_has_lines (text, length, is_match_line, is_player_line);
}

/* "Player1: 11 Ann 1500.00" */
static void
read_player (Logbook *book)
{
  int number = 0;
  int id = 0;
  const char *rest = scan_mark (scan_number (scan_word (book->line, "player"), &number), ':');
  const char *after_id = scan_number (rest, &id);
  const char *name = scan_blanks (after_id && is_blank (*after_id) ? after_id : rest);
  const char *end = trim_end (name, name + strlen (name));
  const char *rating = end;
  int side = number != 1;

  while (rating > name && (g_ascii_isdigit (rating[-1]) || rating[-1] == '.'))
    rating--;
  if (rating == name || !is_blank (rating[-1]))
    rating = end;
  logbook_set_player (book, side, name, rating);
  g_free (book->record->ratings[side]);
  book->record->ratings[side] = rating < end ? copy_trimmed (rating, end) : NULL;
}

/* A rule that changes within a game holds from that game on. */
static RecordRules *
rules_in_force (Logbook *book)
{
  Game *game = book->game;

  if (!game || book->record->games->len == 1)
    return &book->record->rules;
  if (!game->has_rules)
    game->rules = book->record->rules;
  game->has_rules = true;
  return &game->rules;
}

static gboolean
read_option (Logbook *book, GError **error)
{
  const char *line = book->line;
  RecordRules *rules = &book->record->rules;
  int value = 0;

  if (scan_key (line, "startdate"))
    logbook_set_date (book, scan_key (line, "startdate"));
  else if (scan_number (scan_key (line, "length"), &value))
    rules->match_length = value;
  else if (scan_number (scan_key (line, "jacoby"), &value))
    rules_in_force (book)->jacoby = value ? STATED_ON : STATED_OFF;
  else if (scan_number (scan_key (line, "crawford"), &value))
    rules_in_force (book)->crawford = value ? STATED_ON : STATED_OFF;
  else if (scan_number (scan_key (line, "beaver|beavers"), &value))
    rules_in_force (book)->beavers = value ? STATED_ON : STATED_OFF;
  else if (scan_number (scan_key (line, "cube"), &value))
    rules_in_force (book)->no_cube = value == 0;
  else if (scan_number (scan_key (line, "variant"), &value))
    {
      rules->nackgammon = value == TMG_NACKGAMMON;
      return rules->nackgammon || value == TMG_STANDARD || logbook_refuse_variant (error);
    }
  return TRUE;
}

static void
read_game (Logbook *book, int number, const char *score)
{
  const Game *before = book->game;
  Game *game = logbook_start_game (book, number);

  game->has_score = scan_score (score, game->score);
  if (before)
    {
      game->has_rules = before->has_rules;
      game->rules = before->rules;
    }
}

/* As in "2 Ann wins 2 points". The name tells the winner where there is one, and else SIDE. */
static void
read_win (Logbook *book, int side, const char *text)
{
  int points = 0;
  const char *rest = scan_number (text, &points);
  const char *verb = rest ? strstr (rest, " wins") : NULL;
  g_autofree char *name = verb ? copy_trimmed (rest, verb) : NULL;
  int named = name ? logbook_side_named (book, name) : NO_SIDE;

  logbook_win (book, named == NO_SIDE ? side : named, points);
}

/* A roll that the clock cut off has no dice. Who won on time shows in a later row or score. */
static void
read_event (Logbook *book, int side, int type, const char *text)
{
  static const ActionKind KINDS[] = { [TMG_DOUBLE] = ACTION_DOUBLE,
                                      [TMG_TAKE] = ACTION_TAKE,
                                      [TMG_BEAVER] = ACTION_BEAVER,
                                      [TMG_PASS] = ACTION_PASS };
  bool timed_out = type == TMG_TIME_OUT || type == TMG_OTHER_TIME_OUT;
  Dice dice;

  if (type == TMG_ROLL && scan_dice (text, &dice))
    logbook_roll (book, side, dice);
  else if (type == TMG_AUTOMATIC_DOUBLE)
    logbook_automatic_double (book);
  else if (type == TMG_PLAY)
    logbook_play (book, side, text);
  else if (type == TMG_DOUBLE || type == TMG_TAKE || type == TMG_BEAVER || type == TMG_PASS)
    logbook_act (book, KINDS[type], side);
  else if (scan_word (text, "raccoon|raccoons"))
    logbook_act (book, ACTION_BEAVER, side);
  else if ((type >= TMG_WIN && type <= TMG_WIN_BACKGAMMON) || (timed_out && strstr (text, " wins")))
    read_win (book, side, text);
  else if (type == TMG_SETTLEMENT)
    {
      read_win (book, side, text);
      book->game->result.resigned = true;
      book->game->result.settled = true;
    }
  else if (!timed_out && !(type == TMG_ROLL && scan_mark (text, '?')))
    logbook_unreadable (book, type == TMG_ROLL ? side : NO_SIDE);
}

static void
read_match (Logbook *book)
{
  const char *start = scan_key (book->line, "matchid");
  g_autofree char *id = copy_trimmed (start, start + strlen (start));

  logbook_start_match (book);
  record_set_tag (book->record, "Site", "TrueMoneyGames");
  record_set_tag (book->record, "Match ID", *id ? id : NULL);
}

static gboolean
read_line (Logbook *book, G_GNUC_UNUSED void *state, GError **error)
{
  const char *line = book->line;
  const char *minus = scan_mark (line, '-');
  int number = 0;
  int type = 0;
  const char *score = scan_mark (scan_number (scan_word (line, "game"), &number), ':');
  const char *text = scan_number (scan_number (minus ? minus : line, &number), &type);

  if (score)
    read_game (book, number, score);
  else if (text && book->game)
    read_event (book, minus != NULL, type, text);
  else if (is_match_line (line))
    read_match (book);
  else if (is_player_line (line))
    read_player (book);
  else if (strchr (line, ':') || !*scan_blanks (line) || !logbook_in_game (book))
    return read_option (book, error);
  else
    logbook_unreadable (book, NO_SIDE);
  return TRUE;
}

static GPtrArray *
tmg_read (const char *text, gsize length, GError **error)
{
  return logbook_read (&FORMAT_TMG, text, length, read_line, NULL, error);
}

const Format FORMAT_TMG = {
  .name = "tmg",
  .title = "a TrueMoneyGames match",
  .endings = { "tmg" },
  .extent = EXTENT_MATCH,
  .keeps = KEEPS_SEVERAL | KEEPS_NAMES | KEEPS_TAGS,
  .detect_text = tmg_detect,
  .read_text = tmg_read,
  .in_lines = true,
};
