#include <math.h>
#include <stdlib.h>

#include "formats/sgf/notes.h"
#include "formats/stored.h"

/* notes_read.c shows the layout. GNU Backgammon works its statistics out from these values, so
   they need no property of their own. */

static void
append_chances (GString *out, const Chances *chances)
{
  g_string_append_printf (out, " %.6f %.6f %.6f %.6f %.6f", chances->win, chances->win_gammon,
                          chances->win_backgammon, chances->lose_gammon, chances->lose_backgammon);
}

/* A match winning chance needs the extra digits to give the equity back. */
static void
append_outputs (GString *out, const Valuation *value, float cubeful)
{
  append_chances (out, &value->chances);
  g_string_append_printf (out, " %.6f %.8f", value->cubeless, cubeful);
}

/* Cubeful, without noise. */
static void
append_depth (GString *out, const char *label, int plies)
{
  g_string_append_printf (out, "%s ver 3 %dC 1 0.000000 1", label, plies);
}

static void
append_rollout_outputs (GString *out, const Met *met, const Position *position,
                        const Valuation *value, float equity)
{
  const Valuation errors = { .chances = value->chance_errors, .cubeless = value->cubeless_error };

  g_string_append (out, " Output");
  append_outputs (out, value, stored_to_gnubg (met, position, equity));
  g_string_append (out, " StdDev");
  append_outputs (out, &errors, value->error * stored_gnubg_unit (met, position));
}

/* The format demands settings that a record does not keep, so all but the depth are the usual. */
static void
append_rollout_settings (GString *out, int plies)
{
  static const char *const STAGES[]
      = { " cube0",     " cheq0",     " cube1",     " cheq1",     " latecube0",
          " latecheq0", " latecube1", " latecheq1", " cubetrunc", " cheqtrunc" };

  g_string_append (out, " SK 0 RC 1 1 0 1 0 0 10 1 1 5 \"Mersenne Twister\" 0");
  for (gsize i = 0; i < G_N_ELEMENTS (STAGES); i++)
    append_depth (out, STAGES[i], plies);
}

static void
append_play (GString *out, const Met *met, const Position *position, const RankedPlay *ranked)
{
  const Valuation *value = &ranked->value;
  WrittenPlay steps = notation_of_play (&ranked->play);

  g_string_append_c (out, '[');
  sgf_append_steps (out, &steps, position->turn);
  if (value->trials > 0)
    {
      g_string_append_printf (out, " X ver 3 Score %.6f %.6f Trials %d", value->equity,
                              value->cubeless, value->trials);
      append_rollout_outputs (out, met, position, value, value->equity);
      append_rollout_settings (out, value->plies);
    }
  else
    {
      g_string_append (out, " E ver 3");
      append_chances (out, &value->chances);
      g_string_append_printf (out, " %.6f %dC 0 1 0.000000 1", value->equity, value->plies);
    }
  g_string_append_c (out, ']');
}

void
sgf_notes_write_plays (GString *out, const Met *met, const Position *position, const GArray *plays,
                       guint played)
{
  g_string_append_printf (out, "A[%u]", played);
  for (guint i = 0; i < plays->len; i++)
    append_play (out, met, position, &g_array_index (plays, RankedPlay, i));
}

void
sgf_notes_write_cube (GString *out, const Met *met, const Position *position,
                      const CubeValuation *cube)
{
  const Valuation *value = &cube->value;
  float double_take = cube->beaver ? cube->double_take / 2 : cube->double_take;

  if (value->trials > 0)
    {
      g_string_append_printf (out, "DA[X ver 3 Eq Trials %d NoDouble", value->trials);
      append_rollout_outputs (out, met, position, value, cube->no_double);
      g_string_append (out, " DoubleTake");
      append_rollout_outputs (out, met, position, value, double_take);
      append_rollout_settings (out, value->plies);
    }
  else
    {
      append_depth (out, "DA[E", value->plies);
      append_outputs (out, value, stored_to_gnubg (met, position, cube->no_double));
      append_outputs (out, value, stored_to_gnubg (met, position, double_take));
    }
  g_string_append_c (out, ']');
}

static void
append_skill (GString *out, SkillMark mark, const char *doubtful, const char *bad)
{
  if (mark == MARK_DOUBTFUL)
    g_string_append_printf (out, "%s[]", doubtful);
  else if (mark != MARK_NONE)
    g_string_append_printf (out, "%s[%d]", bad, mark == MARK_VERY_BAD ? 2 : 1);
}

void
sgf_notes_write_remarks (GString *out, const Action *action)
{
  if (action->kind == ACTION_PLAY || action->kind == ACTION_ROLL)
    {
      int lucky_side = action->luck_mark > 0 ? action->side : !action->side;

      if (action->analysis && !isnan (action->analysis->luck))
        g_string_append_printf (out, "LU[%.5f]", action->analysis->luck);
      if (action->luck_mark != MARK_NO_LUCK)
        g_string_append_printf (out, "G%c[%d]", sgf_side_letter (lucky_side),
                                abs (action->luck_mark));
      append_skill (out, action->play_mark, "DO", "BM");
      append_skill (out, action->cube_mark, "DC", "BC");
    }
  else
    append_skill (out, action->cube_mark, "DO", "BM");
  sgf_append_text (out, "C", action->comment);
}
