#include "shell/computer.h"

#include "base/interrupt.h"
#include "rules/stakes.h"
#include "search/resignation.h"
#include "shell/act.h"

static gboolean
carry_out (Shell *shell, const ExternalDecision *decision, bool *rolls, GError **error)
{
  *rolls = decision->action == EXTERNAL_ROLL;
  switch (decision->action)
    {
    case EXTERNAL_DOUBLE:
      return act_double (shell, error);
    case EXTERNAL_PLAY:
      return act_play (shell, &decision->play, false, error);
    case EXTERNAL_TAKE:
      return act_take (shell, error);
    case EXTERNAL_DROP:
      return act_pass (shell, error);
    case EXTERNAL_BEAVER:
      return act_may_beaver (shell) ? act_beaver (shell, error) : act_take (shell, error);
    case EXTERNAL_ACCEPT:
      act_accept (shell);
      return TRUE;
    case EXTERNAL_REJECT:
      act_reject (shell);
      return TRUE;
    default:
      return TRUE;
    }
}

static ExternalAction
decide_on_cube (Searcher *searcher, const Position *position, const SearchSettings *search)
{
  if (!position->doubled
      && (stakes_double_breaks (&position->stakes, position->turn) != RULE_NONE
          || stakes_cube_is_dead (&position->stakes, position->turn)))
    return EXTERNAL_ROLL;

  CubeValuation cube = search_cube (searcher, position, search);

  if (!position->doubled)
    return cube_should_double (&cube) ? EXTERNAL_DOUBLE : EXTERNAL_ROLL;
  if (cube.available && !cube_should_take (&cube))
    return EXTERNAL_DROP;
  return cube.beaver ? EXTERNAL_BEAVER : EXTERNAL_TAKE;
}

gboolean
computer_decide_with (Shell *shell, const Judgement *judgement, bool *rolls, GError **error)
{
  const Position *position = shell_position (shell);
  Searcher *searcher = shell_searcher_for (shell, position, error);
  SearchSettings play_search = judgement_for_plays (judgement);
  SearchSettings cube_search = judgement_for_cube (judgement);
  ExternalDecision decision = { .action = EXTERNAL_PLAY };

  if (!searcher || !position_check_unfinished (position, error))
    return FALSE;
  if (shell->match.beaver_answerer != NO_SIDE)
    decision.action = EXTERNAL_TAKE;
  else if (position->resignation)
    decision.action
        = resignation_should_accept (search_resignation (searcher, position, &cube_search))
              ? EXTERNAL_ACCEPT
              : EXTERNAL_REJECT;
  else if (position->dice.high)
    decision.play = search_best_play (searcher, position, &play_search);
  else
    decision.action = decide_on_cube (searcher, position, &cube_search);
  return interrupt_check (error) && carry_out (shell, &decision, rolls, error);
}

gboolean
computer_decide (Shell *shell, bool *rolls, GError **error)
{
  int side = match_decider (&shell->match);
  const char *const names[2] = { shell_player_name (shell, 0), shell_player_name (shell, 1) };
  ExternalDecision decision;

  if (!shell->externals[side] || shell->match.beaver_answerer != NO_SIDE)
    return computer_decide_with (shell, &shell->settings.players[side].judgement, rolls, error);
  return external_player_decide (shell->externals[side], shell_position (shell), names, &decision,
                                 error)
         && carry_out (shell, &decision, rolls, error);
}
