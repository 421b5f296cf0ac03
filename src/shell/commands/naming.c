/* Easy ways to say which position is meant. */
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
