/* Rollouts, and the marks that say what to roll out. */
#include "shell/rollout.h"

#include "base/interrupt.h"
#include "rules/notation.h"
#include "shell/commands/analyse.h"
#include "shell/commands/table.h"
#include "shell/hint.h"
#include "shell/require.h"

/* The list that numbers refer to: the last hint, else the analysis of the move, else a new hint. */
static gboolean
find_listed_plays (Shell *shell, const GArray **plays, GError **error)
{
  const Action *next = hint_recorded_action (shell);
  const Hint *hint = hint_current (shell);

  *plays = hint->advice ? hint->advice->plays : NULL;
  if (!*plays && next && next->analysis && next->analysis->plays->len > 0)
    *plays = next->analysis->plays;
  if (*plays)
    return TRUE;
  if (!hint_search (shell, error))
    return FALSE;
  *plays = hint_current (shell)->advice->plays;
  return TRUE;
}

/* The plays, each once, whose numbers CALL has; POSITION is theirs. */
static GArray *
call_plays (Shell *shell, Call *call, Position *position, GError **error)
{
  g_autoptr (GArray) named = g_array_new (FALSE, FALSE, sizeof (Play));
  const GArray *listed = NULL;
  Play play;

  if (!rollout_position_of_play (shell, position, error)
      || !find_listed_plays (shell, &listed, error))
    return NULL;
  for (const char *word; (word = call_word (call));)
    {
      if (!hint_play_among (listed, word, &play, error))
        return NULL;
      for (guint i = named->len; i-- > 0;)
        if (rollout_same_play (position, &g_array_index (named, Play, i), &play))
          g_array_remove_index (named, i);
      g_array_append_val (named, play);
    }
  return g_steal_pointer (&named);
}

static gboolean
change_marks (Shell *shell, Call *call, bool marking, GError **error)
{
  Position position;
  g_autoptr (GArray) named = call_plays (shell, call, &position, error);

  for (guint i = 0; named && i < named->len; i++)
    (marking ? rollout_mark : rollout_unmark) (shell, &position, &g_array_index (named, Play, i));
  return named != NULL;
}

static gboolean
mark_plays (Shell *shell, Call *call, GError **error)
{
  return change_marks (shell, call, true, error);
}

static gboolean
unmark_plays (Shell *shell, Call *call, GError **error)
{
  return change_marks (shell, call, false, error);
}

static gboolean
unmark_all_plays (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  Position position;

  if (rollout_position_of_play (shell, &position, NULL))
    rollout_unmark (shell, &position, NULL);
  return TRUE;
}

static gboolean
mark_cube (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  Position position = rollout_before_roll (*shell_position (shell));

  if (!require_game_in_progress (shell, error))
    return FALSE;
  rollout_mark (shell, &position, NULL);
  return TRUE;
}

static gboolean
unmark_cube (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  Position position = rollout_before_roll (*shell_position (shell));

  rollout_unmark (shell, &position, NULL);
  return TRUE;
}

static bool
is_in_extent (const Shell *shell, const RolloutMark *mark, Extent extent)
{
  const Position *position = shell_position (shell);

  /* `undo` may have taken its game away. */
  if (mark->game >= shell_record (shell)->games->len)
    return false;
  if (extent == EXTENT_MATCH)
    return true;
  return mark->game == shell->match.game
         && (extent == EXTENT_GAME
             || (mark->position.turn == position->turn
                 && board_equal (&mark->position.board, &position->board)));
}

static gboolean
clear_marks (Shell *shell, Call *call, G_GNUC_UNUSED GError **error)
{
  for (guint i = shell->rollout_marks->len; i-- > 0;)
    if (is_in_extent (shell, rollout_mark_at (shell, i), (Extent) call->command->variant))
      g_array_remove_index (shell->rollout_marks, i);
  return TRUE;
}

static void
say_place (Shell *shell, const RolloutMark *mark)
{
  const GArray *turns = replay_game (match_replay (&shell->match), mark->game)->turns;
  const char *name = shell_player_name (shell, mark->position.turn);

  for (guint i = 0; i < turns->len; i++)
    {
      const Turn *turn = &g_array_index (turns, Turn, i);

      if (turn->before.turn == mark->position.turn
          && board_equal (&turn->before.board, &mark->position.board))
        {
          console_say (shell, "Game %u, move %d, %s:", mark->game + 1, turn->move, name);
          return;
        }
    }
  console_say (shell, "Game %u, %s:", mark->game + 1, name);
}

/* Whether no mark before the one at INDEX is of the same decision. */
static bool
is_first_of_decision (const Shell *shell, guint index)
{
  const RolloutMark *mark = rollout_mark_at (shell, index);

  for (guint i = 0; i < index; i++)
    if (rollout_mark_is_at (rollout_mark_at (shell, i), mark->game, &mark->position))
      return false;
  return true;
}

static gboolean
show_marks (Shell *shell, Call *call, G_GNUC_UNUSED GError **error)
{
  Extent extent = (Extent) call->command->variant;

  for (guint i = 0; i < shell->rollout_marks->len; i++)
    {
      const RolloutMark *mark = rollout_mark_at (shell, i);

      if (!is_in_extent (shell, mark, extent))
        continue;
      if (extent != EXTENT_POSITION
          && (i == 0 || !rollout_mark_is_at (mark - 1, mark->game, &mark->position)))
        say_place (shell, mark);
      console_say (shell, "%s is marked for a rollout.",
                   mark->position.dice.high ? notation_write (&mark->play).text : "The cube");
    }
  return TRUE;
}

/* Numbers hold for this rollout alone, and leave the marks as they are. */
static gboolean
roll_out_numbered (Shell *shell, Call *call, bool keep, GError **error)
{
  Position position;
  g_autoptr (GArray) named = call_plays (shell, call, &position, error);

  return named && rollout_run (shell, shell->match.game, &position, named, keep, error);
}

gboolean
cmd_rollout (Shell *shell, Call *call, GError **error)
{
  Position position = *shell_position (shell);

  if (!require_analyser (shell, error))
    return FALSE;
  return call_has_more (call)
             ? roll_out_numbered (shell, call, false, error)
             : rollout_run (shell, shell->match.game, &position, NULL, false, error);
}

static gboolean
roll_out_plays (Shell *shell, Call *call, GError **error)
{
  Position position;

  if (call_has_more (call))
    return roll_out_numbered (shell, call, true, error);
  return rollout_position_of_play (shell, &position, error)
         && rollout_run (shell, shell->match.game, &position, NULL, true, error);
}

static gboolean
roll_out_cube (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  Position position;

  if (!rollout_position_of_cube (shell, &position, error))
    return FALSE;
  /* The figures are then shown for the side that must answer. */
  position.doubled = shell_position (shell)->doubled;
  return rollout_run (shell, shell->match.game, &position, NULL, true, error);
}

static gboolean
roll_out_marked (Shell *shell, Call *call, GError **error)
{
  bool any = false;

  if (!require_game (shell, error))
    return FALSE;
  for (guint i = 0; i < shell->rollout_marks->len; i++)
    {
      const RolloutMark *mark = rollout_mark_at (shell, i);

      if (!is_in_extent (shell, mark, (Extent) call->command->variant)
          || !is_first_of_decision (shell, i))
        continue;
      any = true;
      say_place (shell, mark);

      Position position = rollout_mark_position (shell, mark);
      if (!rollout_run (shell, mark->game, &position, NULL, true, error)
          || !interrupt_check (error))
        return FALSE;
    }
  return any || analyse_roll_out_doubts (shell, (Extent) call->command->variant, error);
}

const Command ANALYSE_ROLLOUT_COMMANDS[] = {
  { COMMAND ("cube", "Roll out the cube decision", roll_out_cube) },
  { COMMAND ("move", "Roll out the marked plays", roll_out_plays), TAKES ("[N...]", "1 2") },
  { COMMAND ("game", "Roll out what is marked in this game, or else its errors and close decisions",
             roll_out_marked),
    .variant = EXTENT_GAME },
  { COMMAND ("match", "The same for the whole match", roll_out_marked) },
  { 0 },
};

static const Command MARK_PLAYS[] = {
  { COMMAND ("rollout", "Mark plays of the last hint", mark_plays), TAKES ("N...", "1 2") },
  { COMMAND ("none", "Unmark plays of the last hint", unmark_plays), TAKES ("N...", "2") },
  { 0 },
};

static const Command MARK_CUBE[] = {
  { COMMAND ("rollout", "Mark the cube decision", mark_cube) },
  { COMMAND ("none", "Unmark the cube decision", unmark_cube) },
  { 0 },
};

#define CLEAR_MARKS(handler, extent)                                                               \
  COMMAND ("clear", "Remove the marks", handler), .variant = (extent)
#define SHOW_MARKS(extent) COMMAND ("show", "List the marks", show_marks), .variant = (extent)

static const Command OF_MATCH[]
    = { { CLEAR_MARKS (clear_marks, EXTENT_MATCH) }, { SHOW_MARKS (EXTENT_MATCH) }, { 0 } };

static const Command OF_GAME[]
    = { { CLEAR_MARKS (clear_marks, EXTENT_GAME) }, { SHOW_MARKS (EXTENT_GAME) }, { 0 } };

static const Command OF_PLAYS[] = {
  { CLEAR_MARKS (unmark_all_plays, EXTENT_POSITION) },
  { BRANCH ("set", "Change the marks", MARK_PLAYS) },
  { SHOW_MARKS (EXTENT_POSITION) },
  { 0 },
};

static const Command OF_CUBE[] = {
  { CLEAR_MARKS (unmark_cube, EXTENT_POSITION) },
  { BRANCH ("set", "Change the marks", MARK_CUBE) },
  { SHOW_MARKS (EXTENT_POSITION) },
  { 0 },
};

const Command CMARK_COMMANDS[] = {
  { BRANCH ("match", "The marks of the whole match", OF_MATCH) },
  { BRANCH ("game", "The marks of this game", OF_GAME) },
  { BRANCH ("move", "Marks on plays", OF_PLAYS) },
  { BRANCH ("cube", "The mark on the cube decision", OF_CUBE) },
  { 0 },
};
