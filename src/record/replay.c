#include "record/replay.h"

#include "record/trail.h"
#include "record/walk.h"

enum
{
  MAX_SEARCHES = 50,
  QUOTED_CHARACTERS = 40,
};

static void
clear_game (gpointer game)
{
  g_array_unref (((ReplayedGame *) game)->turns);
}

static void
clear_finding (gpointer finding)
{
  g_free (((Finding *) finding)->message);
}

static bool
has_beaver (const Record *record)
{
  for (guint g = 0; g < record->games->len; g++)
    if (game_has (record_game (record, g), ACTION_BEAVER))
      return true;
  return false;
}

static Stakes
first_stakes (const Record *record, bool jacoby)
{
  const RecordRules *rules = &record->rules;
  Stakes stakes = stakes_new (rules->match_length);

  stakes.cube_limit = rules->cube_limit;
  stakes.no_cube = rules->no_cube;
  stakes.no_crawford_rule = rules->match_length > 0 && rules->crawford == STATED_OFF;
  stakes.jacoby = rules->match_length == 0 && jacoby;
  stakes.beavers = rules->match_length == 0 && (rules->beavers == STATED_ON || has_beaver (record));
  return stakes;
}

/* The position as the side that answers a resignation sees it. */
static Position
with_offer (const Walk *walk)
{
  Position position = walk->in.now;

  if (walk->in.resigner == NO_SIDE || position.state != GAME_PLAYING)
    return position;
  if (position.turn != walk->in.resigner)
    {
      position.board = board_swapped (&position.board);
      position.turn = walk->in.resigner;
      position.dice = (Dice){ 0 };
      position.doubled = false;
    }
  position.resignation = MAX (walk->in.resignation, 1);
  return position;
}

static void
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
  turn->before = with_offer (walk);
  if (walk->in.resigner == NO_SIDE)
    turn->status = TURN_IGNORED;
  else if (action->kind == ACTION_ACCEPT)
    walk->in.now.state = GAME_RESIGNED;
  else
    walk->in.resigner = NO_SIDE;
}

static void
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

static void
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
  else if (!walk->in.now.doubled)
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
               stray ? "is no part of the game, and is passed over" : "cannot be understood");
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

static void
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
         || trail_judge (walk->in.game, index, &now->board).rule != RULE_NONE;
}

static void
walk_turn_action (Walk *walk, guint index)
{
  walk->in.resigner = NO_SIDE;
  walk->in.beaverer = NO_SIDE;
  if (walk->in.now.doubled)
    walk_close_double (walk, index);
  if (walk_action (walk, index)->kind == ACTION_DOUBLE)
    walk_double (walk, index);
  else
    walk_play (walk, index);
}

static void
dispatch (Walk *walk, guint index)
{
  switch (walk_action (walk, index)->kind)
    {
    case ACTION_PLAY:
    case ACTION_ROLL:
    case ACTION_DOUBLE:
      walk_turn_action (walk, index);
      break;
    case ACTION_TAKE:
    case ACTION_PASS:
    case ACTION_BEAVER:
      walk_answer (walk, index);
      break;
    case ACTION_RESIGN:
    case ACTION_ACCEPT:
    case ACTION_REJECT:
      walk_resignation (walk, index);
      break;
    case ACTION_SETUP:
      walk_setup (walk, index);
      break;
    case ACTION_UNREADABLE:
      walk_unreadable (walk, index);
      break;
    }
}

/* The row that ACTION has, or would have, in a text match. CELLS counts those filled or skipped. */
static int
move_number (const Action *action, int *cells)
{
  bool fills_cell = action->kind <= ACTION_BEAVER;

  if (action->source.row)
    *cells = 2 * (action->source.row - 1) + MAX (action->side, 0);
  else if (*cells % 2 != action->side && action->side != NO_SIDE && fills_cell)
    ++*cells;

  int move = *cells / 2 + 1;

  *cells += fills_cell;
  return move;
}

static void
walk_actions (Walk *walk)
{
  int cells = 0;

  for (guint i = 0; i < walk->in.game->actions->len; i++)
    {
      const Action *action = walk_action (walk, i);
      Turn turn = { .status = walk->in.trust < BOARD_LOST ? TURN_LEGAL : TURN_LOST,
                    .kind = action->kind,
                    .side = action->side,
                    .move = move_number (action, &cells),
                    .before = walk->in.now };

      g_array_append_val (walk->in.replayed->turns, turn);
      if (comes_after_end (walk, action) || is_illegal_phantom (walk, i))
        walk_after_end (walk, i);
      else
        dispatch (walk, i);
    }
}

static void
forbid_turns (ReplayedGame *replayed)
{
  for (guint i = 0; i < replayed->turns->len; i++)
    if (g_array_index (replayed->turns, Turn, i).status == TURN_LEGAL)
      g_array_index (replayed->turns, Turn, i).status = TURN_ILLEGAL;
}

static void
walk_game (Walk *walk, guint index)
{
  const Game *game = record_game (walk->record, index);
  ReplayedGame replayed = {
    .turns = g_array_sized_new (FALSE, FALSE, sizeof (Turn), game->actions->len),
    .winner = NO_SIDE,
  };

  walk->in = (GameWalk){
    .index = index,
    .game = game,
    .replayed = &replayed,
    .now = { .board = walk->record->rules.nackgammon ? board_nackgammon () : board_start (),
             .state = GAME_PLAYING },
    .false_dancer = NO_SIDE,
    .beaverer = NO_SIDE,
    .resigner = NO_SIDE,
  };
  walk_start_score (walk);
  walk_actions (walk);
  walk_settle_result (walk);
  replayed.last = with_offer (walk);
  if (stakes_match_winner (&replayed.stakes) != NO_SIDE)
    forbid_turns (&replayed);
  g_array_append_val (walk->replay->games, replayed);
  walk->in.replayed = NULL;
}

/* Only rows below a result are out of order. */
static int
compare_findings (gconstpointer first, gconstpointer second)
{
  const Finding *a = first;
  const Finding *b = second;

  return a->game != b->game ? a->game - b->game : a->source.line - b->source.line;
}

static Replay *
replay_with (const Record *record, bool jacoby)
{
  Replay *replay = g_new (Replay, 1);
  Walk walk = { .record = record, .replay = replay, .searches_left = MAX_SEARCHES };

  *replay = (Replay){
    .games = g_array_sized_new (FALSE, FALSE, sizeof (ReplayedGame), record->games->len),
    .findings = g_array_new (FALSE, FALSE, sizeof (Finding)),
    .match_winner = NO_SIDE,
    .next = first_stakes (record, jacoby),
  };
  g_array_set_clear_func (replay->games, clear_game);
  g_array_set_clear_func (replay->findings, clear_finding);
  for (guint i = 0; i < record->games->len; i++)
    walk_game (&walk, i);
  g_array_sort (replay->findings, compare_findings);
  replay->score[0] = replay->next.score[0];
  replay->score[1] = replay->next.score[1];
  return replay;
}

Replay *
replay_new (const Record *record)
{
  const RecordRules *rules = &record->rules;
  g_autoptr (Replay) replay = replay_with (record, rules->jacoby == STATED_ON);

  if (rules->match_length == 0 && rules->jacoby == UNSTATED && replay->errors > 0)
    {
      g_autoptr (Replay) with_jacoby = replay_with (record, true);

      if (with_jacoby->errors < replay->errors)
        return g_steal_pointer (&with_jacoby);
    }
  return g_steal_pointer (&replay);
}

void
replay_free (Replay *replay)
{
  if (!replay)
    return;
  g_array_unref (replay->games);
  g_array_unref (replay->findings);
  g_free (replay);
}
