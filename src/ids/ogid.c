#include "ids/ogid.h"

#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "rules/stakes.h"

/* A checker is the character at its place: White's bar, Black's points 1 to 24, Black's bar. */
#define OGID_PLACES "0123456789abcdefghijklmnop"

enum
{
  OGID_CHECKERS,
  OGID_CUBE = OGID_CHECKERS + 2,
  OGID_DICE,
  OGID_COLOUR,
  OGID_STATE,
  OGID_SCORES,
  OGID_LENGTH = OGID_SCORES + 2,
  OGID_MOVE,
  OGID_CHECKER_COUNT,
  OGID_FIELDS,
};

enum
{
  WHITE = 0,
  BLACK = 1,
};

static const char COLOURS[] = { [WHITE] = 'W', [BLACK] = 'B' };

/* It is its own inverse. */
static int
point_of_place (int side, int place)
{
  return side == WHITE ? point_opposite (place) : place;
}

static void
append_checkers (GString *out, const Position *position, int side)
{
  for (int place = 0; place <= BAR; place++)
    {
      int point = point_of_place (side, place);

      for (int i = 0; point != OFF && i < position_side (position, side)->on[point]; i++)
        g_string_append_c (out, OGID_PLACES[place]);
    }
  g_string_append_c (out, ':');
}

IdText
ogid_write (const Position *position)
{
  const Stakes *stakes = &position->stakes;
  g_autoptr (GString) out = g_string_new (NULL);
  int owner = stakes->cube_owner == CUBE_CENTRED ? 'N' : COLOURS[stakes->cube_owner];
  int state = position->dice.high ? 'R' : 'C';
  IdText id;

  append_checkers (out, position, WHITE);
  append_checkers (out, position, BLACK);
  g_string_append_printf (out, "%c%d%c:", stakes->no_cube ? 'D' : owner,
                          g_bit_nth_msf ((gulong) stakes->cube, -1), position->doubled ? 'O' : 'N');
  if (position->dice.high)
    g_string_append_printf (out, "%d%d", position->dice.low, position->dice.high);
  g_string_append_printf (
      out, ":%c:%c:%d:%d:%d%s", COLOURS[position->doubled ? position->turn : !position->turn],
      position->doubled ? 'D' : state, stakes->score[WHITE], stakes->score[BLACK],
      stakes->match_length, stakes->crawford_game ? "C" : "");
  g_strlcpy (id.text, out->str, sizeof id.text);
  return id;
}

bool
ogid_resembles (const char *text)
{
  for (int side = 0; side < 2; side++)
    {
      text += strspn (text, G_CSET_a_2_z G_CSET_DIGITS);
      if (*text++ != ':')
        return false;
    }
  return *text && strchr ("NWBD", *text) && g_ascii_isdigit (text[1]);
}

static gboolean
read_checkers (const char *text, int side, Side *checkers, GError **error)
{
  const char *name = side == WHITE ? "White" : "Black";

  if (strlen (text) > CHECKERS)
    return error_set (error, TABLA_ERROR_INVALID, "%s has %zu checkers, and the most is %d", name,
                      strlen (text), CHECKERS);
  for (; *text; text++)
    {
      const char *place = strchr (OGID_PLACES, *text);

      if (!place)
        return error_set (error, TABLA_ERROR_INVALID,
                          "a checker of %s's is not written as 0 to 9 or a to p", name);

      int point = point_of_place (side, (int) (place - OGID_PLACES));

      if (point == OFF)
        return error_set (error, TABLA_ERROR_INVALID, "a checker is on the other player's bar");
      checkers->on[point]++;
    }
  side_count_off (checkers);
  return TRUE;
}

/* An empty field is 0. */
static gboolean
read_count (const char *text, const char *name, int *count, GError **error)
{
  if (!*text || number_parse_int (text, 0, HIGHEST_ID_SCORE, count, error))
    return TRUE;
  g_prefix_error (error, "the %s ", name);
  return FALSE;
}

static gboolean
read_score (const char *const *fields, Stakes *stakes, GError **error)
{
  const char *field = fields[OGID_LENGTH];
  /* C marks the Crawford game, and L a later one, which the score shows anyway. */
  bool marked = g_str_has_suffix (field, "C") || g_str_has_suffix (field, "L");
  g_autofree char *length = g_strndup (field, strlen (field) - marked);

  stakes->crawford_game = g_str_has_suffix (field, "C");
  return read_count (length, "match length", &stakes->match_length, error)
         && read_count (fields[OGID_SCORES + WHITE], "first score", &stakes->score[WHITE], error)
         && read_count (fields[OGID_SCORES + BLACK], "second score", &stakes->score[BLACK], error);
}

/* REACHER is the side whose move, double or answer led to the position. */
static gboolean
read_cube (const char *text, int reacher, Position *position, GError **error)
{
  Stakes *stakes = &position->stakes;
  char *action = NULL;
  guint64 power = *text ? g_ascii_strtoull (text + 1, &action, 10) : 0;

  if (!action || !strchr ("NWBD", *text) || !g_ascii_isdigit (text[1]) || power > MAX_CUBE_POWER
      || !strchr ("NOTP", *action) || strlen (action) > 1)
    return error_set (error, TABLA_ERROR_INVALID,
                      "the cube is '%.10s', and must be N, W, B or D, a power of two up to %d, and "
                      "N, O, T or P",
                      text, MAX_CUBE_POWER);
  stakes->cube = 1 << power;
  if (*text == COLOURS[WHITE] || *text == COLOURS[BLACK])
    stakes->cube_owner = *text == COLOURS[BLACK];
  stakes->no_cube = *text == 'D' && !stakes->crawford_game;
  position_set_turn (position, *action == 'O' ? reacher : !reacher);
  position->doubled = *action == 'O';
  if (*action == 'P')
    position->state = GAME_PASSED;
  else if (*action == 'T' && stakes->cube == 1)
    stakes_take (stakes, reacher);
  return TRUE;
}

static gboolean
read_turn (const char *const *fields, Position *position, GError **error)
{
  const char *dice = fields[OGID_DICE];
  const char *colour = fields[OGID_COLOUR];

  if (*colour && strcmp (colour, "W") != 0 && strcmp (colour, "B") != 0)
    return error_set (error, TABLA_ERROR_INVALID, "the colour is '%.10s', and must be W or B",
                      colour);
  if (!read_cube (fields[OGID_CUBE], *colour == COLOURS[BLACK], position, error))
    return FALSE;
  if (strlen (dice) == 2 && strspn (dice, "123456") == 2)
    position->dice = dice_of (dice[0] - '0', dice[1] - '0');
  else if (*dice && strcmp (dice, "00") != 0)
    return error_set (error, TABLA_ERROR_INVALID,
                      "the dice are '%.10s', and must be two numbers from 1 to 6, or empty", dice);
  return TRUE;
}

static gboolean
read_fields (char **given, Position *position, GError **error)
{
  guint count = g_strv_length (given);
  const char *fields[OGID_FIELDS];

  if (count <= OGID_CUBE || count > OGID_FIELDS)
    return error_set (error, TABLA_ERROR_INVALID,
                      "it needs %d to %d fields between colons, and has %u", OGID_CUBE + 1,
                      OGID_FIELDS, count);
  for (guint i = 0; i < OGID_FIELDS; i++)
    fields[i] = i < count ? given[i] : "";
  if (*fields[OGID_CHECKER_COUNT] && strcmp (fields[OGID_CHECKER_COUNT], "15") != 0)
    return error_set (error, TABLA_ERROR_UNSUPPORTED,
                      "it is of a variant without fifteen checkers a side");
  *position = (Position){ .stakes = stakes_new (0), .turn = BLACK, .state = GAME_PLAYING };
  return read_checkers (fields[OGID_CHECKERS + WHITE], WHITE, &position->board.other, error)
         && read_checkers (fields[OGID_CHECKERS + BLACK], BLACK, &position->board.mover, error)
         && position_validate_board (&position->board, error)
         && read_score (fields, &position->stakes, error) && read_turn (fields, position, error)
         && position_validate_turn (position, error);
}

gboolean
ogid_parse (const char *text, Position *position, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (text, ":", 2 * OGID_FIELDS);
  Position read;

  if (!read_fields (fields, &read, error))
    {
      g_prefix_error (error, "the OGID is not valid: ");
      return FALSE;
    }
  *position = read;
  return TRUE;
}
