/* The text of `race`. */
#include "report/study_report.h"

static const char *const RACE_ACTION_LABELS[] = {
  [RACE_NO_DOUBLE] = "no double, take",
  [RACE_DOUBLE] = "double, no redouble, take",
  [RACE_REDOUBLE] = "double or redouble, take",
  [RACE_CASH] = "double, pass",
};

static void
append_pips (GString *out, const RaceStudy *study, const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("lrrrl");

  table_headings (table, "|Pips|Effective|Wastage");
  for (int i = 0; i < 2; i++)
    {
      int decimals = study->exact[i] ? 2 : 1;

      table_row (table, STYLE_PLAIN);
      table_cell (table, "%c", "OX"[study->position.turn ^ i]);
      table_cell (table, "%d", study->pips[i]);
      table_figure (table, study->effective_pips[i], decimals, FIGURE_PLAIN);
      table_figure (table, study->effective_pips[i] - study->pips[i], decimals, FIGURE_PLAIN);
      table_cell (table, "%s", study->exact[i] ? "" : "estimated: not yet home");
    }
  table_append (out, table, 2, layout);
}

static void
add_method (Table *table, const RaceMethod *method, RaceAction truth)
{
  const RaceCount *count = &method->count;
  bool raised = g_str_equal (method->key, "keith") || g_str_equal (method->key, "thorp");

  table_row (table, STYLE_PLAIN);
  table_cell (table, "%s", method->title);
  table_cell (table, "%g to %d", raised ? count->figure : count->mover, count->other);
  if (g_str_equal (method->key, "isight"))
    table_figure (table, CLAMP (count->figure, 0, 100) / 100, 1, FIGURE_PERCENT);
  else
    table_cell (table, "%s", "");
  table_cell (table, "%s", RACE_ACTION_LABELS[count->action]);
  table_cell (table, "%s", count->action == truth ? "right" : "wrong");
  table_restyle (table, count->action == truth ? STYLE_GOOD : STYLE_WARNING);
}

static void
append_counts (GString *out, const RaceStudy *study, const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("lrrLl");
  const Valuation *value = &study->centred.value;

  table_headings (table, "For money|Count|Wins|Verdict");
  for (int i = 0; i < RACE_METHODS; i++)
    add_method (table, &study->methods[i], study->action);
  table_row (table, STYLE_PLAIN);
  table_cell (table, "Kleinman");
  table_cell (table, "%d to %d", study->kleinman.mover, study->kleinman.other);
  table_figure (table, study->kleinman.win, 1, FIGURE_PERCENT);
  table_row (table, STYLE_BOLD);
  if (value->trials > 0)
    table_cell (table, "Rolled out");
  else
    table_cell (table, "tabla, %d-ply", value->plies);
  table_cell (table, "%s", "");
  table_figure (table, value->chances.win, 1, FIGURE_PERCENT);
  table_cell (table, "%s", RACE_ACTION_LABELS[study->action]);
  table_append (out, table, 2, layout);
}

void
race_study_append (GString *out, const RaceStudy *study, const AdviceStyle *style)
{
  TextLayout layout = study_text_start (out, &study->position, style);
  const CubeValuation *cube = &study->centred;

  append_pips (out, study, &layout);
  append_counts (g_string_append_c (out, '\n'), study, &layout);
  study_text_say (g_string_append_c (out, '\n'), &layout,
                  "For money, no double is worth %s, no redouble %s, and double, take %s.",
                  figure_text (cube->no_double, 3, FIGURE_SIGNED).text,
                  figure_text (study->owned.no_double, 3, FIGURE_SIGNED).text,
                  figure_text (cube->double_take, 3, FIGURE_SIGNED).text);
  if (cube->value.trials > 0)
    study_text_say (out, &layout, "The take has an S.E. of %.3f.", cube->double_take_error);
  if (study->position.stakes.match_length > 0)
    study_text_say (out, &layout, "At this score: %s.", cube_action_label (&study->at_score));
  if (study->contact)
    study_text_say (out, &layout, "There is still contact, which the counts ignore.");
}
