/* What is neither a roll nor a cube action: resignations, set-ups, unreadable text, and whatever
   follows a game's end. */
#include "record/trail.h"
#include "record/walk.h"

enum
{
  QUOTED_CHARACTERS = 40,
};

Position
walk_position (const Walk *walk)
{
  Position position = walk->in.now;

  if (walk->in.resigner == NO_SIDE || position.state != GAME_PLAYING)
    return position;
  if (position.turn != walk->in.resigner)
    position_set_turn (&position, walk->in.resigner);
  position.resignation = MAX (walk->in.resignation, 1);
  return position;
}

void
walk_resignation (Walk *walk, guint index)
{
  const Action *action = walk_action (walk, index);
  Turn *turn = walk_turn (walk, index);

  if (action->kind == ACTION_RESIGN)
    {
      walk->in.resigner = action->side;
      walk->in.resignation = CLAMP (action->value, 0, 3);
      return;
    }
  turn->before = walk_position (walk);
  if (walk->in.resigner == NO_SIDE)
    turn->status = TURN_IGNORED;
  else if (action->kind == ACTION_ACCEPT)
    walk->in.now.state = GAME_RESIGNED;
  else
    walk->in.resigner = NO_SIDE;
}

void
walk_setup (Walk *walk, guint index)
{
  const Action *action = walk_action (walk, index);
  Turn *turn = walk_turn (walk, index);
  Position *now = &walk->in.now;

  if (action->side != NO_SIDE || action->board)
    {
      walk_face (walk, MAX (action->side, 0));
      now->dice = (Dice){ 0 };
      now->doubled = false;
      walk->in.turn_known = action->side != NO_SIDE;
      walk->in.set_up = true;
    }
  if (action->value > 0)
    {
      now->stakes.cube = MIN (action->value, MAX_CUBE);
      now->stakes.cube_owner = action->cube_owner;
    }
  if (action->board)
    {
      now->board = *action->board;
      now->state = board_result (&now->board) != 0 ? GAME_OVER : GAME_PLAYING;
      walk->in.cube_doubtful |= walk->in.trust == BOARD_AND_CUBE_LOST;
      walk->in.trust = BOARD_SOUND;
      turn->status = TURN_LEGAL;
    }
  turn->after = now->board;
  turn->has_after = walk->in.trust < BOARD_LOST;
}

void
walk_unreadable (Walk *walk, guint index)
{
  const Action *action = walk_action (walk, index);
  g_autofree char *text = record_quote (walk->record, action->source);
  bool stray = action->side == NO_SIDE;
  bool long_text = g_utf8_strlen (text, -1) > QUOTED_CHARACTERS;

  if (long_text)
    *g_utf8_offset_to_pointer (text, QUOTED_CHARACTERS) = '\0';
  if (stray)
    walk_turn (walk, index)->status = TURN_IGNORED;
  /* While a double is on offer or was passed, the turn tells whose it is. */
  else if (!walk->in.now.doubled && walk->in.now.state != GAME_PASSED)
    {
      walk_face (walk, action->side);
      walk_turn (walk, index)->before = walk->in.now;
    }
  /* What is left of a damaged row may be several cells. */
  if (walk->in.trust == BOARD_AND_CUBE_LOST && index > 0
      && walk_action (walk, index - 1)->source.line == action->source.line)
    return;
  walk_report (walk, index, stray ? SEVERITY_WARNING : SEVERITY_ERROR, rule_name (RULE_SYNTAX),
               "\"%s%s\" %s", text, long_text ? "..." : "",
               stray ? "is no part of the game, and is passed over"
               : trail_may_be_cut (walk->record, walk->in.game, index)
                   ? "cannot be understood (the file stops here, and may have been cut off)"
                   : "cannot be understood");
  if (!stray)
    walk->in.trust = BOARD_AND_CUBE_LOST;
}

static bool
comes_after_end (const Walk *walk, const Action *action)
{
  int result_line = walk->in.game->result.source.line;

  if (action->kind == ACTION_SETUP || action->kind == ACTION_UNREADABLE)
    return false;
  return walk->in.now.state != GAME_PLAYING
         || (action->source.row && result_line && action->source.line > result_line);
}

void
walk_after_end (Walk *walk, guint index)
{
  const Action *action = walk_action (walk, index);
  const Game *game = walk->in.game;
  Turn *turn = walk_turn (walk, index);

  if (action->kind == ACTION_RESIGN || action->kind == ACTION_ACCEPT)
    turn->status = TURN_IGNORED;
  else if (trail_is_phantom (game, index)
           || (trail_is_bare_roll (action) && trail_is_last_turn (game, index)))
    {
      turn->status = TURN_IGNORED;
      if (!walk->in.end_reported)
        walk_report (walk, index, SEVERITY_WARNING, rule_name (RULE_AFTER_END), "%s",
                     action->steps.length ? "the last play is written again in the other column"
                                          : "a roll is recorded after the game has ended");
    }
  else
    {
      turn->status = TURN_LOST;
      if (!walk->in.end_reported
          && (walk->in.trust == BOARD_SOUND || walk->in.now.state != GAME_OVER))
        walk_report (walk, index, SEVERITY_ERROR, rule_name (RULE_AFTER_END),
                     "play goes on after the game has ended");
      walk->in.end_reported = true;
      /* If the end itself is the mistake, the result is that of the play that follows. */
      walk->in.cube_doubtful = true;
    }
}

/* A phantom may also follow a last play that was answered by a resignation. */
static bool
is_illegal_phantom (const Walk *walk, guint index)
{
  const Position *now = &walk->in.now;
  const Action *action = walk_action (walk, index);

  if (!trail_is_phantom (walk->in.game, index) || walk->in.trust >= BOARD_LOST)
    return false;
  return action->side != now->turn
         || trail_verdict (walk->in.game, index, &now->board).rule != RULE_NONE;
}

bool
walk_has_ended (const Walk *walk, guint index)
{
  return comes_after_end (walk, walk_action (walk, index)) || is_illegal_phantom (walk, index);
}
