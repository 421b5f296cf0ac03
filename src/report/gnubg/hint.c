#include "report/gnubg/hint.h"

#include "engine/bearoff.h"
#include "engine/payoff.h"
#include "ids/gnubg_id.h"
#include "report/gnubg/bearoff.h"
#include "report/gnubg/rollout.h"
#include "report/gnubg/value.h"
#include "rules/stakes.h"

static const ExportDetail PLAY_DETAIL
    = { .probabilities = true, .evaluation_parameters = true, .rollout_parameters = true };
static const ExportDetail CUBE_DETAIL = { .probabilities = true, .rollout_parameters = true };

void
gnubg_write_plays (GString *out, const GnubgView *view, const RankedPlay *plays, int count)
{
  if (count == 0)
    g_string_append (out, "There are no legal moves.\n");
  for (int rank = 0; rank < count; rank++)
    gnubg_write_ranked_play (out, view, &PLAY_DETAIL, plays, rank, true);
}

void
gnubg_write_cube (GString *out, const GnubgView *view, const CubeValuation *cube)
{
  if (!cube->available && !view->position->doubled)
    {
      g_string_append (out, "You cannot double.\n");
      return;
    }
  gnubg_write_cube_analysis (out, view, &CUBE_DETAIL, cube);
  if (cube->value.trials > 0)
    gnubg_write_cube_rollout_details (out, view, cube, NULL);
  g_string_append_c (out, '\n');
}

/* The games after a take, with the cubeless equity that the doubled cube gives them. */
static Valuation
taken_value (const GnubgView *view, const CubeRollout *rollout)
{
  const Stakes *stakes = &view->position->stakes;
  int side = view->position->turn;
  Position doubled = *view->position;
  GnubgView after = { .met = view->met, .position = &doubled };
  Valuation value = rollout->taken;
  float cubeless;

  stakes_take (&doubled.stakes, !side);
  cubeless = payoff_cubeless (view->met, &doubled.stakes, side, value.chances);
  value.cubeless = payoff_mwc_to_equity (
      view->met, stakes, side, payoff_equity_to_mwc (view->met, &doubled.stakes, side, cubeless));
  value.cubeless_error *= gnubg_mwc_per_equity (&after, side) / gnubg_mwc_per_equity (view, side);
  return value;
}

void
gnubg_write_cube_rollout (GString *out, const GnubgView *view, const CubeRollout *rollout)
{
  Valuation taken = taken_value (view, rollout);

  if (!view->position->doubled)
    gnubg_write_position_rollout (out, view, &rollout->cube);
  gnubg_write_cube_analysis (out, view, &CUBE_DETAIL, &rollout->cube);
  gnubg_write_cube_rollout_details (out, view, &rollout->cube, &taken);
  g_string_append_c (out, '\n');
}

void
gnubg_write_position_rollout (GString *out, const GnubgView *view, const CubeValuation *cube)
{
  Valuation value = gnubg_undoubled (cube);

  g_string_append (out, "\nCurrent Position:\n");
  gnubg_write_rollout_rows (out, view, view->position->turn, &value, 2);
  gnubg_write_rollout_settings (out, view, &value, 0);
}

static const char *
evaluator_name (const Board *board)
{
  if (board_has_contact (board))
    return "Contact";
  if (!bearoff_covers (board))
    return "Race";
  return bearoff_is_exact (board) ? "Bearoff2" : "Bearoff1";
}

static void
write_eval_row (GString *out, const GnubgView *view, int plies, const CubeValuation *cube)
{
  const Valuation *value = &cube->value;
  const Chances *chances = &value->chances;
  const float columns[] = { chances->win, chances->win_gammon, chances->win_backgammon,
                            chances->lose_gammon, chances->lose_backgammon };
  int side = view->position->turn;

  g_string_append (out, plies == 0 ? "static: " : figure_format ("%2d ply: ", plies).text);
  for (size_t i = 0; i < G_N_ELEMENTS (columns); i++)
    g_string_append_printf (out, "%-7s ", gnubg_chance (view->style, columns[i]).text);
  g_string_append_printf (out, "%-9s %-9s \n", gnubg_equity (view, side, value->cubeless).text,
                          gnubg_equity (view, side, cube->no_double).text);
}

void
gnubg_write_eval (GString *out, const GnubgView *view, const CubeValuation *by_plies, int plies,
                  const CubeValuation *verdict)
{
  const Position *position = view->position;

  g_string_append_printf (out, "Position ID:\t%s\nMatch ID:\t%s\n\nEvaluator: \t%s\n\n",
                          position_id_write (&position->board).text, match_id_write (position).text,
                          evaluator_name (&position->board));
  if (bearoff_covers (&position->board))
    gnubg_write_bearoff (out, &position->board);
  g_string_append_printf (out, "\n        Win     W(g)    W(bg)   L(g)    L(bg)   %-9s Cubeful  \n",
                          gnubg_shows_mwc (view) ? "MWC" : "Equity");
  for (int depth = 0; depth <= plies; depth++)
    write_eval_row (out, view, depth, &by_plies[depth]);
  g_string_append_c (out, '\n');
  if (verdict->available)
    {
      g_string_append_c (out, '\n');
      gnubg_write_cube (out, view, verdict);
    }
  else if (verdict->value.trials > 0)
    gnubg_write_position_rollout (out, view, verdict);
}

void
gnubg_write_resignation (GString *out, const GnubgView *view, ResignationValue value)
{
  const char *unit = gnubg_shows_mwc (view) ? "MWC" : "Equity";
  int side = !view->position->turn;

  g_string_append_printf (out, "%s before resignation : %s\n", unit,
                          gnubg_equity (view, side, value.play_on).text);
  g_string_append_printf (out, "%s after resignation : %s (%s)\n\n", unit,
                          gnubg_equity (view, side, value.accept).text,
                          gnubg_difference (view, side, value.accept - value.play_on).text);
  g_string_append_printf (out, "Correct resign decision : %s\n\n",
                          resignation_should_accept (value) ? "Accept" : "Reject");
}
