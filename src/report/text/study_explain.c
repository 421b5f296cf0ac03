/* The text of `explain`, and what the other studies share with it. */
#include "base/text.h"
#include "report/study_report.h"

enum
{
  WIDEST_STUDY = 80,
};

TextLayout
study_text_start (GString *out, const Position *position, const AdviceStyle *style)
{
  AdviceStyle narrow = *style;

  narrow.width = MIN (style->width, WIDEST_STUDY);
  advice_heading_append (out, position, &narrow);
  return (TextLayout){ style->colour, narrow.width };
}

void
study_text_say (GString *out, const TextLayout *layout, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  text_append_wrapped (out, text, 0, layout->width);
}

static void
add_counts (Table *table, const char *label, int best, int rival)
{
  if (best == rival)
    return;
  table_row (table, STYLE_PLAIN);
  table_cell (table, "%s", label);
  table_cell (table, "%d", best);
  table_cell (table, "%d", rival);
}

static void
add_points (Table *table, const char *label, PointSet best, PointSet rival)
{
  if (best == rival)
    return;
  table_row (table, STYLE_PLAIN);
  table_cell (table, "%s", label);
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GString) list = g_string_new (NULL);

      for (PointSet rest = i == 0 ? best : rival; rest; rest ^= POINT (points_highest (rest)))
        g_string_append_printf (list, "%s%d", list->len ? " " : "", points_highest (rest));
      table_cell (table, "%s", list->len ? list->str : "-");
    }
}

static void
add_figures (Table *table, const char *label, const float figures[2], FigureFlags flags)
{
  table_row (table, STYLE_PLAIN);
  table_cell (table, "%s", label);
  for (int i = 0; i < 2; i++)
    table_figure (table, figures[i], flags & FIGURE_PERCENT ? 1 : 3, flags);
}

static void
add_values (Table *table, const Valuation *best, const Valuation *rival)
{
  const Chances *a = &best->chances;
  const Chances *b = &rival->chances;

  add_figures (table, "Equity", (float[]){ best->equity, rival->equity }, FIGURE_SIGNED);
  if (best->trials > 0 && rival->trials > 0)
    add_figures (table, "Rolled out, S.E.", (float[]){ best->error, rival->error }, FIGURE_PLAIN);
  add_figures (table, "Wins", (float[]){ a->win, b->win }, FIGURE_PERCENT);
  add_figures (table, "Gammons won", (float[]){ a->win_gammon, b->win_gammon }, FIGURE_PERCENT);
  add_figures (table, "Gammons lost", (float[]){ a->lose_gammon, b->lose_gammon }, FIGURE_PERCENT);
}

static void
add_facts (Table *table, const PlayFacts *a, const PlayFacts *b)
{
  add_points (table, "Hits on", a->hit, b->hit);
  add_counts (table, "Shots left", a->shots, b->shots);
  add_points (table, "Blots in range", a->exposed, b->exposed);
  add_points (table, "Points made", a->made, b->made);
  add_points (table, "Points given up", a->given_up, b->given_up);
  add_counts (table, "Home-board points", a->home_points, b->home_points);
  if (MAX (a->prime, b->prime) >= 3)
    add_counts (table, "Points in a row", a->prime, b->prime);
  add_counts (table, "Back checkers", a->back, b->back);
  add_counts (table, "Lead in pips", a->lead, b->lead);
  add_counts (table, "Checkers off", a->off, b->off);
}

static void
append_comparison (GString *out, const Explanation *explanation, const TextLayout *layout)
{
  const Advice *advice = explanation->advice;
  const RankedPlay *best = advice_play (advice, 0);
  const RankedPlay *rival = advice_play (advice, explanation->rival);
  g_autoptr (Table) table = table_new ("lRR");

  study_text_say (out, layout, "With %d%d, %s is best, and %s%s loses %.3f.",
                  advice->position.dice.high, advice->position.dice.low,
                  notation_write (&best->play).text, notation_write (&rival->play).text,
                  advice_played (advice) > 0 ? "" : ", the next best,",
                  advice_loss (advice, explanation->rival));
  table_row (table, STYLE_DIM);
  table_cell (table, "%s", "");
  table_cell (table, "%s", notation_write (&best->play).text);
  table_cell (table, "%s", notation_write (&rival->play).text);
  add_values (table, &best->value, &rival->value);
  add_facts (table, &explanation->best_facts, &explanation->rival_facts);
  table_append (g_string_append_c (out, '\n'), table, 2, layout);
}

void
explanation_append (GString *out, const Explanation *explanation, const AdviceStyle *style)
{
  const Advice *advice = explanation->advice;
  const Reasons *reasons = explanation->reasons;
  TextLayout layout = study_text_start (out, &advice->position, style);
  const AdviceStyle rest = { .colour = layout.colour, .width = layout.width, .most_plays = 1 };

  if (explanation->rival > 0)
    append_comparison (out, explanation, &layout);
  else
    advice_answer_append (out, advice, &rest);
  if (advice->kind == ADVICE_PLAYS && advice->plays->len == 1)
    study_text_say (g_string_append_c (out, '\n'), &layout, "There is no other legal play.");
  if (reasons)
    g_string_append_c (out, '\n');
  for (int i = 0; reasons && i < reasons->count; i++)
    {
      g_autofree char *text = text_safe (reasons->each[i].text);

      text_append_wrapped (g_string_append (out, "- "), text, 2, layout.width);
    }
}
