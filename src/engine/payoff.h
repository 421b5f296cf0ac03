/* What a game's outcomes are worth at a score, and the figures that players derive from that.
   Everything is for SIDE. A match must be unfinished and at most MAX_MATCH_LENGTH long. */
#pragma once

#include "engine/met.h"
#include "rules/valuation.h"

/* The match winning chance after SIDE wins POINTS (loses, if negative); for money, POINTS. */
float payoff_of_points (const Met *met, const Stakes *stakes, int side, int points);
/* The normalised equity of winning a single game, gammon or backgammon (RESULT 1, 2 or 3) or of
   losing one (-1, -2, -3), under the Jacoby rule if it applies. This also prices a resignation. */
float payoff_of_result (const Met *met, const Stakes *stakes, int side, int result);
/* The normalised equity of CHANCES if the cube is never turned again. */
float payoff_cubeless (const Met *met, const Stakes *stakes, int side, Chances chances);

/* Between normalised equity and match winning chance; for money, points. */
float payoff_equity_to_mwc (const Met *met, const Stakes *stakes, int side, float equity);
float payoff_mwc_to_equity (const Met *met, const Stakes *stakes, int side, float mwc);

/* What SIDE's gammon adds to a win, and a backgammon to a gammon, as a share of the gap between a
   win and a loss: 0.5 each for money. */
typedef struct
{
  float gammon;
  float backgammon;
} GammonValues;

GammonValues payoff_gammon_values (const Met *met, const Stakes *stakes, int side);

/* SIDE's winning chances at the edges of the doubling window, if the cube is dead after the double
   and if it is fully live. */
typedef struct
{
  float take_dead, take_live;
  float double_dead;
  float cash_dead, cash_live;
  float too_good_dead, too_good_live;
} MarketWindow;

/* CHANCES, for SIDE, only give the share of gammons among each side's wins. */
MarketWindow payoff_market_window (const Met *met, const Stakes *stakes, int side, Chances chances);
