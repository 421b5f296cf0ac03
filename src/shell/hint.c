#include "shell/hint.h"

#include "base/number.h"
#include "report/gnubg/hint.h"
#include "shell/require.h"

Hint *
hint_current (Shell *shell)
{
  if (!position_equal (&shell->hint.position, shell_position (shell)))
    shell_forget_hint (shell);
  shell->hint.position = *shell_position (shell);
  return &shell->hint;
}

const Action *
hint_recorded_action (const Shell *shell)
{
  const Action *next = match_next_action (&shell->match);
  const Position *position = shell_position (shell);
  Dice dice = position->dice;

  if (!next || position->resignation || next->side != match_decider (&shell->match))
    return NULL;
  return !dice.high || (dice.high == next->dice.high && dice.low == next->dice.low) ? next : NULL;
}

/* A search adds nothing to a rollout that was made here. */
static void
recall_rollout (const Shell *shell, Advice *advice)
{
  const Action *action = shell->analysed_here ? hint_recorded_action (shell) : NULL;
  const StoredAnalysis *stored = action ? action->analysis : NULL;

  if (!stored || !advice->cubeful)
    return;
  if (advice->kind == ADVICE_CUBE && stored->has_cube
      && stored->cube.value.trials > advice->cube.cube.value.trials)
    advice->cube.cube = stored->cube;
  if (advice->kind == ADVICE_PLAYS && advice->plays->len > 0 && stored->plays->len > 0
      && g_array_index (stored->plays, RankedPlay, 0).value.trials
             > g_array_index (advice->plays, RankedPlay, 0).value.trials)
    {
      g_array_unref (advice->plays);
      advice->plays = g_array_copy (stored->plays);
    }
}

gboolean
hint_search (Shell *shell, GError **error)
{
  Analyser *analyser = require_analyser (shell, error);
  Hint *hint = hint_current (shell);
  SearchPair search;

  if (!analyser || hint->rolled_out)
    return analyser != NULL;
  if (!shell_hint_search (shell, &search, error))
    return FALSE;
  search.play.for_hint = search.cube.for_hint = true;
  advice_free (hint->advice);
  hint->advice = analyser_hint (analyser, &hint->position, &search, error);
  if (hint->advice)
    recall_rollout (shell, hint->advice);
  return hint->advice != NULL;
}

static gboolean
show_advice (Shell *shell, const Advice *advice, const RolloutSettings *rollout,
             bool all_rolled_out, int count, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GnubgView view;

  if (!shell_view (shell, &advice->position, &view, error))
    return FALSE;
  view.cubeless = !advice->cubeful;
  view.rollout = rollout;
  if (advice->kind == ADVICE_RESIGNATION)
    gnubg_write_resignation (text, &view, advice->resignation);
  else if (advice->kind == ADVICE_PLAYS)
    gnubg_write_plays (text, &view, (const RankedPlay *) advice->plays->data,
                       MIN (count, (int) advice->plays->len));
  else if (!all_rolled_out)
    gnubg_write_cube (text, &view, &advice->cube.cube);
  else if (advice->kind == ADVICE_CUBE && advice->cube.cube.available)
    gnubg_write_cube_rollout (text, &view, &advice->cube);
  else
    gnubg_write_position_rollout (text, &view, &advice->cube.cube);
  console_write (shell, text);
  return TRUE;
}

gboolean
hint_show (Shell *shell, int count, GError **error)
{
  const Hint *hint = &shell->hint;
  SearchPair search;

  if (hint->rolled_out)
    return show_advice (shell, hint->advice, &hint->rollout, true, count, error);
  return shell_hint_search (shell, &search, error)
         && show_advice (shell, hint->advice,
                         (hint->advice->kind == ADVICE_PLAYS ? search.play : search.cube).rollout,
                         false, count, error);
}

gboolean
hint_show_rollout (Shell *shell, const Advice *advice, const RolloutSettings *rollout,
                   GError **error)
{
  return show_advice (shell, advice, rollout, true, G_MAXINT, error);
}

gboolean
hint_play_among (const GArray *plays, const char *word, Play *play, GError **error)
{
  int rank = 0;

  if (!plays || plays->len == 0)
    return objection (error, "There is no list of plays for this position; `hint' makes one.");
  if (!number_parse_int (word + (*word == '='), 1, (int) plays->len, &rank, error))
    return FALSE;
  *play = g_array_index (plays, RankedPlay, rank - 1).play;
  return TRUE;
}

gboolean
hint_play (Shell *shell, const char *word, Play *play, GError **error)
{
  const Advice *advice = hint_current (shell)->advice;

  return hint_play_among (advice ? advice->plays : NULL, word, play, error);
}
