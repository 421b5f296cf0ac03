/* Moving the cursor through the match. */
#include "analysis/options.h"
#include "shell/commands/table.h"
#include "shell/require.h"

/* In the order of BROWSE_STEPS. */
typedef enum
{
  STEP_GAME,
  STEP_ROLL,
  STEP_ROLLED,
  STEP_MARKED,
  STEP_ACTION,
} StepKind;

const char *const BROWSE_STEPS[] = { "game", "roll", "rolled", "marked", NULL };

typedef struct
{
  guint game;
  guint action;
} Cursor;

/* A roll that waits for its play is the end, and not a step before it. */
static guint
game_length (const Record *record, guint index)
{
  const Game *game = record_game (record, index);
  guint length = game->actions->len;

  return length
         - (length > 0 && game->result.winner == NO_SIDE
            && game_action (game, length - 1)->kind == ACTION_ROLL);
}

/* One action on, if DIRECTION is 1, or back; from a game's end to the start of the next. */
static bool
step_once (const Record *record, Cursor *cursor, int direction)
{
  if (direction > 0 ? cursor->action < game_length (record, cursor->game) : cursor->action > 0)
    cursor->action += (guint) direction;
  else if (direction > 0 ? cursor->game + 1 < record->games->len : cursor->game > 0)
    {
      cursor->game += (guint) direction;
      cursor->action = direction > 0 ? 0 : game_length (record, cursor->game);
    }
  else
    return false;
  return true;
}

static const Decision *
error_at (const Review *review, Cursor cursor, DecisionKind kind)
{
  const Decision *decision = review_find (review, (int) cursor.game, (int) cursor.action, kind);

  return decision && decision->skill != MARK_NONE ? decision : NULL;
}

static bool
is_stop (const Review *review, Cursor cursor, StepKind kind)
{
  if (kind == STEP_GAME)
    return cursor.action == 0;
  if (cursor.action >= game_length (review->record, cursor.game))
    return kind == STEP_ACTION;

  const Action *action = game_action (record_game (review->record, cursor.game), cursor.action);
  if (kind == STEP_MARKED)
    return action->play_mark || action->cube_mark || error_at (review, cursor, DECISION_PLAY)
           || error_at (review, cursor, DECISION_DOUBLE)
           || error_at (review, cursor, DECISION_TAKE);
  return action->kind != ACTION_SETUP && action->kind != ACTION_ACCEPT;
}

static bool
step (const Review *review, Cursor *cursor, StepKind kind, int direction)
{
  Cursor next = *cursor;

  if (kind == STEP_GAME)
    next.action = 0;
  do
    if (!step_once (review->record, &next, direction))
      return false;
  while (!is_stop (review, next, kind));
  *cursor = next;
  return true;
}

void
browse_say_turn (Shell *shell, guint index)
{
  Match *match = &shell->match;
  const Action *action = game_action (match_game (match), index);
  const Turn *turn = replay_turn (match_replay (match), match->game, index);
  g_autofree char *deed = turn_description (turn, action);

  console_say (shell, "Game %u, move %d, %s: %s", match->game + 1, turn->move,
               shell_player_name (shell, action->side), deed);
}

static void
say_what_happened (Shell *shell, const Review *review, Cursor cursor)
{
  static const char *const skills[] = { "", "Doubtful", "Bad", "Very bad" };
  const Action *action = match_next_action (&shell->match);

  if (!action || action->side == NO_SIDE)
    return;

  browse_say_turn (shell, cursor.action);
  for (DecisionKind kind = DECISION_PLAY; kind <= DECISION_TAKE; kind++)
    {
      const Decision *decision = error_at (review, cursor, kind);

      if (decision)
        console_say (shell, "%s: %s loses %.3f against %s.", skills[decision->skill],
                     decision_played_text (decision).text, decision->loss.emg,
                     decision_best_text (decision).text);
    }
  if (action->comment)
    console_say (shell, "%s", action->comment);
}

/* Unless ROLLED, the dice are shown only if AHEAD. An opening roll always is. */
static void
arrive (Shell *shell, const Review *review, Cursor cursor, bool rolled, bool ahead)
{
  Match *match = &shell->match;

  match_seek (match, cursor.game, cursor.action, rolled || ahead || cursor.action == 0);
  match->dice_ahead = !rolled && match->position.dice.high && match->winner == NO_SIDE;
  console_show_board (shell);
  say_what_happened (shell, review, (Cursor){ match->game, match->action });
}

static bool
has_roll (const Record *record, Cursor cursor)
{
  const Game *game = record_game (record, cursor.game);

  return cursor.action < game->actions->len && game_action (game, cursor.action)->dice.high;
}

/* As in GNU Backgammon, `roll` stops before and after each roll, and `rolled` only after it. */
static bool
step_by_roll (const Review *review, Cursor *cursor, bool *rolled, StepKind kind, int direction)
{
  if (kind == STEP_ROLL && has_roll (review->record, *cursor) && *rolled == (direction < 0))
    *rolled = !*rolled;
  else if (step (review, cursor, STEP_ACTION, direction))
    *rolled = kind == STEP_ROLLED || direction < 0;
  else
    return false;
  return true;
}

static gboolean
read_step (Call *call, StepKind *kind, int *count, GError **error)
{
  Call ahead = *call;
  int choice = word_choice (call_word (&ahead), BROWSE_STEPS);

  if (choice >= 0)
    *call = ahead;
  *kind = choice < 0 ? STEP_ACTION : (StepKind) choice;
  return !call_has_more (call) || call_int (call, 1, G_MAXINT, count, NULL)
         || call_usage (call, error);
}

static gboolean
browse (Shell *shell, Call *call, int direction, GError **error)
{
  Cursor cursor = { shell->match.game, shell->match.action };
  bool rolled = shell_position (shell)->dice.high && !shell->match.dice_ahead;
  StepKind kind = STEP_ACTION;
  int count = 1, done = 0;

  if (!require_game (shell, error) || !read_step (call, &kind, &count, error))
    return FALSE;

  g_autoptr (Review) review = shell_review (shell, error);
  if (!review)
    return FALSE;

  bool by_roll = kind == STEP_ROLL || kind == STEP_ROLLED;
  while (done < count
         && (by_roll ? step_by_roll (review, &cursor, &rolled, kind, direction)
                     : step (review, &cursor, kind, direction)))
    done++;
  if (done == 0)
    return objection (error, "There is no %s %s.", direction > 0 ? "later" : "earlier",
                      kind == STEP_MARKED ? "marked move"
                      : kind == STEP_GAME ? "game"
                                          : "move");
  arrive (shell, review, cursor, by_roll && rolled, !by_roll);
  return TRUE;
}

gboolean
cmd_next (Shell *shell, Call *call, GError **error)
{
  return browse (shell, call, 1, error);
}

gboolean
cmd_previous (Shell *shell, Call *call, GError **error)
{
  return browse (shell, call, -1, error);
}

static gboolean
go_to_start (Shell *shell, Call *call, GError **error)
{
  g_autoptr (Review) review = require_game (shell, error) ? shell_review (shell, error) : NULL;
  Cursor cursor = { call->command->variant == EXTENT_GAME ? shell->match.game : 0, 0 };

  if (!review)
    return FALSE;
  if (!is_stop (review, cursor, STEP_ACTION))
    step (review, &cursor, STEP_ACTION, 1);
  arrive (shell, review, cursor, false, true);
  return TRUE;
}

/* "[game N] [MOVE [PLAYER]]". */
static gboolean
call_place (const Shell *shell, Call *call, const Replay *replay, Cursor *cursor, GError **error)
{
  int game = (int) shell->match.game + 1, move = 0, side = NO_SIDE;

  if (call_keyword (call, "game") && !call_int (call, 1, (int) replay->games->len, &game, error))
    return FALSE;
  if ((call_has_more (call) && !call_int (call, 1, G_MAXINT, &move, error))
      || (call_has_more (call) && !call_one_player (shell, call, &side, error)))
    return FALSE;

  *cursor = (Cursor){ (guint) game - 1, 0 };
  for (; cursor->action < replay_game (replay, cursor->game)->turns->len; cursor->action++)
    {
      const Turn *turn = replay_turn (replay, cursor->game, cursor->action);

      if (turn->kind != ACTION_SETUP && (move == 0 || turn->move == move)
          && (side == NO_SIDE || turn->side == side))
        return TRUE;
    }
  return move == 0
         || objection (error, "Game %d has no move %d%s%s; `list game' numbers the moves.", game,
                       move, side == NO_SIDE ? "" : " of ",
                       side == NO_SIDE ? "" : shell_player_name (shell, side));
}

gboolean
cmd_goto (Shell *shell, Call *call, GError **error)
{
  g_autoptr (Review) review = require_game (shell, error) ? shell_review (shell, error) : NULL;

  if (!review || !(call_has_more (call) || call_usage (call, error)))
    return FALSE;

  bool to_end = call_keyword (call, "end");
  Cursor cursor = { review->record->games->len - 1, G_MAXUINT };
  if (!to_end && !call_place (shell, call, review->replay, &cursor, error))
    return FALSE;
  arrive (shell, review, cursor, to_end, true);
  return TRUE;
}

const Command FIRST_COMMANDS[] = {
  { COMMAND ("game", "Go to the start of the match", go_to_start) },
  { COMMAND ("move", "Go to the start of this game", go_to_start), .variant = EXTENT_GAME },
  { 0 },
};
