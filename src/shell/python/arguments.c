#include "shell/python/arguments.h"

#include <math.h>

#include "base/error.h"
#include "rules/stakes.h"

enum
{
  /* The most that a Match ID holds. */
  MAX_SCORE = (1 << 15) - 1,
  /* Standard backgammon and Nackgammon, which differ only at the start. */
  LAST_VARIANT = 1,
};

gboolean
python_read_int (const json_t *value, const char *name, int min, int max, int *number,
                 GError **error)
{
  double given = json_is_true (value) ? 1 : json_number_value (value);

  if (value == NULL)
    return TRUE;
  if (!(json_is_number (value) || json_is_boolean (value)) || given != floor (given) || given < min
      || given > max)
    return error_set (error, TABLA_ERROR_INVALID, "%s must be a whole number from %d to %d", name,
                      min, max);
  *number = (int) given;
  return TRUE;
}

static gboolean
read_key (const json_t *object, const char *key, int min, int max, int *number, GError **error)
{
  return python_read_int (json_object_get (object, key), key, min, max, number, error);
}

static gboolean
read_flag (const json_t *object, const char *key, bool *flag, GError **error)
{
  int number = *flag;
  gboolean read = read_key (object, key, 0, G_MAXINT, &number, error);

  *flag = number != 0;
  return read;
}

static gboolean
read_pair (const json_t *object, const char *key, int max, int pair[2], GError **error)
{
  const json_t *value = json_object_get (object, key);

  if (value != NULL && json_array_size (value) != 2)
    return error_set (error, TABLA_ERROR_INVALID, "%s must be two numbers", key);
  return python_read_int (json_array_get (value, 0), key, 0, max, &pair[0], error)
         && python_read_int (json_array_get (value, 1), key, 0, max, &pair[1], error);
}

static gboolean
read_side (const json_t *counts, Side *side, GError **error)
{
  int total = 0;

  if (json_array_size (counts) != BAR)
    return error_set (error, TABLA_ERROR_INVALID, "a board is two rows of %d counts", BAR);
  for (int point = 1; point <= BAR; point++)
    {
      int count = 0;

      if (!python_read_int (json_array_get (counts, point - 1), "a count of checkers", 0, CHECKERS,
                            &count, error))
        return FALSE;
      side->on[point] = (uint8_t) count;
      total += count;
    }
  if (total > CHECKERS)
    return error_set (error, TABLA_ERROR_INVALID, "a side has more than %d checkers", CHECKERS);
  side_count_off (side);
  return TRUE;
}

static gboolean
read_board (const json_t *rows, Board *board, GError **error)
{
  if (rows == NULL)
    return TRUE;
  if (!read_side (json_array_get (rows, 0), &board->other, error)
      || !read_side (json_array_get (rows, 1), &board->mover, error))
    return FALSE;
  if (side_occupied (&board->mover) & points_opposite (side_occupied (&board->other))
      & POINTS_BOARD)
    return error_set (error, TABLA_ERROR_INVALID, "both sides have checkers on one point");
  return TRUE;
}

static gboolean
read_cubeinfo (const json_t *info, Position *position, GError **error)
{
  Stakes *stakes = &position->stakes;
  int variant = 0;

  if (!read_key (info, "cube", 1, MAX_CUBE, &stakes->cube, error)
      || !read_key (info, "cubeowner", CUBE_CENTRED, 1, &stakes->cube_owner, error)
      || !read_key (info, "move", 0, 1, &position->turn, error)
      || !read_key (info, "matchto", 0, MAX_SCORE, &stakes->match_length, error)
      || !read_pair (info, "score", MAX_SCORE, stakes->score, error)
      || !read_flag (info, "crawford", &stakes->crawford_game, error)
      || !read_flag (info, "jacoby", &stakes->jacoby, error)
      || !read_flag (info, "beavers", &stakes->beavers, error)
      || !read_key (info, "bgv", 0, LAST_VARIANT, &variant, error))
    return FALSE;
  /* Scripts leave flags set that the score gives no meaning. */
  stakes->jacoby &= stakes->match_length == 0;
  stakes->beavers &= stakes->match_length == 0;
  stakes->crawford_game &= stakes->match_length > 0
                           && (stakes_away (stakes, 0) == 1) != (stakes_away (stakes, 1) == 1);
  return stakes_validate (stakes, error);
}

static gboolean
read_posinfo (const json_t *info, Position *position, GError **error)
{
  int dice[2] = { position->dice.high, position->dice.low };
  int state = (int) position->state;

  if (!read_pair (info, "dice", 6, dice, error)
      || !read_key (info, "resigned", 0, 3, &position->resignation, error)
      || !read_flag (info, "doubled", &position->doubled, error)
      || !read_key (info, "gamestate", GAME_NONE, GAME_PASSED, &state, error))
    return FALSE;
  if ((dice[0] == 0) != (dice[1] == 0))
    return error_set (error, TABLA_ERROR_INVALID, "either both dice are rolled or neither is");
  position->dice = dice_of (dice[0], dice[1]);
  position->state = (GameState) state;
  return TRUE;
}

/* The dictionary at KEY, which may be missing. */
static gboolean
find_dictionary (const json_t *request, const char *key, const json_t **found, GError **error)
{
  *found = json_object_get (request, key);
  if (*found != NULL && !json_is_object (*found))
    return error_set (error, TABLA_ERROR_INVALID, "the %s must be a dictionary", key);
  return TRUE;
}

gboolean
python_read_position (const json_t *request, Position *position, GError **error)
{
  const json_t *cubeinfo = NULL;
  const json_t *posinfo = NULL;

  return find_dictionary (request, "cubeinfo", &cubeinfo, error)
         && find_dictionary (request, "posinfo", &posinfo, error)
         && read_board (json_object_get (request, "board"), &position->board, error)
         && (cubeinfo == NULL || read_cubeinfo (cubeinfo, position, error))
         && read_posinfo (posinfo, position, error);
}

gboolean
python_read_search (const json_t *request, Lookahead *lookahead, GError **error)
{
  const json_t *context = NULL;
  const json_t *given;

  if (!find_dictionary (request, "evalcontext", &context, error)
      || !read_key (context, "plies", 0, MAX_PLIES, &lookahead->plies, error)
      || !read_flag (context, "cubeful", &lookahead->cubeful, error)
      || !read_flag (context, "deterministic", &lookahead->deterministic, error))
    return FALSE;
  given = json_object_get (context, "noise");
  if (given == NULL)
    return TRUE;
  if (!json_is_number (given) || json_number_value (given) < 0 || json_number_value (given) > 1)
    return error_set (error, TABLA_ERROR_INVALID, "noise must be from 0 to 1");
  lookahead->noise = (float) json_number_value (given);
  return TRUE;
}
