#include "shell/require.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "ids/ids.h"
#include "rules/stakes.h"
#include "shell/hint.h"

#define NO_GAME "No game in progress (type `new game' to start one)."

gboolean
require_game (const Shell *shell, GError **error)
{
  return match_game (&shell->match) || objection (error, NO_GAME);
}

gboolean
require_game_in_progress (const Shell *shell, GError **error)
{
  return shell_position (shell)->state == GAME_PLAYING || objection (error, NO_GAME);
}

static gboolean
confirm_cut (const Shell *shell, GError **error)
{
  if (!match_has_future (&shell->match) || !shell->settings.confirm_new)
    return TRUE;
  if (console_can_ask (shell))
    console_say (shell, "`replace' changes a turn and keeps what follows; `goto end' goes there.");
  return console_confirm (shell, "This discards the rest of the match. Are you sure?", error);
}

gboolean
require_editable (const Shell *shell, const char *what, GError **error)
{
  if (shell_position (shell)->state != GAME_PLAYING)
    return objection (error, "There must be a game in progress to %s.", what);
  return confirm_cut (shell, error);
}

gboolean
require_persons_turn (const Shell *shell, GError **error)
{
  if (!require_game_in_progress (shell, error))
    return FALSE;
  if (!shell_is_human (shell, match_decider (&shell->match)))
    return objection (error, "It is the computer's turn -- type `play' to force it to move "
                             "immediately.");
  return confirm_cut (shell, error);
}

gboolean
require_no_offer (const Shell *shell, GError **error)
{
  if (shell_position (shell)->resignation)
    return objection (error, "Please resolve the resignation first.");
  if (shell_cube_is_on_offer (shell))
    return objection (error, "Please wait for %s to consider the cube before moving.",
                      shell_player_name (shell, match_decider (&shell->match)));
  return TRUE;
}

gboolean
require_cube_access (const Position *position, GError **error)
{
  Rule broken = stakes_double_breaks (&position->stakes, position->turn);

  if (broken == RULE_CRAWFORD)
    return objection (error,
                      "Doubling is forbidden by the Crawford rule (see `help set crawford').");
  if (position->stakes.no_cube)
    return objection (error, "The doubling cube has been disabled (see `help set cube use').");
  if (position->dice.high)
    return objection (error,
                      "You can't double after rolling the dice -- wait until your next turn.");
  if (broken == RULE_CUBE_OWNER)
    return objection (error, "You do not own the cube.");
  return broken == RULE_NONE || objection (error, "The cube is at its highest value.");
}

Analyser *
require_analyser (Shell *shell, GError **error)
{
  if (shell_position (shell)->state == GAME_PLAYING)
    return search_accepts (shell_position (shell), error) ? shell_analyser (shell, error) : NULL;
  objection (error, "You must set up a board first.");
  return NULL;
}

bool
call_roll (Call *call, Dice *dice)
{
  const char *start = call->rest + strspn (call->rest, " \t");
  size_t length = strcspn (start, ": \t");
  g_autofree char *roll = g_strndup (start, length);

  /* Without its colon, only two digits before a step are surely a roll. */
  if ((start[length] != ':' && (length != 2 || !strchr (start, '/')))
      || !notation_parse_dice (roll, dice, NULL))
    return false;
  call->rest = start + length + (start[length] == ':');
  return true;
}

/* The mover's bar, his points 1 to 24 with the other side's checkers negative, and the other bar.
 */
static gboolean
read_simple_board (Call *call, Board *board, GError **error)
{
  Board read = { 0 };
  int totals[2] = { 0, 0 };

  for (int place = 0; place <= BAR; place++)
    {
      const char *word = call_word (call);
      int count = 0;

      if (!word)
        return error_set (error, TABLA_ERROR_INVALID, "a simple board has 26 numbers, not %d",
                          place);
      if (!number_parse_int (word, -CHECKERS, CHECKERS, &count, error))
        return FALSE;

      bool others = place == BAR || (place > 0 && count < 0);
      int point = place == 0 || place == BAR ? BAR : place;
      if (others)
        read.other.on[point == BAR ? BAR : point_opposite (point)] = (uint8_t) abs (count);
      else
        read.mover.on[point] = (uint8_t) abs (count);
      totals[others] += abs (count);
    }
  if (totals[0] > CHECKERS || totals[1] > CHECKERS)
    return error_set (error, TABLA_ERROR_INVALID, "a side has more than %d checkers", CHECKERS);
  side_count_off (&read.mover);
  side_count_off (&read.other);
  if (!position_validate_board (&read, error))
    return FALSE;
  *board = read;
  return TRUE;
}

enum
{
  KEY_BYTES = 10,
  KEY_LETTERS = 2 * KEY_BYTES,
};

/* The gnubg-nn library spells a Position ID's bytes with a letter from A to P for each half. */
static gboolean
read_letter_key (const char *letters, Board *board, GError **error)
{
  guchar key[KEY_BYTES];

  for (size_t i = 0; i < KEY_BYTES; i++)
    key[i] = (guchar) ((letters[2 * i] - 'A') << 4 | (letters[2 * i + 1] - 'A'));

  g_autofree char *id = g_base64_encode (key, KEY_BYTES);
  id[POSITION_ID_LENGTH] = '\0';
  return position_id_parse (id, board, error);
}

bool
call_names_start (const Call *call)
{
  Call ahead = *call;
  const char *word = call_word (&ahead);

  return word && g_ascii_strcasecmp (word, "start") == 0;
}

static gboolean
read_board (Shell *shell, Call *call, Board *board, GError **error)
{
  Call whole = *call;
  const char *word = call_word (call);
  Position position;
  Play play;

  if (call_names_start (&whole))
    {
      *board = shell_starting_board (shell);
      return TRUE;
    }
  if (g_ascii_strcasecmp (word, "simple") == 0)
    return read_simple_board (call, board, error);
  if (strlen (word) == KEY_LETTERS && strspn (word, "ABCDEFGHIJKLMNOP") == KEY_LETTERS)
    return read_letter_key (word, board, error);
  if (*word == '=')
    {
      if (!hint_play (shell, word, &play, error))
        return FALSE;
      *board = board_after (&shell_position (shell)->board, &play);
      return TRUE;
    }
  if (!ids_parse (call_text (&whole), &position, error))
    return FALSE;
  *board = position.board;
  return TRUE;
}

/* The board that the rest of CALL gives: an ID, "start", "simple" and 26 numbers, or "=N". */
static gboolean
call_board (Shell *shell, Call *call, Board *board, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return read_board (shell, call, board, &cause)
         || objection_because (error, "Illegal position.", cause->message);
}

gboolean
call_checkers (Shell *shell, Call *call, Position *position, GError **error)
{
  *position = *shell_position (shell);
  if (!call_has_more (call))
    return position->state != GAME_NONE
           || objection (error, "No position specified and no game in progress.");

  /* After a play it is the other side's turn. */
  if (call->rest[strspn (call->rest, " \t")] == '=')
    {
      position->turn = !position->turn;
      position->dice = (Dice){ 0, 0 };
    }
  position->state = GAME_PLAYING;
  return call_board (shell, call, &position->board, error);
}

gboolean
call_position (Shell *shell, Call *call, Position *position, GError **error)
{
  Call ahead = *call;
  const char *text = call_text (&ahead);

  *position = position_new (stakes_new (0), 1);
  return xgid_parse (text, position, NULL) || ogid_parse (text, position, NULL)
         || call_checkers (shell, call, position, error);
}

gboolean
require_action (const Shell *shell, int *index, GError **error)
{
  if (!require_game (shell, error))
    return FALSE;
  *index = (int) shell->match.action - !match_next_action (&shell->match);
  return *index >= 0 || objection (error, "Nothing has happened in this game yet.");
}
