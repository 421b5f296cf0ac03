#include "record/replay.h"

#include "record/walk.h"

enum
{
  MAX_SEARCHES = 50,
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
    if (!record_game (record, g)->has_rules && game_has (record_game (record, g), ACTION_BEAVER))
      return true;
  return false;
}

void
walk_take_rules (const Walk *walk, guint game, Stakes *stakes)
{
  const Record *record = walk->record;
  const RecordRules *rules = game < record->games->len
                                 ? record_game_rules (record, record_game (record, game))
                                 : &record->rules;
  bool money = stakes->match_length == 0;

  stakes->no_cube = rules->no_cube;
  stakes->no_crawford_rule = !money && rules->crawford == STATED_OFF;
  stakes->jacoby
      = money && (rules->jacoby == UNSTATED ? walk->supposes_jacoby : rules->jacoby == STATED_ON);
  stakes->beavers
      = money
        && (rules->beavers == STATED_ON
            || (rules == &record->rules ? walk->has_beaver
                                        : game_has (record_game (record, game), ACTION_BEAVER)));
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
      if (walk_has_ended (walk, i))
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
  replayed.last = walk_position (walk);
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
  Walk walk = { .record = record,
                .replay = replay,
                .supposes_jacoby = jacoby,
                .has_beaver = has_beaver (record),
                .searches_left = MAX_SEARCHES };

  *replay = (Replay){
    .games = g_array_sized_new (FALSE, FALSE, sizeof (ReplayedGame), record->games->len),
    .findings = g_array_new (FALSE, FALSE, sizeof (Finding)),
    .match_winner = NO_SIDE,
    .next = stakes_new (record->rules.match_length),
  };
  replay->next.cube_limit = record->rules.cube_limit;
  walk_take_rules (&walk, 0, &replay->next);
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

int
replay_points_to_write (const Replay *replay, const Record *record, guint game)
{
  const ReplayedGame *replayed = replay_game (replay, game);
  int stated = record_game (record, game)->result.points;

  /* A wrong result stays wrong. */
  if (replay->errors > 0 && stated > 0)
    return stated;
  if (replayed->stakes.match_length > 0)
    return replayed->points;
  /* In money play the next score alone may show automatic doubles. */
  if (replayed->ending == ENDING_PASSED)
    return MIN (replayed->points, replayed->last.stakes.cube);
  return stated > 0 ? MIN (replayed->points, stated) : replayed->points;
}
