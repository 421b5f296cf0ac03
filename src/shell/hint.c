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

gboolean
hint_search (Shell *shell, GError **error)
{
  Analyser *analyser = require_analyser (shell, error);
  Hint *hint = hint_current (shell);
  SearchPair search = shell_hint_search (shell);

  if (!analyser || hint->rolled_out)
    return analyser != NULL;
  advice_free (hint->advice);
  hint->advice = analyser_hint (analyser, &hint->position, &search, error);
  return hint->advice != NULL;
}

gboolean
hint_show (Shell *shell, int count, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const Hint *hint = &shell->hint;
  const Advice *advice = hint->advice;
  GnubgView view;

  if (!shell_view (shell, &advice->position, &view, error))
    return FALSE;
  view.cubeless = !advice->cubeful;
  view.rollout = hint->rolled_out ? &hint->rollout : NULL;
  if (advice->kind == ADVICE_RESIGNATION)
    gnubg_write_resignation (text, &view, advice->resignation);
  else if (advice->kind == ADVICE_PLAYS)
    gnubg_write_plays (text, &view, (const RankedPlay *) advice->plays->data,
                       MIN (count, (int) advice->plays->len));
  else if (!hint->rolled_out)
    gnubg_write_cube (text, &view, &advice->cube.cube);
  else if (advice->kind == ADVICE_CUBE && advice->cube.cube.available)
    gnubg_write_cube_rollout (text, &view, &advice->cube);
  else
    gnubg_write_position_rollout (text, &view, &advice->cube.cube.value);
  console_write (shell, text);
  return TRUE;
}

gboolean
hint_play (Shell *shell, const char *word, Play *play, GError **error)
{
  const Advice *advice = hint_current (shell)->advice;
  int rank = 0;

  if (!advice || !advice->plays || advice->plays->len == 0)
    return objection (error, "There is no list of plays for this position; `hint' makes one.");
  if (!number_parse_int (word + (*word == '='), 1, (int) advice->plays->len, &rank, error))
    return FALSE;
  *play = g_array_index (advice->plays, RankedPlay, rank - 1).play;
  return TRUE;
}
