/* Doubles and their answers. */
#include "record/walk.h"

/* In money play, a first double to more than 2 is right after automatic doubles, which records do
   not show. The result tells whether it was so. */
static bool
shows_automatic_doubles (const Walk *walk, guint index)
{
  const Stakes *stakes = &walk->in.now.stakes;
  const Game *game = walk->in.game;
  int value = walk_action (walk, index)->value;
  int points = game->result.points;

  if (stakes->match_length > 0 || stakes->cube_owner != CUBE_CENTRED || value <= 2 * stakes->cube
      || value > MAX_CUBE || (value & (value - 1)) || points == 0)
    return false;
  if (index + 1 < game->actions->len && walk_action (walk, index + 1)->kind == ACTION_PASS)
    return points == value / 2;
  return points % value == 0;
}

static void
check_value (Walk *walk, guint index, const char *verb, int cube)
{
  const Action *action = walk_action (walk, index);
  int limit = walk->record->rules.cube_limit;

  if (walk_cube_unknown (walk) || walk_turn (walk, index)->status == TURN_ILLEGAL)
    return;
  if (action->value && action->value != 2 * cube)
    {
      walk_report (walk, index, SEVERITY_ERROR, rule_name (RULE_CUBE_VALUE),
                   "%s to %d, but twice the cube's %d is %d", verb, action->value, cube, 2 * cube);
      walk->in.cube_doubtful = true;
    }
  else if (limit > 0 && 2 * cube > limit)
    walk_report (walk, index, SEVERITY_WARNING, rule_name (RULE_CUBE_VALUE),
                 "%s to %d, although the record limits the cube to %d", verb, 2 * cube, limit);
}

static void
check_right_to_double (Walk *walk, guint index)
{
  const Position *now = &walk->in.now;
  Rule broken = stakes_double_breaks (&now->stakes, now->turn);

  if (broken == RULE_CRAWFORD && !walk->in.crawford_reported)
    {
      walk_report (walk, index, SEVERITY_ERROR, rule_name (broken),
                   "doubles in the Crawford game, at %d-%d in a match to %d", now->stakes.score[0],
                   now->stakes.score[1], now->stakes.match_length);
      walk->in.crawford_reported = true;
    }
  else if (broken == RULE_CUBE_OWNER && !walk_cube_unknown (walk))
    walk_report (walk, index, SEVERITY_ERROR, rule_name (broken), "doubles, but %s owns the cube",
                 walk_name (walk, !now->turn));
  else if (now->dice.high)
    walk_report (walk, index, SEVERITY_ERROR, rule_name (RULE_CUBE_OWNER),
                 "doubles after rolling the dice");
  else if (!walk->in.turn_known && !walk->in.set_up && walk->in.trust == BOARD_SOUND)
    walk_report (walk, index, SEVERITY_ERROR, rule_name (RULE_CUBE_OWNER),
                 "doubles before the opening roll");
  else if (now->stakes.no_cube)
    walk_report (walk, index, SEVERITY_WARNING, rule_name (RULE_CUBE_VALUE),
                 "doubles, although the record says that the cube is not in use");
  else if (stakes_cube_is_dead (&now->stakes, now->turn) && stakes_match_winner (&now->stakes) < 0
           && !walk_cube_unknown (walk) && !walk->in.score_doubtful)
    walk_report (walk, index, SEVERITY_WARNING, RULE_NAME_DEAD_CUBE,
                 "doubles, although a win with the cube at %d would already win the match",
                 now->stakes.cube);
}

void
walk_double (Walk *walk, guint index)
{
  Position *now = &walk->in.now;
  Turn *turn = walk_turn (walk, index);

  walk_claim_turn (walk, index);
  if (shows_automatic_doubles (walk, index))
    {
      now->stakes.cube = walk_action (walk, index)->value / 2;
      walk->automatic_doubles_seen = true;
      walk_report (walk, index, SEVERITY_WARNING, rule_name (RULE_CUBE_VALUE),
                   "the first double is to %d, which is right only after automatic doubles",
                   2 * now->stakes.cube);
    }
  turn->before = *now;
  if (turn->status != TURN_ILLEGAL)
    check_right_to_double (walk, index);
  check_value (walk, index, "doubles", now->stakes.cube);
  now->doubled = true;
}

static void
accept_double (Walk *walk)
{
  stakes_take (&walk->in.now.stakes, !walk->in.now.turn);
  walk->in.now.doubled = false;
}

void
walk_close_double (Walk *walk, guint index)
{
  int side = walk_action (walk, index)->side;

  if (walk->in.trust != BOARD_AND_CUBE_LOST)
    walk_report (walk, index, SEVERITY_ERROR, rule_name (RULE_CUBE_RESPONSE),
                 "%s has neither taken nor passed the double",
                 walk_name (walk, !walk->in.now.turn));
  accept_double (walk);
  /* Perhaps it is the double that does not belong, and it stands in the place of a play. */
  walk->in.cube_doubtful = true;
  if (side != walk->in.now.turn)
    walk_suspect_missing_turn (walk, index);
  walk_face (walk, side);
}

static void
beaver (Walk *walk, guint index)
{
  Stakes *stakes = &walk->in.now.stakes;

  if (stakes->match_length > 0)
    {
      if (!walk_cube_unknown (walk))
        walk_report (walk, index, SEVERITY_ERROR, rule_name (RULE_CUBE_VALUE),
                     "beavers in a match, but beavers are for money play");
      walk->in.cube_doubtful = true;
    }
  else if (record_game_rules (walk->record, walk->in.game)->beavers == STATED_OFF)
    walk_report (walk, index, SEVERITY_WARNING, rule_name (RULE_CUBE_VALUE),
                 "beavers, although the record says that beavers are not allowed");
  check_value (walk, index, "beavers", stakes->cube);
  stakes_raise (stakes);
  walk->in.beaverer = walk_action (walk, index)->side;
}

static void
answer_double (Walk *walk, guint index)
{
  const Action *action = walk_action (walk, index);

  if (action->side == walk->in.now.turn && walk->in.trust != BOARD_AND_CUBE_LOST)
    walk_report (walk, index, SEVERITY_ERROR, rule_name (RULE_CUBE_RESPONSE),
                 "answers the double, but that is for %s to do", walk_name (walk, !action->side));
  if (action->kind == ACTION_PASS)
    {
      walk->in.now.state = GAME_PASSED;
      walk->in.now.doubled = false;
      return;
    }
  accept_double (walk);
  if (action->kind == ACTION_BEAVER)
    beaver (walk, index);
}

/* Most likely the double is what is missing, so the game goes on as if it were there. */
static void
answer_nothing (Walk *walk, guint index)
{
  const Action *action = walk_action (walk, index);
  const char *verb = action->kind == ACTION_TAKE ? "takes" : "beavers";

  if (action->kind == ACTION_PASS)
    verb = "passes";
  if (!walk_cube_unknown (walk))
    walk_report (walk, index, SEVERITY_ERROR, rule_name (RULE_CUBE_RESPONSE), "%s, but %s", verb,
                 walk->in.beaverer == NO_SIDE ? "no double is on offer"
                                              : "a beaver has already taken the double");
  walk->in.cube_doubtful = true;
  if (action->kind != ACTION_PASS && walk->in.now.turn != action->side)
    accept_double (walk);
  else
    walk_suspect_missing_turn (walk, index);
  if (walk->in.now.turn == action->side)
    {
      walk->in.turn_known = false;
      walk->in.set_up = true;
    }
}

void
walk_answer (Walk *walk, guint index)
{
  const Action *action = walk_action (walk, index);
  bool after_beaver = walk->in.beaverer != NO_SIDE;

  if (walk->in.now.doubled)
    answer_double (walk, index);
  else if (after_beaver && action->kind == ACTION_TAKE)
    {
      walk_turn (walk, index)->status = TURN_IGNORED;
      walk->in.beaverer = NO_SIDE;
    }
  else if (after_beaver && action->kind == ACTION_BEAVER && action->side != walk->in.beaverer)
    beaver (walk, index);
  else
    answer_nothing (walk, index);
}
