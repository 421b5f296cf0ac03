/* Doubling and resigning, and the answers to both. */
#include "rules/stakes.h"
#include "shell/commands/commands.h"
#include "shell/play/act.h"
#include "shell/play/flow.h"
#include "shell/play/tutor.h"
#include "shell/require.h"

static bool
resignation_is_on_offer (const Shell *shell)
{
  return shell_position (shell)->state == GAME_PLAYING && shell_position (shell)->resignation;
}

gboolean
cmd_double (Shell *shell, Call *call, GError **error)
{
  Match *match = &shell->match;
  Position position = match_position_as_played (match);

  if (shell_cube_is_on_offer (shell))
    return cmd_redouble (shell, call, error);
  if (!require_game_in_progress (shell, error) || !require_no_offer (shell, error)
      || !require_cube_access (&position, error))
    return FALSE;
  /* Over the board it is legal, and a transcript must be able to say so. */
  if (stakes_cube_is_dead (&position.stakes, position.turn) && !shell->dice.manual)
    return objection (error, "The cube is dead; you can't double any more.");
  if (!require_persons_turn (shell, error))
    return FALSE;
  match->position = position;
  return tutor_check_cube (shell, CHOICE_DOUBLE, error) && act_double (shell, error)
         && flow_carry_on (shell, error);
}

static gboolean
require_answer (Shell *shell, const char *verb, CubeChoice choice, GError **error)
{
  if (!shell_cube_is_on_offer (shell))
    return objection (error, "The cube must have been offered before you can %s it.", verb);
  if (choice == CHOICE_BEAVER && shell_position (shell)->stakes.match_length)
    return objection (error, "Beavers are for money play only.");
  if (choice == CHOICE_BEAVER && !act_may_beaver (shell))
    return objection (error, "No more beavers are allowed (see `help set beavers').");
  return require_persons_turn (shell, error) && tutor_check_cube (shell, choice, error);
}

gboolean
cmd_take (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  return require_answer (shell, "take", CHOICE_TAKE, error) && act_take (shell, error)
         && flow_carry_on (shell, error);
}

gboolean
cmd_drop (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  return require_answer (shell, "drop", CHOICE_PASS, error) && act_pass (shell, error)
         && flow_carry_on (shell, error);
}

gboolean
cmd_redouble (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  return require_answer (shell, "redouble", CHOICE_BEAVER, error) && act_beaver (shell, error)
         && flow_carry_on (shell, error);
}

gboolean
cmd_resign (Shell *shell, Call *call, GError **error)
{
  int side = shell_position (shell)->turn;
  int choice = 0;

  if (!require_game_in_progress (shell, error) || !require_no_offer (shell, error)
      || (call_has_more (call) && !call_choice (call, &choice, error))
      || (call_has_more (call) && !call_one_player (shell, call, &side, error)))
    return FALSE;

  /* The choices go round the three results more than once. */
  int result = choice % 3 + 1;
  if (side == shell_position (shell)->turn && result <= shell->match.declined)
    return objection (error, "%s has already declined your offer of a %s.",
                      shell_player_name (shell, !side), result_name (shell->match.declined));
  if (!require_persons_turn (shell, error))
    return FALSE;
  if (!shell_is_human (shell, side))
    return objection (error, "%s decides for itself when to resign.",
                      shell_player_name (shell, side));
  act_resign (shell, side, result);
  return flow_carry_on (shell, error);
}

static gboolean
answer_resignation (Shell *shell, void (*answer) (Shell *), GError **error)
{
  if (!resignation_is_on_offer (shell))
    return objection (error, "No resignation was offered.");
  if (!require_persons_turn (shell, error))
    return FALSE;
  answer (shell);
  return flow_carry_on (shell, error);
}

gboolean
cmd_agree (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  return answer_resignation (shell, act_accept, error);
}

gboolean
cmd_decline (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  return answer_resignation (shell, act_reject, error);
}

static gboolean
require_offer (const Shell *shell, const Call *call, GError **error)
{
  return shell_cube_is_on_offer (shell) || resignation_is_on_offer (shell)
         || objection (error, "You can only %s if the cube or a resignation has been offered.",
                       call->command->name);
}

gboolean
cmd_accept (Shell *shell, Call *call, GError **error)
{
  return require_offer (shell, call, error)
         && (shell_cube_is_on_offer (shell) ? cmd_take : cmd_agree) (shell, call, error);
}

gboolean
cmd_reject (Shell *shell, Call *call, GError **error)
{
  return require_offer (shell, call, error)
         && (shell_cube_is_on_offer (shell) ? cmd_drop : cmd_decline) (shell, call, error);
}
