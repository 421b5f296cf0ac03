#include "shell/play/act.h"

#include "base/text.h"
#include "rules/stakes.h"
#include "shell/console.h"

const char *
result_name (int result)
{
  static const char *const names[] = { "single game", "gammon", "backgammon" };

  return names[CLAMP (result, 1, 3) - 1];
}

/* Programs parse these lines, so their wording is GNU Backgammon's. */
G_GNUC_PRINTF (3, 4)
static void
announce (const Shell *shell, int side, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *deed = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (shell->settings.display)
    console_say (shell, "%s %s.", shell_player_name (shell, side), deed);
}

void
act_roll (Shell *shell, Dice dice)
{
  Position rolled = *shell_position (shell);

  rolled.dice = dice;
  match_place (&shell->match, &rolled);
}

bool
act_spares_boards (const Shell *shell)
{
  return shell->few_boards && (shell_is_human (shell, 0) || shell_is_human (shell, 1));
}

gboolean
act_play (Shell *shell, const Play *play, bool typed, GError **error)
{
  int side = shell_position (shell)->turn;
  Dice dice = shell_position (shell)->dice;
  g_autofree char *roll = g_strdup_printf (" with %d%d", dice.high, dice.low);
  const char *with = act_spares_boards (shell) ? roll : "";

  if (!match_act (&shell->match, action_of_play (side, dice, play), error))
    return FALSE;
  if (play->length == 0)
    announce (shell, side, "cannot move%s", with);
  else if (!typed)
    announce (shell, side, "moves %s%s", notation_write (play).text, with);
  return TRUE;
}

static gboolean
record_cube_action (Shell *shell, ActionKind kind, GError **error)
{
  return match_act (&shell->match, (Action){ .kind = kind, .side = match_decider (&shell->match) },
                    error);
}

gboolean
act_double (Shell *shell, GError **error)
{
  if (!record_cube_action (shell, ACTION_DOUBLE, error))
    return FALSE;
  announce (shell, shell_position (shell)->turn, "doubles");
  return TRUE;
}

gboolean
act_take (Shell *shell, GError **error)
{
  int side = match_decider (&shell->match);

  /* In a record, a beaver stands by itself. */
  if (shell->match.beaver_answerer != NO_SIDE)
    shell->match.beaver_answerer = NO_SIDE;
  else if (!record_cube_action (shell, ACTION_TAKE, error))
    return FALSE;
  announce (shell, side, "accepts the cube at %d", shell_position (shell)->stakes.cube);
  return TRUE;
}

gboolean
act_pass (Shell *shell, GError **error)
{
  int side = match_decider (&shell->match);

  if (!record_cube_action (shell, ACTION_PASS, error))
    return FALSE;
  announce (shell, side, "refuses the cube and gives up %d point%s", shell->match.points,
            text_plural (shell->match.points));
  return TRUE;
}

bool
act_may_beaver (const Shell *shell)
{
  const Match *match = &shell->match;
  guint made = 0;

  while (made < match->action
         && game_action (match_game (match), match->action - 1 - made)->kind == ACTION_BEAVER)
    made++;
  return stakes_may_beaver (&match->position.stakes) && (int) made < shell->settings.beavers;
}

gboolean
act_beaver (Shell *shell, GError **error)
{
  int side = match_decider (&shell->match);

  if (!record_cube_action (shell, ACTION_BEAVER, error))
    return FALSE;
  announce (shell, side, "accepts and immediately redoubles to %d",
            shell_position (shell)->stakes.cube);
  return TRUE;
}

void
act_resign (Shell *shell, int side, int result)
{
  match_offer_resignation (&shell->match, side, result);
  announce (shell, side, "offers to resign a %s", result_name (result));
}

void
act_accept (Shell *shell)
{
  announce (shell, match_decider (&shell->match), "accepts and wins a %s",
            result_name (shell_position (shell)->resignation));
  match_accept_resignation (&shell->match);
}

void
act_reject (Shell *shell)
{
  Match *match = &shell->match;

  announce (shell, match_decider (match), "declines the %s",
            result_name (match->position.resignation));
  match_decline_resignation (match);
}

static gboolean
carry_out (Shell *shell, const Deed *deed, bool *rolls, GError **error)
{
  *rolls = deed->kind == DEED_ROLL;
  switch (deed->kind)
    {
    case DEED_DOUBLE:
      return act_double (shell, error);
    case DEED_PLAY:
      return act_play (shell, &deed->play, false, error);
    case DEED_TAKE:
      return act_take (shell, error);
    case DEED_PASS:
      return act_pass (shell, error);
    case DEED_BEAVER:
      return act_may_beaver (shell) ? act_beaver (shell, error) : act_take (shell, error);
    case DEED_ACCEPT:
      act_accept (shell);
      return TRUE;
    case DEED_REJECT:
      act_reject (shell);
      return TRUE;
    default:
      return TRUE;
    }
}

gboolean
act_as_computer (Shell *shell, const SearchPair *search, bool *rolls, GError **error)
{
  Deed deed = { .kind = DEED_TAKE };

  /* A beaver is always taken. */
  if (shell->match.beaver_answerer == NO_SIDE
      && (!shell_analyser (shell, error)
          || !analyser_decide (shell->analyser, shell_position (shell), search, &deed, error)))
    return FALSE;
  return carry_out (shell, &deed, rolls, error);
}

/* What tabla can resign without giving anything up, or 0. With contact, a game is never that sure.
 */
static int
result_to_resign (Analyser *analyser, Position position)
{
  const float no_chance = 0.00005F, no_loss = 0.0005F;
  const SearchPair glance = search_pair_for_plies (0), look = search_pair_for_plies (2);
  CubeValuation cube;

  if (board_has_contact (&position.board)
      || !analyser_cube (analyser, &position, &glance, &cube, NULL)
      || cube.value.chances.win > no_chance)
    return 0;
  for (position.resignation = 1; position.resignation <= 3; position.resignation++)
    {
      g_autoptr (Advice) advice = analyser_hint (analyser, &position, &look, NULL);

      if (advice && ABS (advice->resignation.accept - advice->resignation.play_on) < no_loss)
        return position.resignation;
    }
  return 0;
}

static bool
resigns (Shell *shell)
{
  const Position *position = shell_position (shell);

  if (!shell->settings.automatic.resign || position->dice.high || position->doubled
      || position->resignation || shell->match.beaver_answerer != NO_SIDE
      || shell->match.plays_on[position->turn] || !shell_analyser (shell, NULL))
    return false;

  int result = result_to_resign (shell->analyser, *position);
  if (result)
    act_resign (shell, position->turn, result);
  return result > 0;
}

gboolean
act_for_program (Shell *shell, bool *rolls, GError **error)
{
  int side = match_decider (&shell->match);
  const char *const names[2] = { shell_player_name (shell, 0), shell_player_name (shell, 1) };
  SearchPair search;
  Deed deed;

  *rolls = false;
  if (!shell->externals[side] && resigns (shell))
    return TRUE;
  if (!shell->externals[side] || shell->match.beaver_answerer != NO_SIDE)
    return search_options_pair (&shell->settings.players[side].search, &search, error)
           && act_as_computer (shell, &search, rolls, error);
  return external_player_decide (shell->externals[side], shell_position (shell), names, &deed,
                                 error)
         && carry_out (shell, &deed, rolls, error);
}
