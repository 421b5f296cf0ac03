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

static guint
game_length (const Record *record, guint game)
{
  return record_game (record, game)->actions->len;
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
  if (cursor.action == game_length (review->record, cursor.game))
    return kind == STEP_ACTION;

  const Action *action = game_action (record_game (review->record, cursor.game), cursor.action);
  if (kind == STEP_MARKED)
    return action->play_mark || action->cube_mark || error_at (review, cursor, DECISION_PLAY)
           || error_at (review, cursor, DECISION_DOUBLE)
           || error_at (review, cursor, DECISION_TAKE);
  return kind == STEP_ACTION ? action->kind != ACTION_SETUP : action->dice.high > 0;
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

static void
say_what_happened (const Shell *shell, const Review *review, Cursor cursor)
{
  static const char *const skills[] = { "", "Doubtful", "Bad", "Very bad" };
  const Action *action = match_next_action (&shell->match);

  if (!action || action->side == NO_SIDE)
    return;

  const Turn *turn = replay_turn (review->replay, cursor.game, cursor.action);
  g_autofree char *deed = turn_description (turn, action);
  console_say (shell, "Game %u, move %d, %s: %s", cursor.game + 1, turn->move,
               shell_player_name (shell, action->side), deed);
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

static void
arrive (Shell *shell, const Review *review, Cursor cursor, bool rolled)
{
  match_seek (&shell->match, cursor.game, cursor.action, rolled);
  console_show_board (shell);
  say_what_happened (shell, review, (Cursor){ shell->match.game, shell->match.action });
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
  const Action *next = match_next_action (&shell->match);
  Cursor cursor = { shell->match.game, shell->match.action };
  StepKind kind = STEP_ACTION;
  int count = 1, done = 0;

  if (!require_game (shell, error) || !read_step (call, &kind, &count, error))
    return FALSE;

  g_autoptr (Review) review = shell_review (shell, error);
  if (!review)
    return FALSE;
  /* The other half of the same turn is the nearest stop. */
  if (next && next->dice.high && kind == (direction > 0 ? STEP_ROLLED : STEP_ROLL)
      && (shell_position (shell)->dice.high > 0) == (direction < 0))
    done++;
  while (done < count && step (review, &cursor, kind, direction))
    done++;
  if (done == 0)
    return objection (error, "There is no %s %s.", direction > 0 ? "later" : "earlier",
                      kind == STEP_MARKED ? "marked move"
                      : kind == STEP_GAME ? "game"
                                          : "move");
  arrive (shell, review, cursor, kind != STEP_ROLL);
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
  arrive (shell, review, cursor, true);
  return TRUE;
}

const Command FIRST_COMMANDS[] = {
  { COMMAND ("game", "Go to the start of the match", go_to_start) },
  { COMMAND ("move", "Go to the start of this game", go_to_start), .variant = EXTENT_GAME },
  { 0 },
};
