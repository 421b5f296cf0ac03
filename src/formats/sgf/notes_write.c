#include <math.h>
#include <stdlib.h>

#include "formats/sgf/notes.h"
#include "formats/stored.h"

/* figures.c shows the layout. GNU Backgammon works its statistics out from these values, so
   they need no property of their own. */

/* Of two cube equities or match winning chances that are the same but for rounding. */
#define SGF_ROUNDING 1e-5F

enum
{
  USUAL_TRUNCATION = 10,
};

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
                        const Valuation *value, float equity, float error)
{
  const Valuation errors = { .chances = value->chance_errors, .cubeless = value->cubeless_error };

  g_string_append (out, " Output");
  append_outputs (out, value, stored_to_gnubg (met, position, equity));
  g_string_append (out, " StdDev");
  append_outputs (out, &errors, error * stored_gnubg_unit (met, position));
}

/* The format demands settings that a record does not keep, so all but the depth and the truncation
   are the usual. */
static void
append_rollout_settings (GString *out, const Valuation *value)
{
  static const char *const STAGES[]
      = { " cube0",     " cheq0",     " cube1",     " cheq1",     " latecube0",
          " latecheq0", " latecube1", " latecheq1", " cubetrunc", " cheqtrunc" };

  g_string_append_printf (out, " SK 0 RC 1 1 0 1 0 %d %d 1 1 5 \"Mersenne Twister\" 0",
                          value->truncation > 0,
                          value->truncation > 0 ? value->truncation : USUAL_TRUNCATION);
  for (gsize i = 0; i < G_N_ELEMENTS (STAGES); i++)
    append_depth (out, STAGES[i], value->plies);
}

/* What completing a stored analysis leaves alone. */
static bool
is_same_search (const Valuation *a, const Valuation *b)
{
  const Chances *x = &a->chances;
  const Chances *y = &b->chances;

  return a->plies == b->plies && a->trials == b->trials && x->win == y->win
         && x->win_gammon == y->win_gammon && x->win_backgammon == y->win_backgammon
         && x->lose_gammon == y->lose_gammon && x->lose_backgammon == y->lose_backgammon;
}

/* The file's own words for VALUE, or NULL. Lists keep their order, so the search starts at *NEXT.
 */
static const Verbatim *
find_verbatim (const GArray *verbatim, const GArray *values, const Valuation *value, guint *next)
{
  for (guint tried = 0; verbatim && tried < values->len; tried++)
    {
      guint i = (*next + tried) % values->len;
      const Valuation *read = &g_array_index (values, Valuation, i);

      if (read->equity == value->equity && is_same_search (read, value))
        {
          *next = i + 1;
          return &g_array_index (verbatim, Verbatim, i);
        }
    }
  return NULL;
}

static GArray *
parse_verbatim_plays (const GArray *verbatim)
{
  GArray *values = g_array_new (FALSE, TRUE, sizeof (Valuation));

  g_array_set_size (values, verbatim ? verbatim->len : 0);
  for (guint i = 0; verbatim && i < verbatim->len; i++)
    sgf_notes_parse_play (g_array_index (verbatim, Verbatim, i).text,
                          &g_array_index (values, Valuation, i));
  return values;
}

static void
append_play_value (GString *out, const Met *met, const Position *position, const Valuation *value)
{
  if (value->trials > 0)
    {
      g_string_append_printf (out, " X ver 3 Score %.6f %.6f Trials %d", value->equity,
                              value->cubeless, value->trials);
      append_rollout_outputs (out, met, position, value, value->equity, value->error);
      append_rollout_settings (out, value);
    }
  else
    {
      g_string_append (out, " E ver 3");
      append_chances (out, &value->chances);
      g_string_append_printf (out, " %.6f %d" SGF_USUAL_SEARCH, value->equity, value->plies);
    }
}

void
sgf_notes_write_plays (GString *out, const Met *met, const Position *position,
                       const StoredAnalysis *analysis, guint played)
{
  g_autoptr (GArray) values = parse_verbatim_plays (analysis->verbatim_plays);
  g_autoptr (GString) marks = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  guint next = 0;

  g_string_append_printf (out, "A[%u]", played);
  for (guint i = 0; i < analysis->plays->len; i++)
    {
      const RankedPlay *ranked = &g_array_index (analysis->plays, RankedPlay, i);
      const Verbatim *verbatim
          = find_verbatim (analysis->verbatim_plays, values, &ranked->value, &next);
      WrittenPlay steps = notation_of_play (&ranked->play);

      sgf_append_steps (g_string_truncate (text, 0), &steps, position->turn);
      if (verbatim)
        g_string_append_printf (text, " %s", verbatim->text);
      else
        append_play_value (text, met, position, &ranked->value);
      sgf_append_text (out, "", text->str);
      if (verbatim && verbatim->marked)
        g_string_append_printf (marks, "%u ", i + 1);
    }
  sgf_append_text (out, "MR", marks->len > 0 ? marks->str : NULL);
}

static bool
verbatim_cube_holds (const Met *met, const Position *position, const StoredAnalysis *analysis)
{
  const CubeValuation *cube = &analysis->cube;
  CubeValuation read;

  if (!analysis->verbatim_cube.text || !analysis->has_cube)
    return analysis->cube_unread;
  return sgf_notes_parse_cube (analysis->verbatim_cube.text, &read)
         && is_same_search (&read.value, &cube->value)
         && fabsf (read.no_double - stored_to_gnubg (met, position, cube->no_double)) < SGF_ROUNDING
         && fabsf (read.double_take - stored_to_gnubg (met, position, cube_plain_take (cube)))
                < SGF_ROUNDING;
}

static void
append_cube (GString *out, const Met *met, const Position *position, const CubeValuation *cube)
{
  const Valuation *value = &cube->value;
  float double_take = cube_plain_take (cube);

  if (value->trials > 0)
    {
      g_string_append_printf (out, "DA[X ver 3 Eq Trials %d NoDouble", value->trials);
      append_rollout_outputs (out, met, position, value, cube->no_double,
                              cube->no_double_error > 0 ? cube->no_double_error : value->error);
      g_string_append (out, " DoubleTake");
      append_rollout_outputs (out, met, position, value, double_take,
                              cube->double_take_error > 0 ? cube_plain_take_error (cube)
                                                          : value->error);
      append_rollout_settings (out, value);
    }
  else
    {
      append_depth (out, "DA[E", value->plies);
      append_outputs (out, value, stored_to_gnubg (met, position, cube->no_double));
      append_outputs (out, value, stored_to_gnubg (met, position, double_take));
    }
  g_string_append_c (out, ']');
}

void
sgf_notes_write_cube (GString *out, const Met *met, const Position *position,
                      const StoredAnalysis *analysis)
{
  if (verbatim_cube_holds (met, position, analysis))
    {
      sgf_append_text (out, "DA", analysis->verbatim_cube.text);
      g_string_append (out, analysis->verbatim_cube.marked ? "CR[]" : "");
    }
  /* A search gives no equity for a double that cannot be made. */
  else if (analysis->has_cube && (analysis->cube.available || analysis->cube.double_take != 0))
    append_cube (out, met, position, &analysis->cube);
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
