#include "record/match/mend.h"

#include "base/error.h"
#include "record/match/cursor.h"
#include "record/trail.h"
#include "rules/stakes.h"

/* What a game's actions alone amount to. */
typedef struct
{
  int winner;
  int points;
  bool resigned;
  bool faulty;
  int cube;
} GameOutcome;

static GameOutcome
outcome_of (const Match *match)
{
  g_autoptr (Replay) replay = match_try (match, match_game (match)->actions->len, NULL);
  const ReplayedGame *game = replay_game (replay, 0);

  return (GameOutcome){ game->winner, game->points, game->ending == ENDING_RESIGNED,
                        replay->errors > 0, game->last.stakes.cube };
}

gboolean
match_position_after (const Match *match, guint count, Position *position, GError **error)
{
  /* This changes nothing, but its turn tells whether the board is known. */
  const Action probe = { .kind = ACTION_SETUP, .side = NO_SIDE };
  g_autoptr (Replay) replay = match_try (match, count, &probe);
  const Turn *turn = replay_turn (replay, 0, count);

  *position = turn->before;
  position->dice = (Dice){ 0, 0 };
  if (turn->status == TURN_LOST)
    return error_set (error, TABLA_ERROR_INVALID, POSITION_HIDDEN);
  return position->state == GAME_PLAYING
         || error_set (error, TABLA_ERROR_INVALID, "the game is over by then");
}

bool
action_settle_illegal (Action *action, const Board *board)
{
  Verdict verdict = verdict_of (board, action->dice, &action->steps);

  g_clear_pointer (&action->board, g_free);
  action->marked_illegal = verdict.rule != RULE_NONE;
  if (action->marked_illegal && verdict.after_is_possible)
    action_set_board (action, &verdict.after);
  return !action->marked_illegal || verdict.after_is_possible;
}

/* From FIRST on, plays say only which checker went where, so that they fit another board. */
static void
loosen_plays (Game *game, const ReplayedGame *replayed, guint first)
{
  for (guint i = first; i < game->actions->len; i++)
    {
      Action *action = game_action (game, i);
      const Turn *turn = &g_array_index (replayed->turns, Turn, i);

      if (action->kind != ACTION_PLAY)
        continue;
      if (turn->status == TURN_LEGAL && turn->kind == ACTION_PLAY)
        action->steps = notation_joined (&turn->play);
      else if (turn->status == TURN_ILLEGAL)
        action->steps = trail_steps (action, &turn->before.board);
      else if (action->steps.length == 0)
        continue;
      g_clear_pointer (&action->board, g_free);
    }
}

static void
settle_illegal_plays (const Match *match, guint first)
{
  const Game *game = match_game (match);

  for (guint i = first; i < game->actions->len; i++)
    {
      Action *action = game_action (game, i);
      Position position;

      if (!action->marked_illegal || action->board
          || !match_position_after (match, i, &position, NULL))
        continue;
      if (i > 0)
        position_set_turn (&position, action->side);
      action_settle_illegal (action, &position.board);
    }
}

/* Whoever types turns in a row and misses one has given the rest to the wrong sides. */
static void
restore_turn_order (const Match *match, guint first)
{
  const Game *game = match_game (match);
  Position position;

  if (first == 0 || first == game->actions->len
      || !match_position_after (match, first, &position, NULL)
      || game_action (game, first)->side == position_decider (&position))
    return;
  for (guint i = first; i < game->actions->len && game_action (game, i)->kind <= ACTION_BEAVER; i++)
    game_action (game, i)->side = !game_action (game, i)->side;
}

/* A result that was written down stays, unless the change made the actions say otherwise. */
static void
restate_result (const Match *match, GameOutcome old, GameOutcome now)
{
  StatedResult *result = &match_game (match)->result;

  if (now.winner != NO_SIDE && (now.winner != old.winner || now.points != old.points))
    *result
        = (StatedResult){ .winner = now.winner, .points = now.points, .resigned = now.resigned };
  else if (now.winner == NO_SIDE && old.winner != NO_SIDE && !now.faulty)
    *result = (StatedResult){ .winner = NO_SIDE };
  else if (now.winner == NO_SIDE && now.cube != old.cube && result->points % old.cube == 0
           && result->points / old.cube <= 3)
    result->points = result->points / old.cube * now.cube;
}

static void
shift_later_scores (const Match *match, const ReplayedGame *old)
{
  g_autoptr (Replay) replay = match_replay_alone (match, *match_game (match));
  const ReplayedGame *now = replay_game (replay, 0);

  if (old->winner == NO_SIDE || now->winner == NO_SIDE
      || (now->winner == old->winner && now->points == old->points))
    return;
  for (guint i = match->game; i < match->record->games->len; i++)
    {
      Game *game = record_game (match->record, i);

      game->result.ends_match = false;
      if (i == match->game || !game->has_score)
        continue;
      game->score[old->winner] = MAX (game->score[old->winner] - old->points, 0);
      game->score[now->winner] += MIN (now->points, G_MAXINT - game->score[now->winner]);
      game->crawford_game = UNSTATED;
    }
}

static void
drop_stale_analysis (Match *match, const Replay *old, const Mend *mend)
{
  const Replay *now = match_replay (match);

  for (guint g = match->game; g < match->record->games->len; g++)
    {
      const Game *game = record_game (match->record, g);
      bool mended = g == match->game;

      for (guint i = mended ? mend->at + mend->count : 0; i < game->actions->len; i++)
        {
          const Turn *was = replay_turn (old, g, mended ? i - mend->count + mend->removed : i);

          if (!position_equal (&was->before, &replay_turn (now, g, i)->before))
            action_forget_judgement (game_action (game, i));
        }
    }
}

static void
splice (Game *game, const Mend *mend)
{
  char *comment = NULL;

  if (mend->removed && mend->count)
    comment = g_steal_pointer (&game_action (game, mend->at)->comment);
  g_array_remove_range (game->actions, mend->at, mend->removed);
  g_array_insert_vals (game->actions, mend->at, mend->added, mend->count);
  if (comment)
    game_action (game, mend->at)->comment = comment;
}

static void
arrive (Match *match, guint game, guint action)
{
  match_note_change_from (match, game);
  match->unsaved = true;
  match_seek (match, game, action, true);
}

void
match_mend (Match *match, const Mend *mend)
{
  g_autoptr (Replay) old = replay_new (match->record);
  const ReplayedGame *replayed = replay_game (old, match->game);
  GameOutcome outcome = outcome_of (match);
  Game *game = match_game (match);

  game_forget_sources (game);
  loosen_plays (game, replayed, mend->at + mend->removed);
  splice (game, mend);
  if (mend->count != mend->removed)
    restore_turn_order (match, mend->at + mend->count);
  settle_illegal_plays (match, mend->at + mend->count);
  restate_result (match, outcome, outcome_of (match));
  shift_later_scores (match, replayed);
  match_note_change (match);
  drop_stale_analysis (match, old, mend);
  arrive (match, match->game, mend->at);
}

void
match_repair (Match *match, const Repair *repair)
{
  Action play
      = { .kind = ACTION_PLAY, .side = repair->side, .dice = repair->dice, .steps = repair->steps };
  guint at = (guint) repair->action;

  match_seek (match, (guint) repair->game, 0, true);

  Game *game = match_game (match);
  switch (repair->kind)
    {
    case REPAIR_CUBE_VALUE:
      game_action (game, at)->value = repair->numbers[0];
      break;
    case REPAIR_POINTS:
      game->result.points = repair->numbers[0];
      break;
    case REPAIR_SCORE:
      game->score[0] = repair->numbers[0];
      game->score[1] = repair->numbers[1];
      at = 0;
      break;
    default:
      match_mend (match, &(Mend){ at, repair->kind != REPAIR_TURN, { play }, 1 });
      return;
    }
  arrive (match, match->game, at);
}
