#include "engine/payoff.h"

#include "engine/cube.h"

float
payoff_of_points (const Met *met, const Stakes *stakes, int side, int points)
{
  return (float) ladder_worth_of_points (met, stakes, side, points);
}

float
payoff_of_result (const Met *met, const Stakes *stakes, int side, int result)
{
  Ladder ladder;

  ladder_init (&ladder, met, stakes, true);

  int counted = ladder.jacoby ? 0 : ABS (result) - 1;

  return result > 0 ? ladder.wins[0][side][counted] : -ladder.wins[0][!side][counted];
}

float
payoff_cubeless (const Met *met, const Stakes *stakes, int side, Chances chances)
{
  Ladder ladder;

  ladder_init (&ladder, met, stakes, false);
  return ladder_cubeless (&ladder, 0, side, chances);
}

float
payoff_equity_to_mwc (const Met *met, const Stakes *stakes, int side, float equity)
{
  double win = ladder_worth_of_points (met, stakes, side, stakes->cube);
  double lose = ladder_worth_of_points (met, stakes, side, -stakes->cube);

  return (float) ((win + lose + equity * (win - lose)) / 2);
}

float
payoff_mwc_to_equity (const Met *met, const Stakes *stakes, int side, float mwc)
{
  double win = ladder_worth_of_points (met, stakes, side, stakes->cube);
  double lose = ladder_worth_of_points (met, stakes, side, -stakes->cube);

  return win > lose ? (float) ((2.0 * mwc - win - lose) / (win - lose)) : 0;
}

GammonValues
payoff_gammon_values (const Met *met, const Stakes *stakes, int side)
{
  Ladder ladder;

  ladder_init (&ladder, met, stakes, false);

  const float *wins = ladder.wins[0][side];

  return (GammonValues){ (wins[1] - wins[0]) / 2, (wins[2] - wins[1]) / 2 };
}

/* The chance at which a gamble that gains GAIN or loses RISK breaks even. */
static float
break_even (float risk, float gain)
{
  return risk > 0 ? risk / (risk + MAX (gain, 0)) : 0;
}

MarketWindow
payoff_market_window (const Met *met, const Stakes *stakes, int side, Chances chances)
{
  Ladder ladder;
  CubeView live;

  ladder_init (&ladder, met, stakes, true);
  if (ladder.top == 0)
    return (MarketWindow){ 0, 0, 1, 1, 1, 1, 1 };
  cube_view_init (&live, &ladder, side, chances, CUBE_STATE (0));

  float win = ladder.jacoby ? 1 : live.win[0][0];
  float loss = ladder.jacoby ? 1 : live.win[0][1];
  const float *doubled = live.win[1];
  float cash_live = live.cash_point[0][0];

  return (MarketWindow){
    .take_dead = break_even (doubled[1] - 1, doubled[0] + 1),
    .take_live = 1 - live.cash_point[0][1],
    .double_dead = break_even (doubled[1] - loss, doubled[0] - win),
    .cash_dead = 1 - break_even (doubled[0] - 1, doubled[1] + 1),
    .cash_live = cash_live,
    .too_good_dead = break_even (loss + 1, win - 1),
    /* With a live cube, playing on risks nothing: the side can cash on the way back down. */
    .too_good_live = win > 1 ? cash_live : 1,
  };
}
