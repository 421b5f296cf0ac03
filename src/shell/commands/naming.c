/* Easy ways to say which position is meant. */
#include "study/naming.h"
#include "ids/ids.h"
#include "rules/stakes.h"
#include "shell/commands/commands.h"
#include "shell/require.h"

/* The side that CALL starts by naming, or else the one on turn. */
static int
call_side (const Shell *shell, Call *call)
{
  Call ahead = *call, as_word = *call;
  const char *word = call_word (&as_word);
  int side = shell_position (shell)->turn;

  /* "o" alone would be short for `off'. */
  if (word && word[1] && word_abbreviates (word, "opponent"))
    {
      *call = as_word;
      return !side;
    }
  if (!call_one_player (shell, &ahead, &side, NULL) || !strchr (ahead.rest, '/'))
    return shell_position (shell)->turn;
  *call = ahead;
  return side;
}

static gboolean
shift_checker (Side *own, Side *other, WrittenStep step, GError **error)
{
  uint8_t *opposing
      = step.to == OFF || step.to == BAR ? NULL : &other->on[point_opposite (step.to)];

  if (own->on[step.from] == 0 && step.from == OFF)
    return objection (error, "That side has borne off no checker.");
  if (own->on[step.from] == 0 && step.from == BAR)
    return objection (error, "That side has no checker on the bar.");
  if (own->on[step.from] == 0)
    return objection (error, "That side has no checker on its %d-point.", step.from);
  if (opposing && *opposing > 1)
    return objection (error, "The other side holds the %d-point.", step.to);
  if (opposing && *opposing == 1)
    {
      *opposing = 0;
      other->on[BAR]++;
    }
  own->on[step.from]--;
  own->on[step.to]++;
  return TRUE;
}

gboolean
cmd_shift (Shell *shell, Call *call, GError **error)
{
  Position position = *shell_position (shell);
  bool on_turn = call_side (shell, call) == position.turn;
  Side *own = on_turn ? &position.board.mover : &position.board.other;
  Side *other = on_turn ? &position.board.other : &position.board.mover;
  WrittenPlay steps;

  if (!require_game_in_progress (shell, error) || !notation_parse (call_text (call), &steps, error))
    return FALSE;
  if (steps.length == 0)
    return call_usage (call, error);
  for (int i = 0; i < steps.length; i++)
    if (!shift_checker (own, other, steps.steps[i], error))
      return FALSE;
  if (!position_check_unfinished (&position, error)
      || !require_editable (shell, "shift a checker", error))
    return FALSE;
  match_place (&shell->match, &position);
  /* The question about a double is the same one on another board. */
  if (position.doubled
      && !match_act (&shell->match, (Action){ .kind = ACTION_DOUBLE, .side = position.turn },
                     error))
    return FALSE;
  console_show_board (shell);
  return TRUE;
}

static gboolean
call_base_position (const Shell *shell, Call *call, Position *position, GError **error)
{
  bool from_start = call->command->variant || call_names_start (call);
  Call ahead = *call;
  const char *word = call_word (&ahead);
  bool has_id = !from_start && word && ids_resembles (word);

  *position = position_to_update (shell);
  if (has_id || call_names_start (call))
    *call = ahead;
  if (from_start)
    {
      /* As for the verbs, this is money play without the Jacoby rule. */
      *position = position_new (stakes_new (0), 1);
      position->board = shell_starting_board (shell);
      return TRUE;
    }
  return has_id ? ids_update (word, position, error) : require_game_in_progress (shell, error);
}

static gboolean
set_away (Position *position, const int away[2], bool crawford, GError **error)
{
  Stakes *stakes = &position->stakes;

  if (!naming_set_away (stakes, position->turn, away, 0, error))
    return FALSE;
  stakes->jacoby = stakes->beavers = false;
  stakes->crawford_game = crawford;
  return stakes_validate (stakes, error) && position_validate_turn (position, error);
}

gboolean
cmd_set_position (Shell *shell, Call *call, GError **error)
{
  Position position;
  Dice dice = { 0, 0 };
  int away[2] = { 0, 0 };
  bool crawford = false;

  if (!call_base_position (shell, call, &position, error))
    return FALSE;
  while (call_has_more (call))
    {
      const char *word = call_word (call);

      if (g_ascii_strcasecmp (word, "after") == 0)
        {
          if (!naming_play_turns (&position, call_text (call), error))
            return FALSE;
        }
      else if (naming_parse_away (word, away))
        crawford = call_keyword (call, "crawford");
      else if (!notation_parse_dice (word, &dice, NULL))
        return call_usage (call, error);
    }
  if (dice.high)
    {
      position_set_turn (&position, position.turn);
      position.dice = dice;
    }
  return (!away[0] || set_away (&position, away, crawford, error))
         && position_check_unfinished (&position, error) && start_match_at (shell, position, error);
}
