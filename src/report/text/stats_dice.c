/* The answer to "is this server rigged?". */
#include <math.h>

#include "base/text.h"
#include "report/text/decision.h"
#include "report/text/stats.h"

static double
observed_rate (const DiceCount *count)
{
  return count->cases > 0 ? count->observed / count->cases : NAN;
}

static double
fair_rate (const DiceCount *count)
{
  return count->cases > 0 ? count->expected / count->cases : NAN;
}

static void
add_p_value (Table *table, double p_value)
{
  if (p_value < 0.001)
    table_cell (table, "<0.001");
  else
    table_figure (table, p_value, p_value < 0.01 ? 3 : 2, FIGURE_PLAIN);
}

static const char *
verdict_label (DiceVerdict verdict)
{
  return verdict == DICE_TOO_FEW ? "too few rolls" : dice_verdict_name (verdict);
}

Table *
dice_table_new (void)
{
  Table *table = table_new ("Lrrrrrl");

  table_headings (table, "Player|Rolls|Doubles|Pips a roll|Entered|Fair entry|Verdict");
  return table;
}

void
dice_table_add (Table *table, const char *player, const DiceTally *own)
{
  table_row (table, own->verdict == DICE_UNUSUAL ? STYLE_WARNING : STYLE_PLAIN);
  table_cell (table, "%s", player_label (player));
  table_cell (table, "%d", own->rolls);
  table_figure (table, observed_rate (&own->doubles), 1, FIGURE_PERCENT);
  table_figure (table, observed_rate (&own->pips), 2, FIGURE_PLAIN);
  table_figure (table, observed_rate (&own->entries), 1, FIGURE_PERCENT);
  table_figure (table, fair_rate (&own->entries), 1, FIGURE_PERCENT);
  table_cell (table, "%s", verdict_label (own->verdict));
}

static void
add_rates (Table *table, const char *label, const DiceCount *own, const DiceCount *opponents,
           int decimals, FigureFlags flags)
{
  table_row (table, STYLE_PLAIN);
  table_cell (table, "%s", label);
  for (int i = 0; i < 2; i++)
    {
      const DiceCount *count = i == 0 ? own : opponents;

      table_cell (table, "%d", count->cases);
      table_figure (table, observed_rate (count), decimals, flags);
      table_figure (table, fair_rate (count), decimals, flags);
      add_p_value (table, count->p_value);
    }
}

static void
append_rates (GString *out, const DiceTally *own, const DiceTally *opponents,
              const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("lrrrrrrrr");

  table_headings (table, "|Rolls|Own|Fair|p|Rolls|Opponents|Fair|p");
  add_rates (table, "Doubles", &own->doubles, &opponents->doubles, 1, FIGURE_PERCENT);
  add_rates (table, "Pips a roll", &own->pips, &opponents->pips, 2, FIGURE_PLAIN);
  add_rates (table, "Luck a roll", &own->luck, &opponents->luck, 3, FIGURE_SIGNED);
  add_rates (table, "Entered from bar", &own->entries, &opponents->entries, 1, FIGURE_PERCENT);
  for (int closed = 1; closed < HOME_POINTS; closed++)
    {
      g_autofree char *label
          = g_strdup_printf ("  %d point%s closed", closed, text_plural (closed));

      add_rates (table, label, &own->entries_against[closed], &opponents->entries_against[closed],
                 1, FIGURE_PERCENT);
    }
  table_append (out, table, 0, layout);
}

static void
append_each_roll (GString *out, const DiceTally *own, const DiceTally *opponents,
                  const TextLayout *layout)
{
  g_autoptr (Table) table = table_new ("lrrrr");

  table_headings (table, "Roll|Own|Fair|Opponents|Fair");
  for (int i = 0; i < DISTINCT_ROLLS; i++)
    {
      table_row (table, STYLE_PLAIN);
      table_cell (table, "%d%d", ROLLS[i].high, ROLLS[i].low);
      table_figure (table, own->each_roll[i].observed, 0, FIGURE_PLAIN);
      table_figure (table, own->each_roll[i].expected, 1, FIGURE_PLAIN);
      table_figure (table, opponents->each_roll[i].observed, 0, FIGURE_PLAIN);
      table_figure (table, opponents->each_roll[i].expected, 1, FIGURE_PLAIN);
    }
  table_row (table, STYLE_PLAIN);
  table_cell (table, "p");
  add_p_value (table, own->spread_p_value);
  table_cell (table, "%s", "");
  add_p_value (table, opponents->spread_p_value);
  table_append (out, table, 0, layout);
}

static const char *
verdict_sentence (DiceVerdict verdict)
{
  static const char *const sentences[] = {
    [DICE_TOO_FEW] = "too few to tell",
    [DICE_FAIR] = "nothing that fair dice would not give",
    [DICE_UNUSUAL] = "unusual; fair dice give this to fewer than 1 player in 100",
  };

  return sentences[verdict];
}

void
dice_text_append (GString *out, const char *player, const DiceTally *own,
                  const DiceTally *opponents, const TextLayout *layout)
{
  g_autofree char *name = text_safe (player_label (player));

  style_append (out, layout->colour, STYLE_BOLD, "The dice of %s", name);
  g_string_append_printf (out, "\nOwn %d rolls: %s.\nOpponents' %d rolls: %s.\n\n", own->rolls,
                          verdict_sentence (own->verdict), opponents->rolls,
                          verdict_sentence (opponents->verdict));
  append_rates (out, own, opponents, layout);
  append_each_roll (g_string_append_c (out, '\n'), own, opponents, layout);
  text_append_wrapped (g_string_append_c (out, '\n'),
                       "p is how often fair dice stray at least as far; among this many figures, "
                       "one under 0.05 is to be expected. Opening rolls are left out.",
                       0, layout->width);
}
