#include "ids/fibs.h"

#include <string.h>

#include "base/error.h"
#include "rules/stakes.h"

/* The numbers that follow the two names. Of a pair, the addressed player's comes first. */
enum
{
  FIBS_LENGTH,
  FIBS_SCORES,
  FIBS_POINTS = FIBS_SCORES + 2,
  FIBS_TURN = FIBS_POINTS + BAR + 1,
  FIBS_DICE,
  FIBS_OTHER_DICE = FIBS_DICE + 2,
  FIBS_CUBE = FIBS_OTHER_DICE + 2,
  FIBS_MAY_DOUBLE,
  FIBS_DOUBLED = FIBS_MAY_DOUBLE + 2,
  FIBS_COLOUR,
  FIBS_DIRECTION,
  FIBS_HOME,
  FIBS_BAR,
  FIBS_OFF,
  FIBS_POST_CRAWFORD = FIBS_OFF + 6,
  FIBS_NOT_CRAWFORD,
  FIBS_FIELDS,
};

enum
{
  UNLIMITED_MATCH = 9999,
  LARGEST_FIELD = 1000000,
};

static void
append_name (GString *out, const char *name)
{
  g_string_append_c (out, ':');
  for (const char *c = name; *c != '\0'; c++)
    g_string_append_c (out, *c == ':' || g_ascii_iscntrl (*c) ? '_' : *c);
}

char *
fibs_format (const Position *position, const char *const names[2])
{
  const Stakes *stakes = &position->stakes;
  Board board = position->turn == 1 ? position->board : board_swapped (&position->board);
  GString *out = g_string_new ("board");
  int fields[FIBS_FIELDS] = {
    [FIBS_LENGTH] = stakes->match_length,
    [FIBS_SCORES] = stakes->score[1],
    stakes->score[0],
    [FIBS_TURN] = position->turn == 1 ? 1 : -1,
    [FIBS_DICE] = position->dice.high,
    position->dice.low,
    [FIBS_OTHER_DICE] = position->dice.high,
    position->dice.low,
    [FIBS_CUBE] = stakes->cube,
    [FIBS_MAY_DOUBLE] = stakes->cube_owner != 0,
    stakes->cube_owner != 1,
    [FIBS_DOUBLED] = position->doubled,
    [FIBS_COLOUR] = 1,
    [FIBS_DIRECTION] = -1,
    [FIBS_BAR] = BAR,
    [FIBS_OFF] = board.mover.on[OFF],
    board.other.on[OFF],
    [FIBS_POST_CRAWFORD] = stakes_post_crawford (stakes),
    [FIBS_NOT_CRAWFORD] = !stakes->crawford_game,
  };

  for (int point = 1; point <= BAR; point++)
    {
      fields[FIBS_POINTS + point] += board.mover.on[point];
      fields[FIBS_POINTS + point_opposite (point)] -= board.other.on[point];
    }
  append_name (out, names[1]);
  append_name (out, names[0]);
  for (int i = 0; i < FIBS_FIELDS; i++)
    g_string_append_printf (out, ":%d", fields[i]);
  return g_string_free (out, FALSE);
}

/* Those after the direction say nothing new but for the Crawford flags, and may be left out. */
static gboolean
read_fields (const char *text, int fields[FIBS_FIELDS], const char **rest, GError **error)
{
  int count = 0;

  if (g_ascii_strncasecmp (text, "board:", strlen ("board:")) != 0)
    return error_set (error, TABLA_ERROR_INVALID, "a FIBS board starts with \"board:\"");
  for (int colons = 0; colons < 3 && text != NULL; colons++)
    text = strchr (text + 1, ':');

  while (text != NULL && text[0] == ':' && text[1] != '\0' && !g_ascii_isspace (text[1]))
    {
      char *end = NULL;
      gint64 value = g_ascii_strtoll (text + 1, &end, 10);

      if (count == FIBS_FIELDS)
        return error_set (error, TABLA_ERROR_INVALID, "the board has more than %d fields",
                          FIBS_FIELDS + 2);
      if (end == text + 1 || value < -LARGEST_FIELD || value > LARGEST_FIELD
          || (*end != ':' && *end != '\0' && !g_ascii_isspace (*end)))
        return error_set (error, TABLA_ERROR_INVALID, "field %d of the board is not a number",
                          count + 3);
      fields[count++] = (int) value;
      text = end;
    }
  if (text == NULL || count <= FIBS_DIRECTION)
    return error_set (error, TABLA_ERROR_INVALID, "the board has too few fields; it needs %d",
                      FIBS_FIELDS + 2);
  *rest = text + (*text == ':');
  return TRUE;
}

/* The checkers with SIGN, of a side whose own points are the board's if it moves DOWNWARDS. */
static gboolean
read_side (const int *points, int sign, bool downwards, Side *side, GError **error)
{
  int total = 0;

  for (int point = 1; point <= BAR; point++)
    {
      int written = points[downwards ? point : point_opposite (point)];
      int count = point == BAR ? ABS (written) : MAX (sign * written, 0);

      total += count;
      if (total > CHECKERS)
        return error_set (error, TABLA_ERROR_INVALID, "a side has more than %d checkers", CHECKERS);
      side->on[point] = (uint8_t) count;
    }
  side_count_off (side);
  return TRUE;
}

static gboolean
read_board (const int *fields, Position *position, GError **error)
{
  const int *points = fields + FIBS_POINTS;
  int sign = fields[FIBS_TURN];
  bool downwards;

  if (ABS (sign) != 1 || ABS (fields[FIBS_COLOUR]) != 1 || ABS (fields[FIBS_DIRECTION]) != 1)
    return error_set (error, TABLA_ERROR_INVALID,
                      "the turn, the colour and the direction must each be 1 or -1");
  position->turn = sign == fields[FIBS_COLOUR];
  downwards = (fields[FIBS_DIRECTION] < 0) == (position->turn == 1);
  if (!read_side (points, sign, downwards, &position->board.mover, error)
      || !read_side (points, -sign, !downwards, &position->board.other, error))
    return FALSE;
  if (position->board.mover.on[OFF] == CHECKERS && position->board.other.on[OFF] == CHECKERS)
    return error_set (error, TABLA_ERROR_INVALID, "the board is empty");
  return TRUE;
}

static gboolean
read_dice (const int *fields, Dice *dice, GError **error)
{
  const int *pair = fields + (fields[FIBS_DICE] != 0 ? FIBS_DICE : FIBS_OTHER_DICE);

  *dice = dice_of (pair[0], pair[1]);
  if ((dice->high != 0 || dice->low != 0) && (dice->low < 1 || dice->high > 6))
    return error_set (error, TABLA_ERROR_INVALID, "a die must show 1 to 6");
  return TRUE;
}

static Stakes
read_stakes (const int *fields)
{
  Stakes stakes = stakes_new (fields[FIBS_LENGTH] == UNLIMITED_MATCH ? 0 : fields[FIBS_LENGTH]);
  bool may_double = fields[FIBS_MAY_DOUBLE] != 0;

  stakes.score[1] = fields[FIBS_SCORES];
  stakes.score[0] = fields[FIBS_SCORES + 1];
  stakes.cube = fields[FIBS_CUBE];
  if (may_double != (fields[FIBS_MAY_DOUBLE + 1] != 0))
    stakes.cube_owner = may_double;
  stakes.crawford_game = stakes.match_length > 0 && stakes.cube == 1
                         && (stakes_away (&stakes, 0) == 1) != (stakes_away (&stakes, 1) == 1)
                         && !fields[FIBS_POST_CRAWFORD] && !fields[FIBS_NOT_CRAWFORD];
  /* Some clients mark the Crawford game by letting only one side double. */
  if (stakes.crawford_game)
    stakes.cube_owner = CUBE_CENTRED;
  return stakes;
}

gboolean
fibs_parse (const char *text, Position *position, const char **rest, GError **error)
{
  int fields[FIBS_FIELDS] = { 0 };
  Position read = { .state = GAME_PLAYING };

  if (!read_fields (text, fields, rest, error) || !read_board (fields, &read, error)
      || !read_dice (fields, &read.dice, error))
    return FALSE;
  read.stakes = read_stakes (fields);
  if (!stakes_validate (&read.stakes, error))
    return FALSE;
  /* While a double waits, FIBS lets neither side double. */
  read.doubled
      = read.dice.high == 0
        && (fields[FIBS_DOUBLED] || (!fields[FIBS_MAY_DOUBLE] && !fields[FIBS_MAY_DOUBLE + 1]));
  *position = read;
  return TRUE;
}
