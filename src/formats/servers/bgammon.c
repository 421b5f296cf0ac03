/* bgammon.org's replays (.match). Each game has a line of information, which already has its
   result, and then a line for each event: the player, 1 or 2, a letter and its data. */
#include <string.h>

#include "base/error.h"
#include "formats/servers/logbook.h"

/* The words of a line of information. */
enum
{
  INFO_TIME = 1,
  INFO_NAMES,
  INFO_LENGTH = INFO_NAMES + 2,
  INFO_SCORES,
  INFO_WINNER = INFO_SCORES + 2,
  INFO_POINTS,
  INFO_VARIANT,
  INFO_WORDS,
};

typedef struct
{
  int first; /* the side that is player 1 in this game */
} BgammonReader;

static bool
is_signature (const char *line)
{
  return g_str_has_prefix (scan_blanks (line), "bgammon-replay");
}

static bool
bgammon_detect (const char *text, gsize length)
{
  return logbook_has_lines (text, length, is_signature, NULL);
}

/* SECONDS since 1970, in UTC. */
static void
read_time (Logbook *book, const char *seconds)
{
  guint64 value = 0;

  if (!g_ascii_string_to_unsigned (seconds, 10, 1, G_MAXUINT32, &value, NULL))
    return;

  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_utc ((gint64) value);
  g_autofree char *date = g_date_time_format (moment, "%F");
  g_autofree char *time = g_date_time_format (moment, "%H.%M");

  logbook_set_date (book, date);
  record_set_tag (book->record, "EventTime", time);
}

/* Goes on with the match if the game belongs to it, and gives the side of its player 1. */
static int
find_match (Logbook *book, char *const *words, const int *numbers)
{
  int first = logbook_side_named (book, words[INFO_NAMES]);

  if (book->game && first != NO_SIDE && logbook_side_named (book, words[INFO_NAMES + 1]) == !first
      && book->record->rules.match_length == numbers[INFO_LENGTH]
      && (numbers[INFO_SCORES] > 0 || numbers[INFO_SCORES + 1] > 0))
    return first;
  logbook_start_match (book);
  record_set_player (book->record, 0, words[INFO_NAMES]);
  record_set_player (book->record, 1, words[INFO_NAMES + 1]);
  record_set_tag (book->record, "Site", "bgammon.org");
  read_time (book, words[INFO_TIME]);
  book->record->rules.match_length = numbers[INFO_LENGTH];
  return 0;
}

/* The first INFO_WORDS of them, or fewer. */
static GStrv
split_words (const char *line)
{
  GStrv words = g_new0 (char *, INFO_WORDS + 1);

  for (int i = 0; i < INFO_WORDS && *(line += strspn (line, " \t")); i++)
    {
      words[i] = g_strndup (line, strcspn (line, " \t"));
      line += strlen (words[i]);
    }
  return words;
}

static gboolean
read_information (Logbook *book, BgammonReader *reader, GError **error)
{
  g_auto (GStrv) words = split_words (book->line);
  int numbers[INFO_WORDS] = { 0 };

  /* The earliest replays have no variant. */
  for (int i = INFO_LENGTH; i < INFO_WORDS; i++)
    if (!scan_number (words[i], &numbers[i]) && (words[i] || i != INFO_VARIANT))
      return error_set (error, TABLA_ERROR_INVALID,
                        "line %d does not give the game's players, score and result",
                        book->lines.number);
  if (numbers[INFO_VARIANT] != 0)
    return logbook_refuse_variant (error);
  reader->first = find_match (book, words, numbers);

  Game *game = logbook_start_game (book, 0);

  game->has_score = true;
  game->score[reader->first] = numbers[INFO_SCORES];
  game->score[!reader->first] = numbers[INFO_SCORES + 1];
  if (numbers[INFO_WINNER] == 1 || numbers[INFO_WINNER] == 2)
    logbook_win (book, reader->first ^ (numbers[INFO_WINNER] == 2), numbers[INFO_POINTS]);
  return TRUE;
}

static void
read_event (Logbook *book, int side, const char *text)
{
  Dice dice;
  int value = 0;
  int taken = 0;
  const char *play = scan_dice (scan_word (text, "r"), &dice);

  if (play)
    {
      logbook_roll (book, side, dice);
      logbook_play_on_board (book, side, play);
    }
  else if (scan_number (scan_number (scan_word (text, "d"), &value), &taken))
    {
      logbook_act (book, ACTION_DOUBLE, side)->value = value;
      logbook_act (book, taken ? ACTION_TAKE : ACTION_PASS, !side);
    }
  else if (scan_word (text, "t"))
    {
      const StatedResult *result = &book->game->result;

      logbook_act (book, ACTION_RESIGN, side);
      logbook_win (book, result->winner == NO_SIDE ? !side : result->winner, result->points);
    }
  else
    logbook_unreadable (book, side);
}

static gboolean
read_line (Logbook *book, void *state, GError **error)
{
  BgammonReader *reader = state;
  int player = 0;
  const char *event = scan_number (book->line, &player);

  if (scan_number (scan_word (book->line, "i"), &player))
    return read_information (book, reader, error);
  if (event && book->game && (player == 1 || player == 2))
    read_event (book, reader->first ^ (player == 2), event);
  else if (*scan_blanks (book->line) && !is_signature (book->line))
    logbook_unreadable (book, NO_SIDE);
  return TRUE;
}

static GPtrArray *
bgammon_read (const char *text, gsize length, GError **error)
{
  return logbook_read (&FORMAT_BGAMMON, text, length, read_line, &(BgammonReader){ 0 }, error);
}

const Format FORMAT_BGAMMON = {
  .name = "bgammon",
  .title = "a bgammon.org match",
  .endings = { "match" },
  .extent = EXTENT_MATCH,
  .keeps = KEEPS_SEVERAL | KEEPS_NAMES | KEEPS_TAGS,
  .detect_text = bgammon_detect,
  .read_text = bgammon_read,
  .in_lines = true,
};
