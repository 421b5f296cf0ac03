#include "shell/edit/typed.h"

#include "rules/verdict.h"
#include "shell/edit/repair.h"
#include "shell/require.h"

#define ILLEGAL_PLAY "Illegal or unparsable move."

static bool
moves_a_checker (const char *text)
{
  WrittenPlay written;

  return notation_parse (text, &written, NULL) && written.length > 0;
}

gboolean
typed_position (const Shell *shell, Call *call, Position *position, bool *with_roll, GError **error)
{
  const char *typed = call->rest;
  Dice dice;

  *position = *shell_position (shell);
  *with_roll = call_roll (call, &dice);
  if (!require_game_in_progress (shell, error) || !require_no_offer (shell, error))
    return FALSE;
  if (!*with_roll)
    return position->dice.high || objection (error, "You must roll the dice before you can move.");

  if (!position->dice.high && shell->match.action == 0)
    position->turn = dice_first_typed (typed) < dice.high;
  /* Over the board, nobody rolls against six closed points. */
  else if (!position->dice.high && board_is_closed_out (&position->board)
           && moves_a_checker (call->rest))
    position_set_turn (position, !position->turn);
  position->dice = dice;
  return TRUE;
}

gboolean
typed_steps (const char *text, WrittenPlay *written, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return notation_parse (text, written, &cause)
         || objection_because (error, ILLEGAL_PLAY, cause->message);
}

gboolean
typed_play (const Position *position, const char *text, Play *play, GError **error)
{
  WrittenPlay written;

  if (!*text)
    return position_only_play (position, play)
           || objection (error, "You must specify a move (type `help move' for instructions).");
  if (!typed_steps (text, &written, error))
    return FALSE;

  Verdict verdict = verdict_of (&position->board, position->dice, &written);
  *play = verdict.play;
  if (verdict.rule == RULE_NONE)
    return TRUE;

  g_autofree char *why = verdict_explain (&verdict, &position->board, position->dice, &written);
  return objection (error, ILLEGAL_PLAY "\n%s [%s]", why, rule_name (verdict.rule));
}

const Action *
typed_refused (const Shell *shell)
{
  return shell->refused.action.dice.high && !match_has_future (&shell->match)
                 && position_equal (&shell->refused.position, shell_position (shell))
             ? &shell->refused.action
             : NULL;
}

static void
add_to_error (GError **error, const char *text)
{
  char *longer = g_strconcat ((*error)->message, text, NULL);

  g_free ((*error)->message);
  (*error)->message = longer;
}

void
typed_refuse (Shell *shell, const Position *position, bool with_roll, const char *text,
              GError **error)
{
  /* Dice that tabla rolled are not given up for a play that was not even legal. */
  bool takes_dice
      = with_roll
        && (!shell_position (shell)->dice.high || shell->dice.manual || typed_refused (shell));
  Action action = { .kind = ACTION_PLAY, .side = position->turn, .dice = position->dice };

  if (match_has_future (&shell->match) || !shell_is_human (shell, position->turn)
      || (with_roll && !takes_dice))
    return;
  if (!position_equal (position, shell_position (shell)))
    match_place (&shell->match, position);
  shell->refused = (RefusedPlay){ .position = *shell_position (shell) };
  if (!*text || !notation_parse (text, &action.steps, NULL))
    return;
  shell->refused.action = action;
  if (error && shell_is_human (shell, !position->turn) && (with_roll || shell->dice.manual))
    {
      g_autofree char *offer = repair_offer (shell, &action);

      add_to_error (error, offer);
    }
}
