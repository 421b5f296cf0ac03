/* Setting up the checkers, the turn, the dice and the cube. */
#include <string.h>

#include "ids/ids.h"
#include "rules/stakes.h"
#include "shell/commands/table.h"
#include "shell/require.h"

gboolean
cmd_set_board (Shell *shell, Call *call, GError **error)
{
  Position position;

  if (!require_editable (shell, "set the board", error)
      || !(call_has_more (call) || call_usage (call, error))
      || !call_checkers (shell, call, &position, error))
    return FALSE;
  match_place (&shell->match, &position);
  console_show_board (shell);
  return TRUE;
}

/* What an ID leaves unsaid comes from the settings, not from the match before. */
Position
position_to_update (const Shell *shell)
{
  Position position = *shell_position (shell);

  if (position.state != GAME_PLAYING)
    position.board = shell_starting_board (shell);
  position.stakes.beavers = shell->settings.beavers > 0;
  position.stakes.no_cube = !shell->settings.cube_use;
  position.stakes.no_crawford_rule = false;
  position.stakes.cube_limit = 0;
  return position;
}

/* Programs on a terminal make a move or two between IDs, and expect no question. */
static bool
is_worth_a_question (const Match *match)
{
  enum
  {
    FEW_ACTIONS = 6,
  };

  return match->record->games->len > 1
         || (match_game (match) && match_game (match)->actions->len > FEW_ACTIONS);
}

gboolean
start_match_at (Shell *shell, Position position, GError **error)
{
  if (stakes_match_winner (&position.stakes) != NO_SIDE)
    return objection (error, "At that score the match is already over.");
  if (is_worth_a_question (&shell->match) && !console_confirm_discard (shell, error))
    return FALSE;
  /* Programs read the answer to a double from the doubler's figures. */
  if (position.doubled)
    console_say (shell, "The position is set as it was before the double.");
  position.stakes.no_cube = !shell->settings.cube_use;
  position.stakes.beavers = position.stakes.beavers && position.stakes.match_length == 0;
  shell_reset_match (shell, &position.stakes, true);
  match_start_game (&shell->match);
  match_place (&shell->match, &position);
  console_show_board (shell);
  return TRUE;
}

gboolean
cmd_set_matchid (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GError) cause = NULL;
  Position position = position_to_update (shell);
  const char *id = call_word (call);

  if (!id)
    return call_usage (call, error);
  if (!match_id_parse (id, &position, &cause))
    return objection_because (error, "Illegal match ID.", cause->message);
  return start_match_at (shell, position, error);
}

gboolean
cmd_set_xgid (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GError) cause = NULL;
  Position position = position_to_update (shell);

  if (call_names_start (call))
    return cmd_set_position (shell, call, error);
  if (!xgid_parse (call_text (call), &position, &cause))
    return objection_because (error, "Not a valid XGID.", cause->message);
  return start_match_at (shell, position, error);
}

gboolean
cmd_set_gnubgid (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GError) cause = NULL;
  Position position = position_to_update (shell);

  if (call_names_start (call))
    return cmd_set_position (shell, call, error);

  const char *text = call_text (call);
  bool board_alone = strlen (text) == POSITION_ID_LENGTH && position.state == GAME_PLAYING;

  if (!ids_update (text, &position, &cause))
    return objection_because (error, "No valid IDs found", cause->message);
  if (!(board_alone ? cmd_set_board (shell, &(Call){ .rest = text, .pool = call->pool }, error)
                    : start_match_at (shell, position, error)))
    return FALSE;
  console_say (shell, "Setting GNUbg ID %s", gnubg_id_write (shell_position (shell)).text);
  return TRUE;
}

gboolean
cmd_set_dice (Shell *shell, Call *call, GError **error)
{
  Position position = *shell_position (shell);
  const char *text = call_text (call);

  if (!require_editable (shell, "set the dice", error))
    return FALSE;
  if (!notation_parse_dice (text, &position.dice, NULL))
    return objection (error, "You must specify two numbers from 1 to 6 for the dice.");
  match_place (&shell->match, &position);

  int first = dice_first_typed (text);
  console_say (shell, "The dice have been set to %d and %d.", first,
               position.dice.high + position.dice.low - first);
  return TRUE;
}

/* The checkers stay where they are. */
static void
give_turn (Shell *shell, int side)
{
  Position position = *shell_position (shell);

  position_set_turn (&position, side);
  match_place (&shell->match, &position);
}

static gboolean
require_free_turn (const Shell *shell, const char *what, GError **error)
{
  bool resigning
      = shell_position (shell)->state == GAME_PLAYING && shell_position (shell)->resignation;

  return resigning ? require_no_offer (shell, error) : require_editable (shell, what, error);
}

gboolean
cmd_set_turn (Shell *shell, Call *call, GError **error)
{
  int side = 0;

  if (!require_free_turn (shell, "set a player on roll", error)
      || !call_one_player (shell, call, &side, error))
    return FALSE;
  give_turn (shell, side);
  console_say (shell, "`%s' is now on roll.", shell_player_name (shell, side));
  return TRUE;
}

gboolean
cmd_clear_turn (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  if (!require_free_turn (shell, "clear the turn", error))
    return FALSE;
  give_turn (shell, shell_position (shell)->turn);
  return TRUE;
}

gboolean
cmd_swap_players (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  match_swap_sides (&shell->match);
  for (guint i = 0; i < shell->rollout_marks->len; i++)
    position_swap_sides (&g_array_index (shell->rollout_marks, RolloutMark, i).position);
  if (match_game (&shell->match))
    console_show_board (shell);
  return TRUE;
}

static gboolean
require_cube (const Shell *shell, GError **error)
{
  const Stakes *stakes = &shell_position (shell)->stakes;

  if (!require_editable (shell, "set the cube", error))
    return FALSE;
  if (stakes->crawford_game)
    return objection (error, "The cube is disabled during the Crawford game.");
  return !stakes->no_cube || objection (error, "The cube is disabled (see `help set cube use').");
}

static void
place_cube (Shell *shell, int value, int owner)
{
  Position position = *shell_position (shell);

  position.stakes.cube = value;
  position.stakes.cube_owner = owner;
  match_place (&shell->match, &position);
}

static gboolean
set_cube_centre (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  if (!require_cube (shell, error))
    return FALSE;
  place_cube (shell, shell_position (shell)->stakes.cube, CUBE_CENTRED);
  console_say (shell, "The cube has been centred.");
  return TRUE;
}

static gboolean
set_cube_owner (Shell *shell, Call *call, GError **error)
{
  int side = 0;

  if (!require_cube (shell, error) || !call_one_player (shell, call, &side, error))
    return FALSE;
  place_cube (shell, shell_position (shell)->stakes.cube, side);
  console_say (shell, "%s now owns the cube.", shell_player_name (shell, side));
  return TRUE;
}

static gboolean
set_cube_value (Shell *shell, Call *call, GError **error)
{
  int value = 0;

  if (!require_cube (shell, error))
    return FALSE;
  if (!call_int (call, 1, MAX_CUBE, &value, NULL) || (value & (value - 1)))
    return objection (error, "The cube's value must be a power of two, from 1 to %d.", MAX_CUBE);
  place_cube (shell, value, shell_position (shell)->stakes.cube_owner);
  console_say (shell, "The cube has been set to %d.", value);
  return TRUE;
}

const Command SET_CUBE_COMMANDS[] = {
  { COMMAND ("center", "Put the cube in the middle", set_cube_centre), ALIAS },
  { COMMAND ("centre", "Put the cube in the middle", set_cube_centre) },
  { COMMAND ("owner", "Give a player the cube", set_cube_owner), TAKES ("PLAYER", "1"),
    .operand = OPERAND_PLAYER },
  { COMMAND ("use", "Whether there is a cube at all", cmd_set_cube_use),
    SWITCH (Settings, cube_use) },
  { COMMAND ("value", "Turn the cube to a value", set_cube_value), TAKES ("N", "4") },
  { 0 },
};
