#include "report/gnubg/value.h"

#include "report/advice_report.h"
#include "report/gnubg/rollout.h"
#include "rules/notation.h"

GnubgFigure
gnubg_search_name (int plies, bool cubeful)
{
  static const char *const LEVELS[MAX_PLIES + 1]
      = { " [expert]", "", " [world class]", " [grandmaster]", " [4ply]" };

  return figure_format ("%d-ply %s prune%s", plies, cubeful ? "cubeful" : "cubeless",
                        cubeful && plies >= 0 && plies <= MAX_PLIES ? LEVELS[plies] : "");
}

static void
write_play_details (GString *out, const GnubgView *view, const ExportDetail *detail,
                    const Valuation *value)
{
  if (value->trials > 0)
    {
      if (detail->probabilities)
        gnubg_write_rollout_rows (out, view, view->position->turn, value, 7);
      if (detail->rollout_parameters)
        gnubg_write_rollout_settings (out, view, value, 8);
      return;
    }
  if (detail->probabilities)
    {
      g_string_append (out, "       ");
      gnubg_write_chances (out, view->style, value->chances);
      g_string_append_c (out, '\n');
    }
  if (detail->evaluation_parameters)
    g_string_append_printf (out, "        %s\n",
                            gnubg_search_name (value->plies, !view->cubeless).text);
}

void
gnubg_write_ranked_play (GString *out, const GnubgView *view, const ExportDetail *detail,
                         const RankedPlay *plays, int rank, bool rank_known)
{
  const Valuation *value = &plays[rank].value;
  int side = view->position->turn;
  GnubgFigure method
      = value->trials > 0
            ? figure_format ("Rollout")
            : figure_format ("%s %d-ply", view->cubeless ? "Cubeless" : "Cubeful", value->plies);

  g_string_append_printf (
      out, " %5s %-16s %-28s %s: %s", rank_known ? figure_format ("%d.", rank + 1).text : "?? ",
      method.text, notation_write (&plays[rank].play).text, gnubg_shows_mwc (view) ? "MWC" : "Eq.",
      gnubg_equity (view, side, value->equity).text);
  /* Negated, so that a tie shows as the "-0.000" that parsers expect. */
  if (rank > 0)
    g_string_append_printf (
        out, " (%s)", gnubg_difference (view, side, -(plays[0].value.equity - value->equity)).text);
  g_string_append_c (out, '\n');
  write_play_details (out, view, detail, value);
}

typedef struct
{
  const char *label;
  float equity;
} CubeRow;

/* The right action comes first, and the opponent's wrong answer to a double second. */
static void
order_cube_rows (const CubeValuation *cube, CubeRow rows[3])
{
  CubeRow no_double = { "No double", cube->no_double };
  CubeRow take = { "Double, take", cube_plain_take (cube) };
  CubeRow pass = { "Double, pass", cube->double_pass };
  CubeRow answer = cube_should_take (cube) ? take : pass;
  bool doubles = cube_should_double (cube);

  rows[0] = doubles ? answer : no_double;
  rows[1] = cube_should_take (cube) ? pass : take;
  rows[2] = doubles ? no_double : answer;
}

GnubgFigure
gnubg_cube_action (const CubeValuation *cube, const Stakes *stakes)
{
  bool redouble = stakes->cube_owner != CUBE_CENTRED;
  const char *verb = redouble ? "redouble" : "double";
  const char *answer = cube_response_name (cube);

  if (!cube->available)
    return figure_format ("Cube not available");
  if (cube_is_optional (cube))
    return figure_format ("Optional %s, %s", verb, answer);
  if (cube_action (cube) == CUBE_NO_DOUBLE)
    return figure_format ("No %s, %s", verb, answer);
  if (cube_action (cube) == CUBE_TOO_GOOD)
    return figure_format ("Too good to %s, %s", verb, answer);
  return figure_format ("%s, %s", redouble ? "Redouble" : "Double", answer);
}

/* Where a double is wrong: how often the opponent must answer it wrongly to make it right. */
static void
write_bluff_rate (GString *out, const CubeValuation *cube)
{
  float right = MIN (cube_plain_take (cube), cube->double_pass);
  float wrong = MAX (cube_plain_take (cube), cube->double_pass);

  if (cube->available && cube->no_double >= right && cube->no_double <= wrong && wrong > right
      && !cube_should_double (cube))
    g_string_append_printf (out, " (%.1f%%)", 100.0 * (cube->no_double - right) / (wrong - right));
}

static void
write_cubeless_value (GString *out, const GnubgView *view, const ExportDetail *detail,
                      const Valuation *value)
{
  const Position *position = view->position;
  bool taker = position->doubled;
  Chances chances = taker ? chances_swapped (value->chances) : value->chances;

  g_string_append_printf (
      out, "%s cubeless %s %s",
      value->trials > 0 ? "Rollout" : figure_format ("%d-ply", value->plies).text,
      gnubg_shows_mwc (view) ? "MWC" : "equity",
      gnubg_equity (view, position->turn ^ taker, taker ? -value->cubeless : value->cubeless).text);
  if (position->stakes.match_length > 0)
    g_string_append_printf (out, " (Money: %+.*f)", view->style->digits, chances_equity (chances));
  g_string_append_c (out, '\n');
  if (detail->probabilities && value->trials == 0)
    {
      g_string_append (out, "  ");
      gnubg_write_chances (out, view->style, chances);
    }
  g_string_append_c (out, '\n');
}

void
gnubg_write_cube_analysis (GString *out, const GnubgView *view, const ExportDetail *detail,
                           const CubeValuation *cube)
{
  int side = view->position->turn ^ view->position->doubled;
  float sign = view->position->doubled ? -1 : 1;
  CubeRow rows[3];

  g_string_append (out, "\nCube analysis\n");
  write_cubeless_value (out, view, detail, &cube->value);
  g_string_append (out, "Cubeful equities:\n");
  if (detail->evaluation_parameters && cube->value.trials == 0)
    g_string_append_printf (out, "  %s\n", gnubg_search_name (cube->value.plies, true).text);

  order_cube_rows (cube, rows);
  for (int i = 0; i < 3; i++)
    {
      g_string_append_printf (out, "%d. %-20s%s", i + 1, rows[i].label,
                              gnubg_equity (view, side, sign * rows[i].equity).text);
      if (i > 0)
        g_string_append_printf (
            out, "  (%s)",
            gnubg_difference (view, side, sign * (rows[i].equity - rows[0].equity)).text);
      g_string_append_c (out, '\n');
    }
  g_string_append_printf (out, "Proper cube action: %s",
                          gnubg_cube_action (cube, &view->position->stakes).text);
  write_bluff_rate (out, cube);
  g_string_append_c (out, '\n');
}
