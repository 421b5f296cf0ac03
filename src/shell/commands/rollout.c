/* Rollouts, and the marks that say what to roll out. */
#include "base/progress.h"
#include "rules/notation.h"
#include "shell/commands/table.h"
#include "shell/hint.h"
#include "shell/require.h"

static void
show_progress (int done, int total, void *progress)
{
  progress_update (progress, done, total);
}

/* Ctrl-C leaves the trials so far, which are worth showing. */
static gboolean
roll_out (Shell *shell, GError **error)
{
  Analyser *analyser = require_analyser (shell, error);
  Hint *hint = hint_current (shell);
  Candidates candidates
      = { (const Play *) hint->marked->data, (int) hint->marked->len,
          hint->marked->len ? 0 : USUAL_CANDIDATES, shell_hint_search (shell).play };
  RolloutSettings settings;

  if (!analyser || !settings_for_rollout (&shell->settings, &settings, error))
    return FALSE;
  hint->rollout = settings;
  settings.progress = show_progress;
  settings.progress_data = progress_new (stderr, "trials");
  advice_free (hint->advice);
  hint->advice = analyser_roll_out (analyser, &hint->position, &candidates, &settings, error);
  progress_free (settings.progress_data);
  hint->rolled_out = hint->advice != NULL;
  if (!hint->rolled_out)
    return FALSE;
  console_say (shell, "Rollout done. Printing final results.");
  return hint_show (shell, G_MAXINT, error);
}

static void
unmark (Hint *hint, const Play *play)
{
  Board after = board_after (&hint->position.board, play);

  for (guint i = hint->marked->len; i-- > 0;)
    {
      Board marked = board_after (&hint->position.board, &g_array_index (hint->marked, Play, i));

      if (board_equal (&marked, &after))
        g_array_remove_index (hint->marked, i);
    }
}

static gboolean
change_marks (Shell *shell, Call *call, bool marking, GError **error)
{
  Hint *hint = hint_current (shell);
  Play play;

  if (!hint->advice && !hint_search (shell, error))
    return FALSE;
  for (const char *word; (word = call_word (call));)
    {
      if (!hint_play (shell, word, &play, error))
        return FALSE;
      unmark (hint, &play);
      if (marking)
        g_array_append_val (hint->marked, play);
    }
  return TRUE;
}

static gboolean
mark_plays (Shell *shell, Call *call, GError **error)
{
  return change_marks (shell, call, true, error);
}

static gboolean
clear_marks (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  Hint *hint = hint_current (shell);

  g_array_set_size (hint->marked, 0);
  hint->cube_marked = false;
  return TRUE;
}

gboolean
cmd_rollout (Shell *shell, Call *call, GError **error)
{
  return (!call_has_more (call)
          || (clear_marks (shell, call, error) && mark_plays (shell, call, error)))
         && roll_out (shell, error);
}

static gboolean
unmark_plays (Shell *shell, Call *call, GError **error)
{
  return change_marks (shell, call, false, error);
}

static gboolean
mark_cube (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  hint_current (shell)->cube_marked = true;
  return require_game_in_progress (shell, error);
}

static gboolean
show_marks (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  const Hint *hint = hint_current (shell);

  for (guint i = 0; i < hint->marked->len; i++)
    console_say (shell, "%s is marked for a rollout.",
                 notation_write (&g_array_index (hint->marked, Play, i)).text);
  if (hint->cube_marked)
    console_say (shell, "The cube is marked for a rollout.");
  return TRUE;
}

static gboolean
roll_out_plays (Shell *shell, Call *call, GError **error)
{
  if (shell_position (shell)->state == GAME_PLAYING && !shell_position (shell)->dice.high)
    return objection (error, "There are no plays to roll out before the dice are rolled.");
  return cmd_rollout (shell, call, error);
}

static gboolean
roll_out_cube (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  if (shell_position (shell)->dice.high)
    return objection (error, "The dice have been rolled; `clear turn' takes them back.");
  return roll_out (shell, error);
}

static gboolean
unmark_cube (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  hint_current (shell)->cube_marked = false;
  return TRUE;
}

#define ONE_AT_A_TIME "positions are marked and rolled out one at a time"

const Command ANALYSE_ROLLOUT_COMMANDS[] = {
  { COMMAND ("cube", "Roll out the cube decision", roll_out_cube) },
  { COMMAND ("move", "Roll out the marked plays", roll_out_plays) },
  { REFUSED ("game", ONE_AT_A_TIME) },
  { REFUSED ("match", ONE_AT_A_TIME) },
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

#define MARK_COMMANDS(setters, clearer)                                                            \
  (const Command[])                                                                                \
  {                                                                                                \
    { COMMAND ("clear", "Remove the marks", clearer) },                                            \
        { BRANCH ("set", "Change the marks", setters) },                                           \
        { COMMAND ("show", "List the marks", show_marks) }, { 0 },                                 \
  }

const Command CMARK_COMMANDS[] = {
  { REFUSED ("match", ONE_AT_A_TIME) },
  { REFUSED ("game", ONE_AT_A_TIME) },
  { BRANCH ("move", "Marks on plays", MARK_COMMANDS (MARK_PLAYS, clear_marks)) },
  { BRANCH ("cube", "The mark on the cube decision", MARK_COMMANDS (MARK_CUBE, unmark_cube)) },
  { 0 },
};
