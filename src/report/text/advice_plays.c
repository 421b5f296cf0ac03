#include "report/advice_report.h"

#include <string.h>

#include "base/number.h"
#include "base/terminal.h"
#include "base/text.h"
#include "rules/notation.h"

enum
{
  RANK_WIDTH = 4,
  EQUITY_WIDTH = 15,
  FIGURE_WIDTH = 7,
  CHANCES_WIDTH = 29,
};

/* Which columns there are room and reason for. */
typedef struct
{
  int play_width;
  bool rolled_out;
  bool depth;
  bool mwc;
  bool chances;
} Columns;

static const RankedPlay *
play_at (const Advice *advice, guint index)
{
  return &g_array_index (advice->plays, RankedPlay, index);
}

/* Takes WIDTH from *ROOM if there is that much. */
static bool
fits (int *room, int width)
{
  if (width > *room)
    return false;
  *room -= width;
  return true;
}

static Columns
choose_columns (const Advice *advice, guint count, int width)
{
  Columns columns = { .play_width = 4, .rolled_out = play_at (advice, 0)->value.trials > 0 };

  for (guint i = 0; i < count; i++)
    {
      int length = (int) strlen (notation_write (&play_at (advice, i)->play).text);

      columns.play_width = MAX (columns.play_width, length);
    }

  int room = width - RANK_WIDTH - columns.play_width - EQUITY_WIDTH
             - (columns.rolled_out ? FIGURE_WIDTH : 0);

  columns.depth = fits (&room, FIGURE_WIDTH);
  columns.chances = fits (&room, CHANCES_WIDTH);
  columns.mwc = advice->position.stakes.match_length > 0 && fits (&room, FIGURE_WIDTH);
  return columns;
}

static void
append_heading (GString *out, const Columns *columns, bool colour)
{
  const char *depth = columns->rolled_out ? " Trials" : "  Plies";

  style_append (
      out, colour, STYLE_DIM, "%*s%-*s  Equity%s   Loss%s%s%s", RANK_WIDTH, "", columns->play_width,
      "Play", columns->rolled_out ? "   S.E." : "", columns->mwc ? "   MWC%" : "",
      columns->chances ? "   Win%    G   BG  Opp.G   BG" : "", columns->depth ? depth : "");
  g_string_append_c (out, '\n');
}

static void
append_row (GString *out, const Advice *advice, guint index, const Columns *columns, bool colour)
{
  const RankedPlay *ranked = play_at (advice, index);
  const Valuation *value = &ranked->value;
  const Chances *chances = &value->chances;
  g_autoptr (GString) row = g_string_new (NULL);

  g_string_append_printf (row, "%2u. %-*s %+7.3f", index + 1, columns->play_width,
                          notation_write (&ranked->play).text, number_round (value->equity, 3));
  if (columns->rolled_out)
    g_string_append_printf (row, " %6.3f", value->error);
  if (index > 0)
    g_string_append_printf (row, " %6.3f", advice_loss (advice, index));
  else
    g_string_append_printf (row, "%*s", FIGURE_WIDTH, "");
  if (columns->mwc)
    g_string_append_printf (row, " %6.2f", 100 * advice_mwc (advice, value->equity));
  if (columns->chances)
    g_string_append_printf (row, " %6.1f %4.1f %4.1f %6.1f %4.1f", 100 * chances->win,
                            100 * chances->win_gammon, 100 * chances->win_backgammon,
                            100 * chances->lose_gammon, 100 * chances->lose_backgammon);
  if (columns->depth)
    g_string_append_printf (row, " %6d", columns->rolled_out ? value->trials : value->plies);
  style_append (out, colour, index == 0 ? STYLE_BOLD : STYLE_PLAIN, "%s", g_strchomp (row->str));
  g_string_append_c (out, '\n');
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

  g_string_append_printf (out, "%c to play %d%d", "OX"[position->turn], position -> dice.high,
                          position->dice.low);
  if (columns.rolled_out)
    g_string_append_printf (out, ", rolled out at %d-ply", play_at (advice, 0)->value.plies);
  g_string_append (out, advice->cubeful ? ":\n" : ", cubeless:\n");
  append_heading (out, &columns, style->colour);
  for (guint i = 0; i < count; i++)
    append_row (out, advice, i, &columns, style->colour);
  if (count < total)
    {
      style_append (out, style->colour, STYLE_DIM, "%*sand %u more play%s", RANK_WIDTH, "",
                    total - count, text_plural (total - count));
      g_string_append_c (out, '\n');
    }
}
