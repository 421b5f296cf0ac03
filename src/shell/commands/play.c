/* Starting games, rolling and moving. */
#include "base/text.h"
#include "rules/stakes.h"
#include "shell/commands/commands.h"
#include "shell/edit/typed.h"
#include "shell/hint.h"
#include "shell/play/act.h"
#include "shell/play/flow.h"
#include "shell/play/tutor.h"
#include "shell/require.h"

gboolean
cmd_new_game (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  const Match *match = &shell->match;
  bool abandons = match->position.state == GAME_PLAYING && match_game_has_begun (match);

  if (stakes_match_winner (&match->position.stakes) != NO_SIDE)
    return objection (error, "The match is already over.");
  if ((abandons || match_has_future (match)) && shell->settings.confirm_new
      && !console_confirm (shell,
                           "Are you sure you want to start a new game, and discard the one in "
                           "progress?",
                           error))
    return FALSE;
  if (!match_game (match))
    match->record->rules.nackgammon = shell->settings.variation == VARIATION_NACKGAMMON;
  return flow_new_game (shell, error);
}

/* Whoever plays the computer goes from match to match, and programs that do expect no question.
   A match from a file was not played here, whoever the players are set to be. */
static bool
is_rematch (const Shell *shell)
{
  return shell_position (shell)->state != GAME_PLAYING && !shell->source
         && (!shell_is_human (shell, 0) || !shell_is_human (shell, 1));
}

static void
reset_match (Shell *shell, int length, int session_games)
{
  Stakes stakes = settings_stakes (&shell->settings, length);

  shell_reset_match (shell, &stakes, length == 0);
  shell->session_games = session_games;
  if (length)
    console_say (shell, "A new %d point%s match has been started.", length, text_plural (length));
  else
    console_say (shell, "A new session has been started.");
}

static gboolean
start_match (Shell *shell, int length, int session_games, GError **error)
{
  if (!is_rematch (shell) && !console_confirm_discard (shell, error))
    return FALSE;
  reset_match (shell, length, session_games);
  return flow_new_game (shell, error);
}

gboolean
cmd_new_transcript (Shell *shell, Call *call, GError **error)
{
  const char *names[2];
  int length = 0;

  if (!call_int (call, 0, MAX_MATCH_LENGTH, &length, error) || !call_names (call, names, error)
      || !call_end (call, error) || !console_confirm_discard (shell, error))
    return FALSE;
  reset_match (shell, length, 0);
  for (int side = 0; side < 2; side++)
    {
      shell_set_player (shell, side, PLAYER_HUMAN, NULL);
      record_set_player (shell->match.record, side, names[side]);
    }
  dice_source_use_generator (&shell->dice);
  shell->dice.manual = true;
  console_say (shell, "Type each turn as in `31: 8/5 6/5'. On an opening roll, %s's die is first.",
               names[0]);
  return flow_new_game (shell, error);
}

gboolean
cmd_new_match (Shell *shell, Call *call, GError **error)
{
  int length = shell->settings.match_length;

  return (!call_has_more (call) || call_int (call, 0, MAX_MATCH_LENGTH, &length, error))
         && start_match (shell, length, 0, error);
}

gboolean
cmd_new_session (Shell *shell, Call *call, GError **error)
{
  int games = 0;

  return (!call_has_more (call) || call_int (call, 0, G_MAXINT, &games, error))
         && start_match (shell, 0, games, error);
}

gboolean
cmd_end_game (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  return require_editable (shell, "end it", error) && flow_finish_game (shell, error);
}

gboolean
cmd_play (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  if (!require_game_in_progress (shell, error))
    return FALSE;
  if (shell_is_human (shell, match_decider (&shell->match)))
    return objection (error, "It's not the computer's turn to play.");
  return require_editable (shell, "play", error) && flow_prompt_computer (shell, error);
}

gboolean
cmd_roll (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  if (!require_game_in_progress (shell, error) || !require_no_offer (shell, error))
    return FALSE;
  if (match_position_as_played (&shell->match).dice.high)
    return objection (error, "You have already rolled the dice.");
  if (!require_persons_turn (shell, error))
    return FALSE;
  shell->match.position = match_position_as_played (&shell->match);
  return (shell->match.action == 0 || tutor_check_cube (shell, CHOICE_NO_DOUBLE, error))
         && flow_roll (shell, error);
}

/* Whether CALL is the forced play that was made when its dice were typed. */
static bool
repeats_forced_play (const Shell *shell, Call call)
{
  const ForcedPlay *forced = &shell->forced;
  Position now = *shell_position (shell);
  bool with_roll = call_roll (&call, &now.dice);
  const char *text = call_text (&call);
  Play play;

  if (!forced->before.dice.high || !position_equal (&forced->after, shell_position (shell))
      || !typed_play (&forced->before, text, &play, NULL))
    return false;
  return !with_roll
         || (dice_index (now.dice) == dice_index (forced->before.dice) && play.length > 0 && *text
             && (now.state != GAME_PLAYING || !typed_play (&now, text, &play, NULL)));
}

gboolean
cmd_move (Shell *shell, Call *call, GError **error)
{
  Position position;
  bool with_roll;
  Play play;

  if (repeats_forced_play (shell, *call))
    return TRUE;
  if (!typed_position (shell, call, &position, &with_roll, error))
    return FALSE;

  const char *text = call_text (call);
  if (*text == '=' && !hint_play (shell, text, &play, error))
    return FALSE;
  if (*text != '=' && !typed_play (&position, text, &play, error))
    {
      typed_refuse (shell, &position, with_roll, text, error);
      return FALSE;
    }
  if (!require_persons_turn (shell, error))
    return FALSE;
  if (with_roll)
    match_place (&shell->match, &position);

  Play typed = play;
  return tutor_check_play (shell, &play, error)
         && act_play (shell, &play, *text && memcmp (&typed, &play, sizeof play) == 0, error)
         && flow_carry_on (shell, error);
}
