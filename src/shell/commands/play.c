/* Starting games, rolling and moving. */
#include "base/text.h"
#include "rules/movegen.h"
#include "rules/stakes.h"
#include "rules/verdict.h"
#include "shell/commands/commands.h"
#include "shell/hint.h"
#include "shell/play/act.h"
#include "shell/play/flow.h"
#include "shell/play/tutor.h"
#include "shell/require.h"

#define ILLEGAL_PLAY "Illegal or unparsable move."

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

/* Whoever plays the computer goes from match to match, and programs that do expect no question. */
static bool
is_rematch (const Shell *shell)
{
  const PlayerSettings *players = shell->settings.players;

  return shell_position (shell)->state != GAME_PLAYING
         && (players[0].kind != PLAYER_HUMAN || players[1].kind != PLAYER_HUMAN);
}

static gboolean
start_match (Shell *shell, int length, int session_games, GError **error)
{
  Stakes stakes = settings_stakes (&shell->settings, length);

  if (!is_rematch (shell) && !console_confirm_discard (shell, error))
    return FALSE;
  shell_reset_match (shell, &stakes, length == 0);
  shell->session_games = session_games;
  if (length)
    console_say (shell, "A new %d point%s match has been started.", length, text_plural (length));
  else
    console_say (shell, "A new session has been started.");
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
  if (shell->settings.players[match_decider (&shell->match)].kind == PLAYER_HUMAN)
    return objection (error, "It's not the computer's turn to play.");
  return require_editable (shell, "play", error) && flow_prompt_computer (shell, error);
}

gboolean
cmd_roll (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  if (!require_game_in_progress (shell, error) || !require_no_offer (shell, error))
    return FALSE;
  if (shell_position (shell)->dice.high)
    return objection (error, "You have already rolled the dice.");
  return require_persons_turn (shell, error)
         && (shell->match.action == 0 || tutor_check_cube (shell, CHOICE_NO_DOUBLE, error))
         && flow_roll (shell, error);
}

static gboolean
find_only_play (const Position *position, Play *play, GError **error)
{
  g_autofree PlayList *legal = g_new (PlayList, 1);

  movegen_list (&position->board, position->dice, legal);
  *play = legal->count ? legal->plays[0] : (Play){ 0 };
  return legal->count <= 1
         || objection (error, "You must specify a move (type `help move' for instructions).");
}

static gboolean
read_play (const Position *position, const char *text, Play *play, GError **error)
{
  g_autoptr (GError) cause = NULL;
  WrittenPlay written;

  if (!notation_parse (text, &written, &cause))
    return objection_because (error, ILLEGAL_PLAY, cause->message);

  Verdict verdict = verdict_of (&position->board, position->dice, &written);
  *play = verdict.play;
  if (verdict.rule == RULE_NONE)
    return TRUE;

  g_autofree char *why = verdict_explain (&verdict, &position->board, position->dice, &written);
  return objection (error, ILLEGAL_PLAY "\n%s [%s]", why, rule_name (verdict.rule));
}

static gboolean
find_play (Shell *shell, const Position *position, const char *text, Play *play, GError **error)
{
  if (*text == '=')
    return hint_play (shell, text, play, error);
  return *text ? read_play (position, text, play, error) : find_only_play (position, play, error);
}

gboolean
cmd_move (Shell *shell, Call *call, GError **error)
{
  Position position = *shell_position (shell);
  bool with_roll = call_roll (call, &position.dice);
  const char *text = call_text (call);
  Play play;

  if (!require_game_in_progress (shell, error) || !require_no_offer (shell, error))
    return FALSE;
  if (!position.dice.high)
    return objection (error, "You must roll the dice before you can move.");

  if (!find_play (shell, &position, text, &play, error) || !require_persons_turn (shell, error))
    return FALSE;
  if (with_roll)
    act_roll (shell, position.dice);
  return tutor_check_play (shell, &play, error) && act_play (shell, &play, *text, error)
         && flow_carry_on (shell, error);
}
