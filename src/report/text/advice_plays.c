#include "report/advice_report.h"

#include <string.h>

#include "base/number.h"
#include "base/terminal.h"
#include "base/text.h"
#include "report/text/decision.h"
#include "rules/notation.h"

enum
{
  MARK_WIDTH = 2,
  EQUITY_WIDTH = 15,
  FIGURE_WIDTH = 7,
  CHANCES_WIDTH = 29,
};

/* Which columns there are room and reason for. */
typedef struct
{
  int played; /* the index of the play that is marked, or -1 */
  int rank_digits;
  int play_width;
  bool rolled_out; /* any of the plays */
  bool depth;
  bool mwc;
  bool chances;
} Columns;

/* Takes WIDTH from *ROOM if there is that much. */
static bool
fits (int *room, int width)
{
  if (width > *room)
    return false;
  *room -= width;
  return true;
}

static bool
is_listed (const Columns *columns, guint index, guint count)
{
  return index < count || (int) index == columns->played;
}

static int
margin_width (const Columns *columns)
{
  return columns->rank_digits + (int) strlen (". ") + (columns->played >= 0 ? MARK_WIDTH : 0);
}

static Columns
choose_columns (const Advice *advice, guint count, int width)
{
  Columns columns = { .played = advice_played (advice), .rank_digits = 2, .play_width = 4 };

  for (guint i = 0; i < advice->plays->len; i++)
    {
      if (!is_listed (&columns, i, count))
        continue;

      int length = (int) strlen (notation_write (&advice_play (advice, i)->play).text);

      columns.rank_digits = i < 99 ? 2 : i < 999 ? 3 : 4;
      columns.play_width = MAX (columns.play_width, length);
      columns.rolled_out |= advice_play (advice, i)->value.trials > 0;
    }

  int room = width - margin_width (&columns) - columns.play_width - EQUITY_WIDTH
             - (columns.rolled_out ? FIGURE_WIDTH : 0);

  columns.depth = !advice->depth_unstated && fits (&room, FIGURE_WIDTH);
  columns.chances = fits (&room, CHANCES_WIDTH);
  columns.mwc = advice->position.stakes.match_length > 0 && fits (&room, FIGURE_WIDTH);
  return columns;
}

static void
append_heading (GString *out, const Columns *columns, bool colour)
{
  const char *depth = columns->rolled_out ? " Trials" : "  Plies";

  style_append (out, colour, STYLE_DIM, "%*s%-*s  Equity%s   Loss%s%s%s", margin_width (columns),
                "", columns->play_width, "Play", columns->rolled_out ? "   S.E." : "",
                columns->mwc ? "   MWC%" : "",
                columns->chances ? "   Win%    G   BG  Opp.G   BG" : "",
                columns->depth ? depth : "");
  g_string_append_c (out, '\n');
}

/* A gammon that is certain does without its decimal, to stay in its column. */
static void
append_chances (GString *row, const Chances *chances)
{
  const float shown[] = { chances->win, chances->win_gammon, chances->win_backgammon,
                          chances->lose_gammon, chances->lose_backgammon };
  static const int WIDTHS[] = { 6, 4, 4, 6, 4 };

  for (size_t i = 0; i < G_N_ELEMENTS (shown); i++)
    {
      double percent = 100 * shown[i];
      bool too_wide = WIDTHS[i] < (int) strlen ("100.0") && number_round (percent, 1) >= 100;

      g_string_append_printf (row, " %*.*f", WIDTHS[i], too_wide ? 0 : 1, percent);
    }
}

static void
append_row (GString *out, const Advice *advice, guint index, const Columns *columns, bool colour)
{
  const RankedPlay *ranked = advice_play (advice, index);
  const Valuation *value = &ranked->value;
  g_autoptr (GString) row = g_string_new (NULL);

  if (columns->played >= 0)
    g_string_append (row, (int) index == columns->played ? "> " : "  ");
  g_string_append_printf (row, "%*u. %-*s %+7.3f", columns->rank_digits, index + 1,
                          columns->play_width, notation_write (&ranked->play).text,
                          number_round (value->equity, 3));
  if (value->trials > 0)
    g_string_append_printf (row, " %6.3f", value->error);
  else if (columns->rolled_out)
    g_string_append_printf (row, "%*s", FIGURE_WIDTH, "");
  if (index > 0)
    g_string_append_printf (row, " %6.3f", advice_loss (advice, index));
  else
    g_string_append_printf (row, "%*s", FIGURE_WIDTH, "");
  if (columns->mwc)
    g_string_append_printf (row, " %6.2f", 100 * advice_mwc (advice, value->equity));
  if (columns->chances)
    append_chances (row, &value->chances);
  if (columns->depth && columns->rolled_out && value->trials == 0)
    g_string_append_printf (row, " %2d-ply", value->plies);
  else if (columns->depth)
    g_string_append_printf (row, " %6d", columns->rolled_out ? value->trials : value->plies);
  style_append (out, colour, index == 0 ? STYLE_BOLD : STYLE_PLAIN, "%s", g_strchomp (row->str));
  g_string_append_c (out, '\n');
}

static void
append_verdict (GString *out, const Advice *advice, guint index, const AdviceStyle *style)
{
  const Thresholds thresholds = thresholds_default ();
  float loss = advice_loss (advice, index);
  SkillMark skill = skill_of_loss (&thresholds, loss);

  g_string_append_printf (out, "\n%s ", notation_write (&advice_play (advice, index)->play).text);
  if (loss < LEAST_ERROR)
    style_append (out, style->colour, STYLE_GOOD,
                  index == 0 ? "is best" : "is as good as the best");
  else
    style_append (out, style->colour, skill_style (skill), "loses %.3f%s%s", loss,
                  skill == MARK_NONE ? "" : ", which is ", skill_label (skill));
  g_string_append (out, ".\n");
}

void
advice_plays_append (GString *out, const Advice *advice, const AdviceStyle *style)
{
  const Position *position = &advice->position;
  guint total = advice->plays->len;
  guint count = MIN (total, (guint) style->most_plays);

  if (total == 0)
    {
      g_string_append_printf (out, "No checker can move with %d%d.\n", position->dice.high,
                              position->dice.low);
      return;
    }

  Columns columns = choose_columns (advice, count, style->width);
  const Valuation *best = &advice_play (advice, 0)->value;
  guint unlisted = 0;

  g_string_append_printf (out, "%c to play %d%d", "OX"[position->turn], position -> dice.high,
                          position->dice.low);
  if (best->trials > 0 && !advice->analyst)
    g_string_append_printf (out, ", rolled out at %d-ply", best->plies);
  if (best->truncation > 0)
    g_string_append_printf (out, " for %d turn%s", best->truncation,
                            text_plural (best->truncation));
  g_string_append (out, advice->cubeful ? ":\n" : ", cubeless:\n");
  append_heading (out, &columns, style->colour);
  for (guint i = 0; i < total; i++)
    if (is_listed (&columns, i, count))
      append_row (out, advice, i, &columns, style->colour);
    else
      unlisted++;
  if (unlisted > 0)
    {
      style_append (out, style->colour, STYLE_DIM, "%*sand %u more play%s", margin_width (&columns),
                    "", unlisted, text_plural (unlisted));
      g_string_append_c (out, '\n');
    }
  if (columns.played >= 0)
    append_verdict (out, advice, columns.played, style);
}
