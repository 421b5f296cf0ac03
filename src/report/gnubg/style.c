#include "report/gnubg/style.h"

#include "base/text.h"
#include "engine/payoff.h"

GnubgStyle
gnubg_style_default (void)
{
  return (GnubgStyle){ .match_percent = true, .digits = 3, .error_rate_factor = 1000 };
}

GnubgFigure
figure_format (const char *format, ...)
{
  GnubgFigure figure;
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (figure.text, sizeof figure.text, format, arguments);
  va_end (arguments);
  return figure;
}

char *
gnubg_name (const GnubgView *view, int side)
{
  return text_safe (view->names[side]);
}

bool
gnubg_shows_mwc (const GnubgView *view)
{
  return view->style->mwc && view->position->stakes.match_length > 0;
}

GnubgFigure
gnubg_chance (const GnubgStyle *style, float chance)
{
  int digits = style->digits;

  if (style->win_percent)
    return figure_format ("%*.*f", digits + 2, MAX (digits - 2, 0), 100.0 * chance);
  return figure_format ("%*.*f", digits + 2, digits, chance);
}

static GnubgFigure
match_chance (const GnubgStyle *style, double mwc, bool with_sign)
{
  int width = style->digits + 3;

  if (style->match_percent)
    return figure_format (with_sign ? "%+*.*f%%" : "%*.*f%%", width, MAX (style->digits - 1, 0),
                          100 * mwc);
  return figure_format (with_sign ? "%+*.*f" : "%*.*f", width, style->digits + 1, mwc);
}

float
gnubg_mwc_per_equity (const GnubgView *view, int side)
{
  const Stakes *stakes = &view->position->stakes;

  return payoff_equity_to_mwc (view->met, stakes, side, 1)
         - payoff_equity_to_mwc (view->met, stakes, side, 0);
}

GnubgFigure
gnubg_equity (const GnubgView *view, int side, float equity)
{
  if (!gnubg_shows_mwc (view))
    return gnubg_difference (view, side, equity);
  return match_chance (
      view->style, payoff_equity_to_mwc (view->met, &view->position->stakes, side, equity), false);
}

GnubgFigure
gnubg_difference (const GnubgView *view, int side, float difference)
{
  if (gnubg_shows_mwc (view))
    return match_chance (view->style, difference * gnubg_mwc_per_equity (view, side), true);
  return figure_format ("%+*.*f", view->style->digits + 3, view->style->digits, difference);
}

GnubgFigure
gnubg_standard_error (const GnubgView *view, int side, float error)
{
  if (gnubg_shows_mwc (view))
    return match_chance (view->style, error * gnubg_mwc_per_equity (view, side), false);
  return figure_format ("%*.*f", view->style->digits + 3, view->style->digits, error);
}

void
gnubg_write_chances (GString *out, const GnubgStyle *style, Chances chances)
{
  g_string_append_printf (out, "%s %s %s - %s %s %s", gnubg_chance (style, chances.win).text,
                          gnubg_chance (style, chances.win_gammon).text,
                          gnubg_chance (style, chances.win_backgammon).text,
                          gnubg_chance (style, 1 - chances.win).text,
                          gnubg_chance (style, chances.lose_gammon).text,
                          gnubg_chance (style, chances.lose_backgammon).text);
}
