#include "report/gnubg/score.h"

#include "base/text.h"
#include "engine/payoff.h"

static double
percent_of (float part, float whole)
{
  return whole > 0 ? 100.0 * part / whole : 0;
}

static void
write_window_row (GString *out, const char *label, float dead, float live)
{
  g_string_append_printf (out, "%-29s%7.3f%%     %7.3f%%\n", label, 100.0 * dead, 100.0 * live);
}

/* Cubeful equity is a straight line from -1 at the take point to +1 at the cash point, which
   places the beaver and raccoon points between the two. */
static void
write_money_window (GString *out, const char *name, const MarketWindow *window)
{
  float even_dead = (window->take_dead + window->cash_dead) / 2;
  float third_live = (window->cash_live - window->take_live) / 3;

  g_string_append_printf (out, "\nPlayer %s cube parameters:\n\n", name);
  g_string_append (out, "Cube parameter               Dead Cube      Live Cube\n");
  write_window_row (out, "Take Point (TP)", window->take_dead, window->take_live);
  write_window_row (out, "Beaver Point (BP)", even_dead, window->take_live + third_live);
  write_window_row (out, "Raccoon Point (RP)", even_dead, window->cash_live - third_live);
  write_window_row (out, "Initial Double Point (IDP)", window->double_dead, window->cash_live);
  write_window_row (out, "Redouble Point (RDP)", even_dead, window->cash_live);
  write_window_row (out, "Cash Point (CP)", window->cash_dead, window->cash_live);
  write_window_row (out, "Too good Point (TGP)", window->too_good_dead, window->too_good_live);
}

static void
write_match_window (GString *out, const char *name, const MarketWindow *window)
{
  g_string_append_printf (out, "Player %s market window:\n\n", name);
  g_string_append_printf (out, "Dead cube: %6.2f%% - %6.2f%%\n", 100.0 * window->double_dead,
                          100.0 * window->cash_dead);
  g_string_append_printf (out, "Live cube:%6.2f%% - %6.2f%%\n\n", 100.0 * window->double_dead,
                          100.0 * window->cash_live);
}

void
gnubg_write_market_window (GString *out, const GnubgView *view, Chances chances)
{
  const Stakes *stakes = &view->position->stakes;
  Chances by_side[2];

  by_side[view->position->turn] = chances;
  by_side[!view->position->turn] = chances_swapped (chances);
  for (int side = 0; side < 2; side++)
    {
      g_autofree char *name = gnubg_name (view, side);
      const Chances *own = &by_side[side];

      g_string_append_printf (out, "Player %-25s: gammon rate %6.2f%%, bg rate %6.2f%%\n", name,
                              percent_of (own->win_gammon - own->win_backgammon, own->win),
                              percent_of (own->win_backgammon, own->win));
    }
  if (stakes->match_length > 0)
    g_string_append (out, "\n\n");
  for (int side = 0; side < 2; side++)
    {
      g_autofree char *name = gnubg_name (view, side);
      MarketWindow window = payoff_market_window (view->met, stakes, side, by_side[side]);

      if (stakes->match_length > 0)
        write_match_window (out, name, &window);
      else
        write_money_window (out, name, &window);
    }
}

void
gnubg_write_gammon_values (GString *out, const GnubgView *view)
{
  g_string_append (out, "Player           Gammon value    Backgammon value\n");
  for (int side = 0; side < 2; side++)
    {
      g_autofree char *name = gnubg_name (view, side);
      GammonValues values = payoff_gammon_values (view->met, &view->position->stakes, side);

      g_string_append_printf (out, "%-12s     %7.5f         %7.5f\n", name, values.gammon,
                              values.gammon + values.backgammon);
    }
}

/* The one row after the Crawford game holds the chances of TRAILER, a side. */
static void
write_met_table (GString *out, const Met *met, int size, bool post_crawford, int trailer)
{
  g_string_append (out, "          ");
  for (int column = 1; column <= size; column++)
    g_string_append_printf (out, " %3d-away ", column);
  g_string_append_c (out, '\n');
  for (int row = 1; row <= (post_crawford ? 1 : size); row++)
    {
      g_string_append_printf (out, " %3d-away ", row);
      for (int column = 1; column <= size; column++)
        g_string_append_printf (out, " %8.4f ",
                                100.0
                                    * (!post_crawford ? met_chance (met, row, column, false)
                                       : trailer == 0 ? met_chance (met, column, 1, true)
                                                      : 1.0 - met_chance (met, 1, column, true)));
      g_string_append_c (out, '\n');
    }
  g_string_append_c (out, '\n');
}

void
gnubg_write_met (GString *out, const GnubgView *view, int size)
{
  g_autofree char *title = text_safe (met_name (view->met));

  g_string_append_printf (out, "Match equity table: %s\n\nPre-Crawford table:\n\n", title);
  write_met_table (out, view->met, size, false, 0);
  for (int side = 0; side < 2; side++)
    {
      g_autofree char *name = gnubg_name (view, side);

      g_string_append_printf (out, "Post-Crawford table for player %d (%s):\n\n", side, name);
      write_met_table (out, view->met, size, true, side);
    }
}

static float
mwc_of (const GnubgView *view, float equity)
{
  return payoff_equity_to_mwc (view->met, &view->position->stakes, view->position->turn, equity);
}

static void
write_mwc_for_equity (GString *out, const GnubgView *view, float equity)
{
  g_string_append_printf (out, "MWC for equity = %+6.3f: %6.2f%%\n", equity,
                          100.0 * mwc_of (view, equity));
}

void
gnubg_write_equity_as_mwc (GString *out, const GnubgView *view, float equity)
{
  write_mwc_for_equity (out, view, -1);
  write_mwc_for_equity (out, view, 1);
  g_string_append (out, "By linear interpolation:\n");
  write_mwc_for_equity (out, view, equity);
}

static void
write_equity_for_mwc (GString *out, const GnubgView *view, float mwc)
{
  const Position *position = view->position;

  g_string_append_printf (out, "Equity for MWC = %6.2f%%: %+6.3f\n", 100.0 * mwc,
                          payoff_mwc_to_equity (view->met, &position->stakes, position->turn, mwc));
}

void
gnubg_write_mwc_as_equity (GString *out, const GnubgView *view, float mwc)
{
  write_equity_for_mwc (out, view, mwc_of (view, -1));
  write_equity_for_mwc (out, view, mwc_of (view, 1));
  g_string_append (out, "By linear interpolation:\n");
  write_equity_for_mwc (out, view, mwc);
}
