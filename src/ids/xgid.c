#include "ids/xgid.h"

#include <string.h>

#include "base/error.h"
#include "base/number.h"
#include "rules/stakes.h"

enum
{
  XGID_BOARD,
  XGID_CUBE,
  XGID_OWNER,
  XGID_TURN,
  XGID_DICE,
  XGID_BOTTOM_SCORE,
  XGID_TOP_SCORE,
  XGID_RULES,
  XGID_LENGTH,
  XGID_CUBE_LIMIT,
  XGID_FIELDS,
};

enum
{
  TOP = 0,
  BOTTOM = 1,
  FLAG_JACOBY = 1,
  FLAG_BEAVERS = 2,
  /* What eXtreme Gammon writes where there is no limit. */
  UNLIMITED_POWER = 10,
};

static int
power_of (int cube)
{
  return g_bit_nth_msf ((gulong) cube, -1);
}

static int
sign_of (int side)
{
  if (side == CUBE_CENTRED)
    return 0;
  return side == BOTTOM ? 1 : -1;
}

static void
write_board (const Position *position, char *text)
{
  for (int point = 0; point < XGID_BOARD_LENGTH; point++)
    {
      int bottom = point != OFF ? position_side (position, BOTTOM)->on[point] : 0;
      int top = point != BAR ? position_side (position, TOP)->on[point_opposite (point)] : 0;

      text[point] = '-';
      if (bottom || top)
        text[point] = (char) (bottom ? 'A' + bottom - 1 : 'a' + top - 1);
    }
}

IdText
xgid_write (const Position *position)
{
  const Stakes *stakes = &position->stakes;
  char board[XGID_BOARD_LENGTH + 1] = "";
  char dice[] = { (char) ('0' + position->dice.high), (char) ('0' + position->dice.low), '\0' };
  int rules = stakes->match_length > 0
                  ? stakes->crawford_game
                  : stakes->jacoby * FLAG_JACOBY + stakes->beavers * FLAG_BEAVERS;
  int limit = stakes->cube_limit > 1 ? power_of (stakes->cube_limit) : UNLIMITED_POWER;
  IdText id;

  write_board (position, board);
  g_snprintf (id.text, sizeof id.text, "XGID=%s:%d:%d:%d:%s:%d:%d:%d:%d:%d", board,
              power_of (stakes->cube), sign_of (stakes->cube_owner), sign_of (position->turn),
              position->doubled ? "D" : dice, stakes->score[BOTTOM], stakes->score[TOP], rules,
              stakes->match_length, MAX (limit, power_of (stakes->cube)));
  return id;
}

static gboolean
read_board (const char *text, Board *board, GError **error)
{
  *board = (Board){ { { 0 } }, { { 0 } } };
  if (text[strspn (text, "-" G_CSET_A_2_Z G_CSET_a_2_z)])
    return error_set (error, TABLA_ERROR_INVALID,
                      "its board may hold only letters and '-', unlike '%.40s'", text);
  if (strlen (text) != XGID_BOARD_LENGTH)
    return error_set (error, TABLA_ERROR_INVALID, "its board has %zu characters and needs %d",
                      strlen (text), XGID_BOARD_LENGTH);
  if (g_ascii_isupper (text[OFF]) || g_ascii_islower (text[BAR]))
    return error_set (error, TABLA_ERROR_INVALID, "a checker is on the other player's bar");
  for (int point = 0; point < XGID_BOARD_LENGTH; point++)
    if (g_ascii_isupper (text[point]))
      board->mover.on[point] = (uint8_t) (text[point] - 'A' + 1);
    else if (g_ascii_islower (text[point]))
      board->other.on[point_opposite (point)] = (uint8_t) (text[point] - 'a' + 1);
  side_count_off (&board->mover);
  side_count_off (&board->other);
  return TRUE;
}

gboolean
xgid_parse_board (const char *text, Board *board, GError **error)
{
  Board read;

  if (!read_board (text, &read, error) || !position_validate_board (&read, error))
    return FALSE;
  *board = read;
  return TRUE;
}

static gboolean
read_numbers (char **fields, int *numbers, GError **error)
{
  static const struct
  {
    const char *name;
    int min, max;
  } RANGES[XGID_FIELDS] = {
    [XGID_CUBE] = { "cube", 0, MAX_CUBE_POWER },
    [XGID_OWNER] = { "cube's owner", -1, 1 },
    [XGID_TURN] = { "turn", -1, 1 },
    [XGID_BOTTOM_SCORE] = { "first score", 0, HIGHEST_ID_SCORE },
    [XGID_TOP_SCORE] = { "second score", 0, HIGHEST_ID_SCORE },
    [XGID_RULES] = { "Crawford or Jacoby flag", 0, FLAG_JACOBY + FLAG_BEAVERS },
    [XGID_LENGTH] = { "match length", 0, HIGHEST_ID_SCORE },
    [XGID_CUBE_LIMIT] = { "cube limit", 0, MAX_CUBE_POWER },
  };

  for (int i = 0; i < XGID_FIELDS; i++)
    if (RANGES[i].name && (*fields[i] || i != XGID_CUBE_LIMIT)
        && !number_parse_int (fields[i], RANGES[i].min, RANGES[i].max, &numbers[i], error))
      {
        g_prefix_error (error, "the %s ", RANGES[i].name);
        return FALSE;
      }
  if (numbers[XGID_TURN] == 0)
    return error_set (error, TABLA_ERROR_INVALID, "the turn must be 1 or -1");
  if (numbers[XGID_LENGTH] > 0 && numbers[XGID_RULES] > 1)
    return error_set (error, TABLA_ERROR_INVALID, "in a match the Crawford flag must be 0 or 1");
  return TRUE;
}

static Stakes
stakes_of (const int *numbers)
{
  Stakes stakes = stakes_new (numbers[XGID_LENGTH]);
  bool money = stakes.match_length == 0;

  stakes.cube = 1 << numbers[XGID_CUBE];
  if (numbers[XGID_OWNER] != 0)
    stakes.cube_owner = numbers[XGID_OWNER] > 0 ? BOTTOM : TOP;
  if (numbers[XGID_CUBE_LIMIT] != 0 && numbers[XGID_CUBE_LIMIT] != UNLIMITED_POWER)
    stakes.cube_limit = 1 << numbers[XGID_CUBE_LIMIT];
  stakes.score[BOTTOM] = numbers[XGID_BOTTOM_SCORE];
  stakes.score[TOP] = numbers[XGID_TOP_SCORE];
  stakes.crawford_game = !money && numbers[XGID_RULES];
  stakes.jacoby = money && (numbers[XGID_RULES] & FLAG_JACOBY);
  stakes.beavers = money && (numbers[XGID_RULES] & FLAG_BEAVERS);
  return stakes;
}

static gboolean
read_action (const char *text, Position *position, GError **error)
{
  bool raccoon = g_ascii_strcasecmp (text, "R") == 0;

  if (strlen (text) == 2 && strspn (text, "123456") == 2)
    position->dice = dice_of (text[0] - '0', text[1] - '0');
  else if (g_ascii_strcasecmp (text, "D") == 0)
    position->doubled = true;
  else if (raccoon || g_ascii_strcasecmp (text, "B") == 0)
    {
      if (position->stakes.match_length > 0)
        return error_set (error, TABLA_ERROR_INVALID, "there are no beavers in a match");
      stakes_take (&position->stakes, !position->turn);
      for (int i = 0; i <= raccoon; i++)
        stakes_raise (&position->stakes);
    }
  else if (strcmp (text, "00") != 0)
    return error_set (error, TABLA_ERROR_INVALID,
                      "the dice are '%.10s', and must be two numbers from 1 to 6, 00, D, B or R",
                      text);
  return TRUE;
}

static gboolean
read_fields (char **fields, Position *position, GError **error)
{
  int numbers[XGID_FIELDS] = { 0 };
  Board board;

  if (g_strv_length (fields) != XGID_FIELDS)
    return error_set (error, TABLA_ERROR_INVALID, "it needs %d fields between colons, and has %u",
                      XGID_FIELDS, g_strv_length (fields));
  if (!read_board (fields[XGID_BOARD], &board, error) || !read_numbers (fields, numbers, error))
    return FALSE;
  *position = position_new (stakes_of (numbers), BOTTOM);
  position->board = board;
  position_set_turn (position, numbers[XGID_TURN] > 0 ? BOTTOM : TOP);
  return position_validate_board (&position->board, error)
         && read_action (fields[XGID_DICE], position, error)
         && position_validate_turn (position, error);
}

gboolean
xgid_parse (const char *text, Position *position, GError **error)
{
  size_t label = g_ascii_strncasecmp (text, "XGID=", strlen ("XGID=")) == 0 ? strlen ("XGID=") : 0;
  g_auto (GStrv) fields = g_strsplit (text + label, ":", 2 * XGID_FIELDS);
  Position read;

  if (!read_fields (fields, &read, error))
    {
      g_prefix_error (error, "the XGID is not valid: ");
      return FALSE;
    }
  *position = read;
  return TRUE;
}
