#include "shell/play/flow.h"

#include <string.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "ids/gnubg_id.h"
#include "rules/movegen.h"
#include "rules/stakes.h"
#include "shell/console.h"
#include "shell/play/act.h"
#include "shell/require.h"
#include "shell/rollout.h"

static bool
is_persons_turn (const Shell *shell)
{
  return shell_is_human (shell, match_decider (&shell->match));
}

static bool
is_before_roll (const Shell *shell)
{
  const Position *position = shell_position (shell);

  return position->state == GAME_PLAYING && !position->dice.high
         && match_decider (&shell->match) == position->turn
         && shell->match.beaver_answerer == NO_SIDE;
}

static bool
is_before_opening (const Shell *shell)
{
  return is_before_roll (shell) && shell->match.action == 0;
}

/* Opening rolls that tie are thrown again, which must come to an end. */
static gboolean
require_opening_roll (const Shell *shell, GError **error)
{
  return !is_before_opening (shell) || !dice_source_only_doubles (&shell->dice)
         || objection (error, "The file of dice has only doubles, and no game can open with one.");
}

static void
show_board_or_hold_it (Shell *shell)
{
  if (!shell->settings.display && !is_persons_turn (shell))
    return;
  if (act_spares_boards (shell))
    shell->board_due = true;
  else
    console_show_board (shell);
}

void
flow_show_due_board (Shell *shell)
{
  if (shell->board_due && shell_position (shell)->state == GAME_PLAYING)
    console_show_board (shell);
  shell->board_due = false;
}

static void
open_with (Shell *shell, int left, int right)
{
  Position position = *shell_position (shell);

  if (shell->settings.display)
    console_say (shell, "%s rolls %d, %s rolls %d.", shell_player_name (shell, 0), left,
                 shell_player_name (shell, 1), right);
  if (left != right)
    {
      position.turn = right > left;
      position.dice = dice_of (left, right);
      match_place (&shell->match, &position);
    }
  else if (position.stakes.match_length == 0 && !position.stakes.no_cube
           && match_game (&shell->match)->automatic_doubles < shell->settings.automatic.doubles)
    {
      match_raise_stakes (&shell->match);
      console_say (shell, "The cube is now at %d.", shell_position (shell)->stakes.cube);
    }
}

static void
use_dice (Shell *shell, int first, int second)
{
  if (shell->match.action == 0)
    open_with (shell, first, second);
  else
    act_roll (shell, dice_of (first, second));
  if (shell_position (shell)->dice.high)
    show_board_or_hold_it (shell);
}

static void
throw_dice (Shell *shell)
{
  int first = dice_source_throw (&shell->dice);

  use_dice (shell, first, dice_source_throw (&shell->dice));
}

static void
roll_or_ask (Shell *shell)
{
  g_autoptr (GString) question = g_string_new (DICE_PROMPT);

  shell->wants_dice = shell->dice.manual;
  if (!shell->wants_dice)
    throw_dice (shell);
  else if (!shell->terminal)
    console_write (shell, question);
}

static void
announce_result (const Shell *shell)
{
  const Match *match = &shell->match;
  int champion = stakes_match_winner (&match->position.stakes);

  console_say (shell, "%s wins a %s and %d point%s.", shell_player_name (shell, match->winner),
               result_name (match->points / match->position.stakes.cube), match->points,
               text_plural (match->points));
  console_show_score (shell);
  if (champion != NO_SIDE)
    {
      console_say (shell, "%s has won the match.", shell_player_name (shell, champion));
      console_show_board (shell);
    }
}

static bool
starts_next_game (const Shell *shell)
{
  return shell->settings.automatic.game && shell->open_files == 0
         && stakes_match_winner (&shell_position (shell)->stakes) == NO_SIDE
         && match_games_finished (&shell->match) != shell->session_games;
}

static void
start_game (Shell *shell)
{
  match_start_game (&shell->match);
  if (!shell->settings.record_games)
    match_forget_earlier_games (&shell->match);
  rollout_forget_marks (shell, shell->match.game);
}

static void
after_decision (Shell *shell)
{
  if (shell_position (shell)->state != GAME_PLAYING)
    {
      announce_result (shell);
      if (starts_next_game (shell))
        start_game (shell);
    }
  else if (shell->open_files == 0)
    show_board_or_hold_it (shell);
}

static bool
takes_a_checker_off_with_each_die (const Play *play)
{
  for (int i = 0; i < play->length; i++)
    if (play->steps[i].to != OFF)
      return false;
  return true;
}

/* The play that is made for a person, if there is one. */
static bool
find_automatic_play (const Shell *shell, Play *play)
{
  const Position *position = shell_position (shell);
  const Automatic *automatic = &shell->settings.automatic;
  g_autofree PlayList *legal = g_new (PlayList, 1);

  movegen_list (&position->board, position->dice, legal);
  *play = legal->count ? legal->plays[0] : (Play){ 0 };
  if (legal->count == 0 || (legal->count == 1 && automatic->move))
    return true;
  if (!automatic->bearoff || board_has_contact (&position->board))
    return false;
  for (int i = 0; i < legal->count; i++)
    if (takes_a_checker_off_with_each_die (&legal->plays[i]))
      {
        *play = legal->plays[i];
        return true;
      }
  return false;
}

static bool
rolls_automatically (const Shell *shell)
{
  const Position *position = shell_position (shell);

  return is_before_roll (shell) && shell->settings.automatic.roll
         && (stakes_double_breaks (&position->stakes, position->turn) != RULE_NONE
             || stakes_cube_is_dead (&position->stakes, position->turn));
}

static gboolean
let_program_act (Shell *shell, GError **error)
{
  bool rolls = is_before_opening (shell);

  if (!rolls && !act_for_program (shell, &rolls, error))
    return FALSE;
  if (rolls)
    roll_or_ask (shell);
  else
    after_decision (shell);
  return TRUE;
}

static gboolean
run_until_input (Shell *shell, GError **error)
{
  const Position *position = shell_position (shell);

  while (position->state == GAME_PLAYING && !shell->wants_dice)
    {
      bool has_roll = position->dice.high && !position->resignation;
      Play play;

      if (!interrupt_check (error) || !require_opening_roll (shell, error))
        return FALSE;
      if (shell->open_files > 0 && !has_roll && !is_before_opening (shell))
        break;
      if (!is_persons_turn (shell))
        {
          if (!let_program_act (shell, error))
            return FALSE;
        }
      else if (is_before_opening (shell) || rolls_automatically (shell))
        roll_or_ask (shell);
      else if (!has_roll || !find_automatic_play (shell, &play))
        break;
      else if (act_play (shell, &play, false, error))
        after_decision (shell);
      else
        return FALSE;
    }
  return TRUE;
}

gboolean
flow_new_game (Shell *shell, GError **error)
{
  start_game (shell);
  return run_until_input (shell, error);
}

gboolean
flow_carry_on (Shell *shell, GError **error)
{
  after_decision (shell);
  return run_until_input (shell, error);
}

gboolean
flow_roll (Shell *shell, GError **error)
{
  roll_or_ask (shell);
  shell->asked_to_roll = shell->wants_dice;
  return run_until_input (shell, error);
}

gboolean
flow_prompt_computer (Shell *shell, GError **error)
{
  if (!let_program_act (shell, error) || !run_until_input (shell, error))
    return FALSE;
  if (shell->open_files > 0 && shell_position (shell)->state == GAME_PLAYING)
    show_board_or_hold_it (shell);
  return TRUE;
}

static gboolean
play_out (Shell *shell, GError **error)
{
  const SearchPair quick = search_pair_for_plies (0);

  while (shell_position (shell)->state == GAME_PLAYING)
    {
      bool rolls = is_before_opening (shell);

      if (rolls ? !require_opening_roll (shell, error)
                : !act_as_computer (shell, &quick, &rolls, error))
        return FALSE;
      if (rolls)
        throw_dice (shell);
    }
  return TRUE;
}

gboolean
flow_finish_game (Shell *shell, GError **error)
{
  bool silent = shell->silent;

  shell->silent = true;
  gboolean finished = play_out (shell, error);
  shell->silent = silent;
  return finished && flow_carry_on (shell, error);
}

bool
flow_takes_dice (const Shell *shell, const char *line)
{
  const Position *position = shell_position (shell);
  Dice dice;

  if (!shell->dice.manual || !g_ascii_isdigit (*line) || strpbrk (line, ":/")
      || strlen (line) >= POSITION_ID_LENGTH)
    return false;
  /* With a roll on the board "4 2" is a play, but "42" can only be meant to correct the roll. */
  return is_before_roll (shell)
         || (strlen (line) == 2 && notation_parse_dice (line, &dice, NULL)
             && position->state == GAME_PLAYING && position->dice.high && !position->resignation
             && !match_has_future (&shell->match));
}

/* A program that says `roll` goes on to make the play itself, as it must in GNU Backgammon. */
static gboolean
make_forced_play (Shell *shell, GError **error)
{
  Position before = *shell_position (shell);
  Play play;

  if (shell->asked_to_roll || !before.dice.high || !shell_is_human (shell, 0)
      || !shell_is_human (shell, 1) || !position_only_play (&before, &play))
    return TRUE;
  if (!act_play (shell, &play, false, error))
    return FALSE;
  after_decision (shell);
  shell->forced = (ForcedPlay){ before, *shell_position (shell) };
  return TRUE;
}

gboolean
flow_enter_dice (Shell *shell, const char *typed, GError **error)
{
  Dice dice;

  if (!notation_parse_dice (typed, &dice, NULL))
    return objection (error, "You must enter two numbers between 1 and 6.");
  if (!require_editable (shell, "enter dice", error))
    return FALSE;

  /* The order matters on the opening roll, where the first die is player 0's. */
  int first = dice_first_typed (typed);
  use_dice (shell, first, dice.high + dice.low - first);

  gboolean done = make_forced_play (shell, error);
  shell->asked_to_roll = false;
  return done && run_until_input (shell, error);
}
