/* `replace`, `insert`, `delete` and `illegal`. */
#include "record/match/mend.h"
#include "shell/commands/commands.h"
#include "shell/edit/repair.h"
#include "shell/edit/typed.h"
#include "shell/play/flow.h"
#include "shell/require.h"

static gboolean
settle_illegal (Action *action, const Board *board, GError **error)
{
  return action_settle_illegal (action, board)
         || objection (error, "Those steps cannot be made on this board, even against the rules.");
}

/* "[illegal] [DICE:] PLAY", in POSITION. */
static gboolean
call_turn (Call *call, Position position, bool opening, Action *action, GError **error)
{
  bool illegal = call_keyword (call, "illegal");
  Play play;

  call_roll (call, &position.dice);
  if (!position.dice.high)
    return call_usage (call, error);
  if (opening && position.dice.high == position.dice.low)
    return objection (error, "A game cannot open with a double.");

  *action = (Action){ .kind = ACTION_PLAY, .side = position.turn, .dice = position.dice };
  if (illegal)
    return typed_steps (call_text (call), &action->steps, error)
           && settle_illegal (action, &position.board, error);
  if (!typed_play (&position, call_text (call), &play, error))
    return FALSE;
  *action = action_of_play (position.turn, position.dice, &play);
  return TRUE;
}

static bool
is_at_end (const Match *match)
{
  return !match_next_action (match)
         || (match_next_action (match)->kind == ACTION_ROLL
             && match->action + 1 == match_game (match)->actions->len);
}

/* The action at the cursor; at the end of a game, its last play or cube action. */
static gboolean
find_turn (const Shell *shell, guint *index, GError **error)
{
  const Match *match = &shell->match;

  if (!require_game (shell, error))
    return FALSE;
  *index = match->action;
  if (!is_at_end (match))
    return TRUE;
  while (*index > 0)
    {
      ActionKind kind = game_action (match_game (match), --*index)->kind;

      if (kind != ACTION_ROLL && (kind <= ACTION_BEAVER || kind == ACTION_UNREADABLE))
        return TRUE;
    }
  return objection (error, "Nothing has been played in this game; `previous' goes back.");
}

/* The cursor goes to the action CURSOR. */
static gboolean
make (Shell *shell, const Mend *mend, guint cursor)
{
  GameVerdict before = repair_note_verdict (shell);

  match_mend (&shell->match, mend);
  match_seek (&shell->match, shell->match.game, cursor, true);
  console_show_board (shell);
  for (guint i = 0; i < mend->count; i++)
    browse_say_turn (shell, mend->at + i);
  repair_report (shell, before);
  return TRUE;
}

static gboolean
require_known (const Turn *turn, GError **error)
{
  return turn->status != TURN_LOST
         || objection (error, "An earlier fault hides this position; `check' shows it.");
}

gboolean
cmd_replace (Shell *shell, Call *call, GError **error)
{
  Match *match = &shell->match;
  Mend mend = { .removed = 1, .count = 1 };

  if (!find_turn (shell, &mend.at, error))
    return FALSE;

  const Turn *turn = replay_turn (match_replay (match), match->game, mend.at);
  if (turn->kind != ACTION_PLAY && turn->kind != ACTION_ROLL
      && (turn->kind != ACTION_UNREADABLE || turn->side == NO_SIDE))
    return objection (error, "This is not a checker play. `delete' removes it, and `insert' adds "
                             "a turn.");
  if (!call_has_more (call))
    return call_usage (call, error);
  return require_known (turn, error)
         && call_turn (call, turn->before, turn->opening, &mend.added[0], error)
         && make (shell, &mend, is_at_end (match) ? G_MAXUINT : mend.at);
}

static gboolean
insert_double (Shell *shell, const Position *position, GError **error)
{
  Mend mend = { .at = shell->match.action,
                .added = { { .kind = ACTION_DOUBLE, .side = position->turn },
                           { .kind = ACTION_TAKE, .side = !position->turn } },
                .count = 2 };

  if (mend.at == 0)
    return objection (error, "Nobody can double before the opening roll.");
  return require_cube_access (position, error) && make (shell, &mend, mend.at + 2);
}

gboolean
cmd_insert (Shell *shell, Call *call, GError **error)
{
  Match *match = &shell->match;
  Mend mend = { .at = match->action, .count = 1 };
  Position position;

  if (!require_game (shell, error) || !match_position_after (match, mend.at, &position, error))
    return FALSE;
  if (position.doubled || position.resignation)
    return objection (error, "An offer waits for its answer here; `previous' goes before it.");
  if (call_keyword (call, "double"))
    return insert_double (shell, &position, error);
  if (mend.at == 0 && match_next_action (match))
    position.turn = !match_next_action (match)->side;
  return call_turn (call, position, mend.at == 0, &mend.added[0], error)
         && make (shell, &mend, mend.at + 1);
}

static bool
answers_double (const Game *game, guint index)
{
  return index < game->actions->len && game_action (game, index)->kind > ACTION_DOUBLE
         && game_action (game, index)->kind <= ACTION_BEAVER;
}

gboolean
cmd_delete (Shell *shell, Call *call, GError **error)
{
  const Match *match = &shell->match;
  const Game *game = match_game (match);
  Mend mend = { .removed = 1 };

  if (call_has_more (call))
    return objection (error, "`delete' removes the turn at the cursor; `goto' moves that.");
  if (!find_turn (shell, &mend.at, error))
    return FALSE;

  /* A double and its answers go together. */
  guint first = mend.at;
  while (first > 0 && answers_double (game, first))
    first--;
  if (game_action (game, first)->kind == ACTION_DOUBLE)
    for (mend.at = first; answers_double (game, first + mend.removed);)
      mend.removed++;
  else if (game_action (game, mend.at)->kind == ACTION_RESIGN && mend.at + 1 < game->actions->len
           && game_action (game, mend.at + 1)->kind == ACTION_ACCEPT)
    mend.removed++;
  return make (shell, &mend, is_at_end (match) ? G_MAXUINT : mend.at);
}

gboolean
cmd_illegal (Shell *shell, Call *call, GError **error)
{
  const Action *refused = call_has_more (call) ? NULL : typed_refused (shell);
  Position position;
  bool with_roll;

  if (!refused && !call_has_more (call))
    return call_usage (call, error);
  if (!typed_position (shell, call, &position, &with_roll, error))
    return FALSE;

  Action action = { .kind = ACTION_PLAY, .side = position.turn, .dice = position.dice };
  if (refused)
    action.steps = refused->steps;
  else if (!typed_steps (call_text (call), &action.steps, error))
    return FALSE;
  if (!settle_illegal (&action, &position.board, error) || !require_persons_turn (shell, error))
    {
      action_clear (&action);
      return FALSE;
    }

  bool illegal = action.marked_illegal;
  if (!match_act (&shell->match, action, error))
    return FALSE;
  console_say (shell, illegal ? "The play stands as it was made, and is marked as illegal."
                              : "That play is legal, and is recorded as any other.");
  return flow_carry_on (shell, error);
}
