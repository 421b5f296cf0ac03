#include "report/gnubg/rollout.h"

#include "report/gnubg/value.h"

void
gnubg_write_rollout_rows (GString *out, const GnubgView *view, int side, const Valuation *value,
                          int indent)
{
  const GnubgStyle *style = view->style;
  const Chances *errors = &value->chance_errors;
  bool cubeful = view->rollout ? view->rollout->cubeful : !view->cubeless;

  g_string_append_printf (out, "%*s", indent, "");
  gnubg_write_chances (out, style, value->chances);
  g_string_append_printf (out, " CL %s", gnubg_equity (view, side, value->cubeless).text);
  if (cubeful)
    g_string_append_printf (out, " CF %s", gnubg_equity (view, side, value->equity).text);

  g_string_append_printf (
      out, "\n%*s%s %s %s - %s %s %s CL %s", indent, "[", gnubg_chance (style, errors->win).text,
      gnubg_chance (style, errors->win_gammon).text,
      gnubg_chance (style, errors->win_backgammon).text, gnubg_chance (style, errors->win).text,
      gnubg_chance (style, errors->lose_gammon).text,
      gnubg_chance (style, errors->lose_backgammon).text,
      gnubg_standard_error (view, side, value->cubeless_error).text);
  if (cubeful)
    g_string_append_printf (out, " CF %s", gnubg_standard_error (view, side, value->error).text);
  g_string_append (out, "]\n");
}

static void write_line (GString *out, int indent, const char *format, ...) G_GNUC_PRINTF (3, 4);

static void
write_line (GString *out, int indent, const char *format, ...)
{
  va_list arguments;

  g_string_append_printf (out, "%*s", indent, "");
  va_start (arguments, format);
  g_string_append_vprintf (out, format, arguments);
  va_end (arguments);
  g_string_append_c (out, '\n');
}

static void
write_rollout_depths (GString *out, const RolloutSettings *settings, bool later, int indent)
{
  bool cubeless = later ? settings->later_cubeless_play : settings->cubeless_play;
  int play_plies = later ? settings->later_play_plies : settings->play_plies;
  int cube_plies = later ? settings->later_cube_plies : settings->cube_plies;

  if (later)
    write_line (out, indent, "Different evaluations after %d plies:", settings->later_turn);
  write_line (out, indent, "Play: %s",
              gnubg_search_name (play_plies, settings->cubeful && !cubeless).text);
  if (settings->cubeful)
    write_line (out, indent, "Cube: %s", gnubg_search_name (cube_plies, true).text);
}

void
gnubg_write_rollout_settings (GString *out, const GnubgView *view, const Valuation *value,
                              int indent)
{
  const RolloutSettings *settings = view->rollout;
  bool cubeful = settings ? settings->cubeful : !view->cubeless;
  int truncation = settings ? settings->truncation : value->truncation;

  if (settings || truncation > 0)
    write_line (out, indent, "%s %s rollout%s%s%s", truncation > 0 ? "Truncated" : "Full",
                cubeful ? "cubeful" : "cubeless",
                truncation > 0 ? figure_format (" (depth %d)", truncation).text : "",
                settings && !cubeful && settings->table_stop == TABLE_STOP_ANY
                    ? " (truncated at one-sided bearoff)"
                    : "",
                !settings                      ? ""
                : settings->variance_reduction ? " with variance reduction"
                                               : " without variance reduction");
  if (settings == NULL)
    {
      write_line (out, indent, "%d games", value->trials);
      return;
    }
  write_line (out, indent, "%d games, %stabla dice gen. with seed %" G_GUINT64_FORMAT "%s",
              value->trials, settings->opening ? "rollout as initial position, " : "",
              settings->seed, settings->stratified ? " and quasi-random dice" : "");
  if (settings->stop_error > 0)
    write_line (out, indent, "Stop when std.errs. are small enough: limit %.4f (min. %d games)",
                settings->stop_error, settings->min_trials);
  write_rollout_depths (out, settings, false, indent);
  if (settings->later_turn > 0)
    write_rollout_depths (out, settings, true, indent);
}

static void
write_cube_heading (GString *out, const GnubgView *view, int owner, int cube)
{
  g_autofree char *name = owner == CUBE_CENTRED ? NULL : gnubg_name (view, owner);

  if (name == NULL)
    g_string_append_printf (out, "Centered %d-cube:\n", cube);
  else
    g_string_append_printf (out, "%s owns %d-cube:\n", name, cube);
}

Valuation
gnubg_undoubled (const CubeValuation *cube)
{
  Valuation value = cube->value;

  if (cube->available)
    {
      value.equity = cube->no_double;
      value.error = cube->no_double_error;
    }
  return value;
}

void
gnubg_write_cube_rollout_details (GString *out, const GnubgView *view, const CubeValuation *cube,
                                  const Valuation *taken)
{
  const Position *position = view->position;
  Valuation undoubled = gnubg_undoubled (cube);
  int side = position->turn;

  g_string_append (out, "\nRollout details:\n");
  write_cube_heading (out, view, position->stakes.cube_owner, position->stakes.cube);
  gnubg_write_rollout_rows (out, view, side, &undoubled, 2);
  write_cube_heading (out, view, !side, 2 * position->stakes.cube);
  if (taken)
    gnubg_write_rollout_rows (out, view, side, taken, 2);
  else
    g_string_append_printf (out, "  CF %s\n [CF %s]\n",
                            gnubg_equity (view, side, cube_plain_take (cube)).text,
                            gnubg_standard_error (view, side, cube_plain_take_error (cube)).text);
  gnubg_write_rollout_settings (out, view, &undoubled, 0);
}
