/* Judging the position on the board, and what the score is worth. */
#include "report/gnubg/hint.h"
#include "report/gnubg/score.h"
#include "shell/commands/commands.h"
#include "shell/hint.h"
#include "shell/require.h"
#include "shell/rollout.h"

/* Appends a report on VIEW's position. The shell's analyser is ready. */
typedef gboolean PositionReport (Shell *shell, Call *call, const GnubgView *view, GString *out,
                                 GError **error);

static gboolean
report (Shell *shell, Call *call, const Position *position, PositionReport *write, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GnubgView view;

  if (!search_accepts (position, error) || !shell_view (shell, position, &view, error)
      || !write (shell, call, &view, text, error))
    return FALSE;
  console_write (shell, text);
  return TRUE;
}

gboolean
cmd_hint (Shell *shell, Call *call, GError **error)
{
  int count = 0;

  /* GNU Backgammon takes anything but a count to mean ten. */
  if (!call_int (call, 1, G_MAXINT, &count, NULL))
    count = 10;
  return hint_search (shell, error) && hint_show (shell, count, error);
}

/* A plain search, whatever the level: each row is to show the depth that it names. */
static gboolean
search_eval_row (Shell *shell, const Position *position, int plies, CubeValuation *row,
                 GError **error)
{
  SearchOptions options = *shell_hint_options (shell);
  CubeValuation cubeless;

  options.level = LEVEL_NORMAL;
  options.cube.plies = plies;

  SearchPair search = search_options_without_rollouts (&options);
  SearchPair with_cube = search;

  with_cube.cube.cubeful = true;
  if (!analyser_cube (shell->analyser, position, &with_cube, row, error))
    return FALSE;
  if (search.cube.cubeful)
    return TRUE;
  if (!analyser_cube (shell->analyser, position, &search, &cubeless, error))
    return FALSE;
  row->value = cubeless.value;
  return TRUE;
}

static gboolean
write_eval (Shell *shell, G_GNUC_UNUSED Call *call, const GnubgView *view, GString *out,
            GError **error)
{
  SearchPair search;
  GnubgView with_rollout = *view;
  CubeValuation by_plies[MAX_PLIES + 1];
  int deepest = shell_hint_options (shell)->cube.plies;

  if (!shell_hint_search (shell, &search, error))
    return FALSE;
  for (int plies = 0; plies <= deepest; plies++)
    if (!search_eval_row (shell, view->position, plies, &by_plies[plies], error))
      return FALSE;

  CubeValuation verdict = by_plies[deepest];

  search.cube.for_hint = true;
  if ((search.cube.second_look || search.cube.rollout)
      && !analyser_cube (shell->analyser, view->position, &search, &verdict, error))
    return FALSE;
  with_rollout.rollout = search.cube.rollout;
  gnubg_write_eval (out, &with_rollout, by_plies, deepest, &verdict);
  return TRUE;
}

gboolean
cmd_eval (Shell *shell, Call *call, GError **error)
{
  Position position;

  return call_position (shell, call, &position, error)
         && report (shell, call, &position, write_eval, error);
}

static gboolean
read_figure (Call *call, const GnubgView *view, float *figure, GError **error)
{
  if (view->position->stakes.match_length == 0)
    return objection (error, "Command only valid in match play");
  return !call_has_more (call) || call_float (call, -100, 100, figure, error);
}

static gboolean
write_mwc (G_GNUC_UNUSED Shell *shell, Call *call, const GnubgView *view, GString *out,
           GError **error)
{
  float equity = 0;

  if (!read_figure (call, view, &equity, error))
    return FALSE;
  gnubg_write_equity_as_mwc (out, view, equity);
  return TRUE;
}

gboolean
cmd_eq2mwc (Shell *shell, Call *call, GError **error)
{
  return report (shell, call, shell_position (shell), write_mwc, error);
}

static gboolean
write_equity (G_GNUC_UNUSED Shell *shell, Call *call, const GnubgView *view, GString *out,
              GError **error)
{
  float mwc = 0.5F;

  if (!read_figure (call, view, &mwc, error))
    return FALSE;
  gnubg_write_mwc_as_equity (out, view, mwc > 1 ? mwc / 100 : mwc);
  return TRUE;
}

gboolean
cmd_mwc2eq (Shell *shell, Call *call, GError **error)
{
  return report (shell, call, shell_position (shell), write_equity, error);
}

static gboolean
write_market_window (Shell *shell, G_GNUC_UNUSED Call *call, const GnubgView *view, GString *out,
                     GError **error)
{
  SearchPair search;
  CubeValuation cube;

  if (!shell_hint_search (shell, &search, error)
      || !analyser_cube (shell->analyser, view->position, &search, &cube, error))
    return FALSE;
  gnubg_write_market_window (out, view, cube.value.chances);
  return TRUE;
}

gboolean
cmd_show_market_window (Shell *shell, Call *call, GError **error)
{
  return require_game_in_progress (shell, error)
         && report (shell, call, shell_position (shell), write_market_window, error);
}

static gboolean
write_gammon_values (G_GNUC_UNUSED Shell *shell, G_GNUC_UNUSED Call *call, const GnubgView *view,
                     GString *out, G_GNUC_UNUSED GError **error)
{
  gnubg_write_gammon_values (out, view);
  return TRUE;
}

gboolean
cmd_show_gammon_values (Shell *shell, Call *call, GError **error)
{
  return require_game_in_progress (shell, error)
         && report (shell, call, shell_position (shell), write_gammon_values, error);
}

gboolean
cmd_show_met (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int length = shell_position (shell)->stakes.match_length;
  int size = length ? MIN (length, MAX_MATCH_LENGTH) : 11;
  GnubgView view;

  if ((call_has_more (call) && !call_int (call, 1, MAX_MATCH_LENGTH, &size, error))
      || !shell_view (shell, shell_position (shell), &view, error))
    return FALSE;
  gnubg_write_met (text, &view, size);
  console_write (shell, text);
  return TRUE;
}

gboolean
cmd_clear_hint (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  shell_forget_hint (shell);
  rollout_unmark (shell, shell_position (shell), NULL);
  console_say (shell, "The last hint and rollout are forgotten.");
  return TRUE;
}

gboolean
cmd_clear_cache (Shell *shell, G_GNUC_UNUSED Call *call, G_GNUC_UNUSED GError **error)
{
  shell_reset_analyser (shell);
  return TRUE;
}
