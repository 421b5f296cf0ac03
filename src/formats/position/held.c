#include "formats/position/held.h"

#include "base/error.h"
#include "record/replay.h"

static bool
is_one_turn (const Record *record)
{
  const Game *game = record_game (record, 0);
  int rolls = 0;

  for (guint i = 0; i < game->actions->len; i++)
    rolls
        += game_action (game, i)->kind == ACTION_PLAY || game_action (game, i)->kind == ACTION_ROLL;
  return record->games->len == 1 && rolls <= 1 && game->actions->len > 0
         && game_action (game, 0)->kind == ACTION_SETUP;
}

/* The turn's roll if its plays are analysed, or else the first thing that is. */
static bool
find_analysed (const Game *game, const Replay *replay, HeldPosition *held)
{
  bool found = false;

  for (guint i = 0; i < game->actions->len; i++)
    {
      const Action *action = game_action (game, i);
      const Turn *turn = replay_turn (replay, 0, i);
      bool has_plays = action->analysis && action->analysis->plays->len > 0;

      if (action->kind == ACTION_SETUP || turn->status == TURN_LOST || !action->analysis
          || !(has_plays || (action->analysis->has_cube && !found)))
        continue;
      *held = (HeldPosition){ turn->before, action->analysis, action->comment };
      if (!has_plays)
        held->position.dice = (Dice){ 0, 0 };
      found = true;
    }
  return found;
}

/* The position before the first play or answer to a double, if there is one. */
static bool
find_decided (const Game *game, const Replay *replay, HeldPosition *held)
{
  for (guint i = 0; i < game->actions->len; i++)
    {
      const Action *action = game_action (game, i);
      const Turn *turn = replay_turn (replay, 0, i);

      if (turn->status != TURN_LOST && (turn->kind == ACTION_PLAY || turn->kind == ACTION_PASS))
        {
          *held = (HeldPosition){ turn->before, NULL, action->comment };
          return true;
        }
    }
  return false;
}

static gboolean
find_last (const Record *record, const Replay *replay, HeldPosition *held, GError **error)
{
  guint index = record->games->len - 1;
  const ReplayedGame *last = replay_game (replay, index);
  guint count = last->turns->len;

  if (last->winner != NO_SIDE)
    return error_set (error, TABLA_ERROR_USAGE,
                      "it holds no single position, since its last game is over");
  if (count > 0 && replay_turn (replay, index, count - 1)->status == TURN_LOST)
    return error_set (error, TABLA_ERROR_INVALID,
                      "the last position is unknown, because of an earlier error");
  *held = (HeldPosition){ .position = last->last };
  if (count == 0)
    return TRUE;

  const Action *action = game_action (record_game (record, index), count - 1);

  if (action->kind == ACTION_SETUP || action->kind == ACTION_ROLL || action->kind == ACTION_DOUBLE)
    *held = (HeldPosition){ last->last, action->analysis, action->comment };
  return TRUE;
}

gboolean
held_position_of (const Record *record, HeldPosition *held, GError **error)
{
  if (record->games->len == 0)
    return error_set (error, TABLA_ERROR_USAGE, "it holds no game");

  g_autoptr (Replay) replay = replay_new (record);
  const Game *first = record_game (record, 0);

  if (is_one_turn (record)
      && (find_analysed (first, replay, held) || find_decided (first, replay, held)))
    return TRUE;
  return find_last (record, replay, held, error);
}
