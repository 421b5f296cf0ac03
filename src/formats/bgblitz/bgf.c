/* BGBlitz's matches (.bgf). Green is side 0. */
#include "base/error.h"
#include "formats/bgblitz/body.h"
#include "formats/format.h"
#include "formats/limits.h"
#include "formats/position/position_file.h"
#include "record/replay.h"

/* A move whose green die is BGF_ACTION has one of the others for its red die. */
enum
{
  BGF_DOUBLE = 1,
  BGF_TAKE = 2,
  BGF_PASS = 3,
  BGF_WINNER = 4,
  BGF_NO_PLAY = 5,
  BGF_WITHOUT_EFFECT = 6,
  BGF_ACTION = 7,
  BGF_ALSO_WITHOUT_EFFECT = 8,
  BGF_RESIGN = 9,
};

enum
{
  LARGEST_BGF_NUMBER = 1 << 24,
  BGF_POINTS = 24, /* after which come the two bars */
  /* Either colour may be the positive one, and either bar may come first. */
  BOARD_READINGS = 4,
};

static int
number_of (const json_t *value, int fallback)
{
  return json_is_number (value)
             ? (int) CLAMP (json_number_value (value), -LARGEST_BGF_NUMBER, LARGEST_BGF_NUMBER)
             : fallback;
}

static int
get_number (const json_t *object, const char *key)
{
  return number_of (json_object_get (object, key), 0);
}

static int
get_count (const json_t *object, const char *key)
{
  return MAX (get_number (object, key), 0);
}

static Stated
get_stated (const json_t *object, const char *key)
{
  const json_t *value = json_object_get (object, key);

  if (!json_is_boolean (value))
    return UNSTATED;
  return json_is_true (value) ? STATED_ON : STATED_OFF;
}

/* NULL if it is missing or empty. */
static const char *
get_text (const json_t *object, const char *key)
{
  const char *text = json_string_value (json_object_get (object, key));

  return text && *text ? text : NULL;
}

static bool
is_cube (int value)
{
  return value >= 1 && value <= MAX_CUBE && (value & (value - 1)) == 0;
}

static bool
read_steps (const json_t *move, WrittenPlay *play)
{
  for (size_t i = 0; i < MAX_STEPS; i++)
    {
      int from = number_of (json_array_get (json_object_get (move, "from"), i), -1);
      int to = number_of (json_array_get (json_object_get (move, "to"), i), -1);

      if (from > BAR || to > BAR)
        return false;
      if (from > 0)
        play->steps[play->length++]
            = (WrittenStep){ (uint8_t) from, (uint8_t) MAX (to, OFF), false };
    }
  return true;
}

/* False if MOVE cannot be understood. An ACTION that is left as unreadable is then none at all. */
static bool
read_action (const json_t *move, Game *game, Action *action)
{
  static const ActionKind KINDS[] = { [BGF_DOUBLE] = ACTION_DOUBLE,
                                      [BGF_TAKE] = ACTION_TAKE,
                                      [BGF_PASS] = ACTION_PASS,
                                      [BGF_RESIGN] = ACTION_RESIGN };
  int green = get_number (move, "green");
  int red = get_number (move, "red");

  if (green == BGF_ACTION && red != BGF_NO_PLAY)
    {
      if (red == BGF_WINNER)
        game->result.winner = action->side;
      else if ((red >= BGF_DOUBLE && red <= BGF_PASS) || red == BGF_RESIGN)
        action->kind = KINDS[red];
      else
        return red == BGF_WITHOUT_EFFECT || red == BGF_ALSO_WITHOUT_EFFECT;
      return true;
    }
  action->kind = ACTION_PLAY;
  action->dice = dice_of (green, red);
  if (green == BGF_ACTION)
    action->dice = dice_of (number_of (json_array_get (json_object_get (move, "from"), 0), 0),
                            number_of (json_array_get (json_object_get (move, "to"), 0), 0));
  else if (!read_steps (move, &action->steps))
    return false;
  if (action->dice.low >= 1 && action->dice.high <= 6)
    return true;
  /* A turn without dice: the player is closed out, or the game stops here. */
  action->kind = ACTION_UNREADABLE;
  return action->dice.high <= 0 && action->steps.length == 0;
}

static gboolean
read_moves (const json_t *moves, Game *game, GError **error)
{
  for (size_t i = 0; i < json_array_size (moves); i++)
    {
      const json_t *move = json_array_get (moves, i);
      int player = get_number (move, "player");
      Action action = { .kind = ACTION_UNREADABLE, .side = player > 0 };

      if (!json_is_object (move) || !read_action (move, game, &action)
          || (player == 0 && action.kind != ACTION_UNREADABLE))
        return error_set (error, TABLA_ERROR_INVALID, "move %zu of game %d cannot be understood",
                          i + 1, game->number);
      if (action.kind == ACTION_UNREADABLE)
        continue;
      action.comment = g_strdup (get_text (move, "comment"));
      game_add (game, action);
    }
  return TRUE;
}

/* As green sees it. The positive side's 24 point comes first. */
static bool
read_board (const json_t *points, int reading, Board *board)
{
  int counts[BOARD_COUNTS];
  bool bars_swapped = reading / 2;

  for (int i = 0; i < BGF_POINTS; i++)
    counts[BGF_POINTS - i] = number_of (json_array_get (points, (size_t) i), 0);
  counts[BAR] = number_of (json_array_get (points, BGF_POINTS + bars_swapped), 0);
  counts[0] = number_of (json_array_get (points, BGF_POINTS + !bars_swapped), 0);
  if (!counts_to_board (counts, board))
    return false;
  if (reading % 2)
    *board = board_swapped (board);
  return true;
}

/* In RECORD's last game. */
static int
count_errors (const Record *record)
{
  g_autoptr (Record) alone = record_copy_games (record, record->games->len - 1, 1);
  g_autoptr (Replay) replay = replay_new (alone);

  return replay->errors;
}

/* Descriptions of the format disagree on the colours' signs, so the plays decide. */
static bool
choose_board (const json_t *points, Record *record, Action *setup)
{
  int fewest = G_MAXINT;
  Board best;

  for (int reading = 0; reading < BOARD_READINGS && fewest > 0; reading++)
    {
      Board board;

      if (!read_board (points, reading, &board))
        continue;
      action_set_board (setup, &board);

      int errors = count_errors (record);

      if (errors < fewest)
        best = board;
      fewest = MIN (fewest, errors);
    }
  if (fewest < G_MAXINT)
    action_set_board (setup, &best);
  return fewest < G_MAXINT;
}

static gboolean
read_start (const json_t *initial, Record *record, Game *game, GError **error)
{
  const json_t *points = json_object_get (initial, "points");
  int owner = get_number (initial, "cubeOwner");
  int cube = MAX (get_number (initial, "cube"), 1);
  Action setup = { .kind = ACTION_SETUP,
                   .side = NO_SIDE,
                   .value = cube,
                   .cube_owner = owner == 0 ? CUBE_CENTRED : owner > 0 };
  Board usual = board_start ();
  Board board;
  bool is_usual = !points || (read_board (points, 0, &board) && board_equal (&board, &usual));

  if (!is_cube (cube))
    return error_set (error, TABLA_ERROR_INVALID, "game %d starts with the cube at %d",
                      game->number, cube);
  if (is_usual && owner == 0 && (cube == 1 || record->rules.match_length == 0))
    {
      game->automatic_doubles = g_bit_nth_msf ((gulong) cube, -1);
      return TRUE;
    }
  g_array_prepend_val (game->actions, setup);
  return is_usual || choose_board (points, record, game_action (game, 0))
         || error_set (error, TABLA_ERROR_INVALID,
                       "game %d starts with an impossible number of checkers", game->number);
}

static void
read_result (const json_t *fields, Game *game)
{
  StatedResult *result = &game->result;

  result->points = get_count (fields, "wonPoints");
  result->ends_match = get_stated (fields, "lostOnTime") == STATED_ON
                       || get_stated (fields, "wasForfeit") == STATED_ON;
  result->resigned = result->ends_match || get_stated (fields, "wasResignation") == STATED_ON;
}

/* The final score tells what a later game's would. */
static void
read_final_score (const json_t *match, Game *last)
{
  int gains[] = { get_count (match, "finalGreen") - last->score[0],
                  get_count (match, "finalRed") - last->score[1] };
  StatedResult *result = &last->result;
  int winner = gains[1] > 0;

  if (gains[winner] <= 0 || gains[!winner] != 0 || result->winner == !winner)
    return;
  result->winner = winner;
  if (result->points == 0 && (result->resigned || game_has (last, ACTION_RESIGN)))
    result->points = gains[winner];
}

static gboolean
read_game (const json_t *fields, Record *record, GError **error)
{
  Game *game = record_add_game (record);

  game->has_score = json_object_get (fields, "scoreGreen") != NULL;
  game->score[0] = get_count (fields, "scoreGreen");
  game->score[1] = get_count (fields, "scoreRed");
  if (record->rules.match_length > 0)
    game->crawford_game = get_stated (fields, "isCrawford");
  read_result (fields, game);
  return read_moves (json_object_get (fields, "moves"), game, error)
         && read_start (json_object_get (fields, "initial"), record, game, error);
}

static void
read_header (const json_t *match, Record *record)
{
  static const char *const NAME_KEYS[] = { "nameGreen", "nameRed" };
  RecordRules *rules = &record->rules;
  int limit = get_number (match, "cubeLimit");

  for (int side = 0; side < 2; side++)
    if (get_text (match, NAME_KEYS[side]))
      record_set_player (record, side, get_text (match, NAME_KEYS[side]));
  rules->match_length = get_count (match, "matchlen");
  rules->no_cube = get_stated (match, "useCube") == STATED_OFF;
  rules->cube_limit = limit > 1 && is_cube (limit) ? limit : 0;
  if (rules->match_length > 0)
    rules->crawford = get_stated (match, "useCrawford");
  else
    {
      rules->jacoby = rules->no_cube ? STATED_OFF : get_stated (match, "useJacoby");
      rules->beavers = get_stated (match, "useBeaver");
    }
}

static gboolean
read_match (const json_t *match, Record *record, GError **error)
{
  const json_t *games = json_object_get (match, "games");
  guint64 actions = 0;

  if (get_number (match, "gameMode") != 0)
    return error_set (error, TABLA_ERROR_UNSUPPORTED,
                      "it is of a variant, and only BGBlitz's standard backgammon is read");
  if (json_array_size (games) == 0)
    return error_set (error, TABLA_ERROR_INVALID, "it holds no game");
  if (!limit_check (json_array_size (games), MAX_GAMES, "games in a file", error))
    return FALSE;
  read_header (match, record);
  for (size_t i = 0; i < json_array_size (games); i++)
    {
      const json_t *game = json_array_get (games, i);

      actions += json_array_size (json_object_get (game, "moves"));
      if (!limit_check (actions, MAX_ACTIONS, "rolls and cube actions in a file", error)
          || !read_game (game, record, error))
        return FALSE;
    }
  read_final_score (match, record_game (record, record->games->len - 1));
  return TRUE;
}

static Record *
bgf_read (const guint8 *data, gsize size, GError **error)
{
  g_autoptr (json_t) match = bgf_read_body (data, size, error);
  g_autoptr (Record) record = record_new (FORMAT_BGF.name);

  if (match && read_match (match, record, error))
    return g_steal_pointer (&record);
  g_prefix_error (error, "this BGBlitz match cannot be read: ");
  return NULL;
}

const Format FORMAT_BGF = {
  .name = "bgf",
  .title = "a BGBlitz match",
  .endings = { "bgf" },
  .extent = EXTENT_MATCH,
  .keeps = KEEPS_NAMES,
  .detect_bytes = bgf_detect,
  .read_bytes = bgf_read,
};
