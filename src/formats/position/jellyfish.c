/* Jellyfish's binary position (.pos), versions 124 to 126, as GNU Backgammon reads and writes it.
 */
#include "formats/format.h"

#include "base/error.h"
#include "formats/io/binary.h"
#include "formats/io/charset.h"
#include "formats/position/position_file.h"
#include "rules/stakes.h"

enum
{
  VERSION_OLDEST = 124,
  VERSION_WITH_RULES = 125,
  VERSION_NEWEST = 126,
  ROLLED = 1,  /* plus the side on roll */
  TO_ROLL = 3, /* likewise */
  KIND_MATCH = 1,
  KIND_MONEY = 3,
  TWO_PLAYERS = 1, /* rather than a game against the program */
  PLAYING_LEVEL = 7,
  BEFORE_CRAWFORD = 1,
  IN_CRAWFORD = 2,
  AFTER_CRAWFORD = 3,
  COUNT_BIAS = 20,
};

/* The file is a row of 16-bit words and of strings that start with their length. */
typedef struct
{
  const guint8 *at;
  gsize left;
  bool overrun;
} WordReader;

static const guint8 *
take (WordReader *cursor, gsize length)
{
  const guint8 *taken = cursor->at;

  cursor->overrun |= length > cursor->left;
  if (cursor->overrun)
    return NULL;
  cursor->at += length;
  cursor->left -= length;
  return taken;
}

static int
take_word (WordReader *cursor)
{
  const guint8 *word = take (cursor, 2);

  return word ? binary_i16 (word) : 0;
}

static void
skip_words (WordReader *cursor, gsize count)
{
  take (cursor, 2 * count);
}

static char *
take_string (WordReader *cursor)
{
  const guint8 *length = take (cursor, 1);
  const guint8 *bytes = length ? take (cursor, *length) : NULL;
  GString *text = g_string_new (NULL);

  if (bytes)
    charset_append_western (text, (const char *) bytes, *length);
  return g_string_free (text, FALSE);
}

static bool
jellyfish_detect (const guint8 *data, gsize size)
{
  /* Small flags follow the version, which tells the file from UTF-16 that starts with a brace. */
  if (size < 4 || binary_i16 (data) < VERSION_OLDEST || binary_i16 (data) > VERSION_NEWEST)
    return false;
  for (gsize at = 2; at + 2 <= MIN (size, 16); at += 2)
    if (binary_u16 (data + at) <= TO_ROLL + 1)
      return true;
  return false;
}

static void
take_header (WordReader *cursor, Position *position)
{
  Stakes *stakes = &position->stakes;
  int version = take_word (cursor);

  if (version == VERSION_NEWEST)
    skip_words (cursor, 2);
  if (version >= VERSION_WITH_RULES)
    {
      stakes->no_cube = take_word (cursor) == 0;
      stakes->jacoby = take_word (cursor) != 0;
      stakes->beavers = take_word (cursor) != 0;
    }
  stakes->cube = take_word (cursor);
  stakes->cube_owner = take_word (cursor) - 1;

  int on_roll = take_word (cursor);

  position->turn = on_roll == ROLLED + 1 || on_roll == TO_ROLL + 1;
  skip_words (cursor, 3);

  bool money = take_word (cursor) == KIND_MONEY;

  skip_words (cursor, 2);
  stakes->match_length = take_word (cursor);
  stakes->score[0] = take_word (cursor);
  stakes->score[1] = take_word (cursor);
  if (money)
    stakes->match_length = 0;
}

/* Side 0's points in its own order, but with its checkers negative. */
static bool
take_board (WordReader *cursor, Position *position)
{
  int counts[BOARD_COUNTS];

  for (int i = 0; i < BOARD_COUNTS; i++)
    {
      skip_words (cursor, 1); /* the count before the last play */
      counts[i] = COUNT_BIAS - take_word (cursor);
    }
  if (!counts_to_board (counts, &position->board))
    return false;
  if (position->turn == 1)
    position->board = board_swapped (&position->board);
  return true;
}

static Record *
jellyfish_read (const guint8 *data, gsize size, GError **error)
{
  WordReader cursor = { data, size, false };
  Position position = { .state = GAME_PLAYING };

  take_header (&cursor, &position);

  g_autofree char *left = take_string (&cursor);
  g_autofree char *right = take_string (&cursor);

  skip_words (&cursor, 1);
  position.stakes.crawford_game = take_word (&cursor) == IN_CRAWFORD;
  skip_words (&cursor, 1);
  g_free (take_string (&cursor)); /* the last play */

  int first = take_word (&cursor);
  int second = take_word (&cursor);

  if (!take_board (&cursor, &position))
    {
      error_format (error, TABLA_ERROR_INVALID, "this Jellyfish position %s",
                    cursor.overrun ? "is cut short" : "has an impossible number of checkers");
      return NULL;
    }
  /* BGBlitz writes 1 and -1 before the roll, and older programs negate the first die. */
  if (first == 1 && second == -1)
    first = second = 0;
  if (!position_file_set_dice (&position, ABS (first), second, error))
    return NULL;
  return position_file_record (&FORMAT_POS, position, (const char *const[]){ left, right }, error);
}

static void
put_words (GString *out, const int *words, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_string_append_c (out, (char) (words[i] & 0xff));
      g_string_append_c (out, (char) (words[i] >> 8));
    }
}

static void
put_string (GString *out, const char *utf8, Losses *losses)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autoptr (GString) read_back = g_string_new (NULL);

  charset_append_1252 (bytes, utf8);
  g_string_truncate (bytes, G_MAXINT8);
  g_string_append_c (out, (char) bytes->len);
  g_string_append (out, bytes->str);
  charset_append_western (read_back, bytes->str, bytes->len);
  if (!g_str_equal (read_back->str, utf8))
    losses_add (losses, "the letters of a name that Windows-1252 lacks, or past the first %d",
                G_MAXINT8);
}

static void
jellyfish_write (GString *out, const Position *position, const char *const names[2], Losses *losses)
{
  const Stakes *stakes = &position->stakes;
  int on_roll = (position->dice.high ? ROLLED : TO_ROLL) + position->turn;
  int kind = stakes->match_length > 0 ? KIND_MATCH : KIND_MONEY;
  int crawford = stakes_post_crawford (stakes) ? AFTER_CRAWFORD : BEFORE_CRAWFORD;
  const int rules[] = { VERSION_NEWEST, 0, 0, !stakes->no_cube, stakes->jacoby, stakes->beavers };
  const int turn[] = { stakes->cube, stakes->cube_owner + 1, on_roll, 0, 0, 0 };
  const int match[] = { kind, TWO_PLAYERS, PLAYING_LEVEL, stakes->match_length };
  Board board = position->turn == 0 ? position->board : board_swapped (&position->board);
  int counts[BOARD_COUNTS];

  put_words (out, rules, G_N_ELEMENTS (rules));
  put_words (out, turn, G_N_ELEMENTS (turn));
  put_words (out, match, G_N_ELEMENTS (match));
  put_words (out, stakes->score, 2);
  put_string (out, names[0], losses);
  put_string (out, names[1], losses);
  put_words (out, (const int[]){ 0, stakes->crawford_game ? IN_CRAWFORD : crawford, 0 }, 3);
  put_string (out, "", losses);
  put_words (out, (const int[]){ position->dice.high, position->dice.low }, 2);
  counts_of_board (&board, counts);
  for (int i = 0; i < BOARD_COUNTS; i++)
    put_words (out, (const int[]){ COUNT_BIAS - counts[i], COUNT_BIAS - counts[i] }, 2);
}

const Format FORMAT_POS = {
  .name = "pos",
  .title = "a Jellyfish position",
  .endings = { "pos" },
  .extent = EXTENT_POSITION,
  .keeps = KEEPS_NAMES | KEEPS_NO_CUBE | KEEPS_BEAVERS,
  .detect_bytes = jellyfish_detect,
  .read_bytes = jellyfish_read,
  .write_position = jellyfish_write,
};
