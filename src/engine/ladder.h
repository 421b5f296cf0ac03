/* What each outcome is worth as the cube climbs from its present value, in normalised equity: a
   single game at the present value is 1. One side's gain is the other's loss. */
#pragma once

#include "engine/met.h"
#include "rules/valuation.h"

enum
{
  /* From a cube of 1, enough to finish the longest match. */
  CUBE_LEVELS = 8,
};

typedef struct
{
  /* By doublings from now, by winner, and for a single game, gammon and backgammon. */
  float wins[CUBE_LEVELS][2][3];
  /* What makes a single game at each level 1 again. */
  float per_stake[CUBE_LEVELS];
  /* Whether a side that has access to the cube can gain by a double. */
  bool may_double[CUBE_LEVELS][2];
  int top;   /* the first level at which neither can, or CUBE_LEVELS */
  int owner; /* of the cube now */
  bool money;
  bool jacoby; /* gammons do not count until the cube is turned */
  bool beavers;
} Ladder;

/* Unless CUBEFUL, nobody may double and the Jacoby rule is off. Equal ladders have equal bytes. */
void ladder_init (Ladder *ladder, const Met *met, const Stakes *stakes, bool cubeful);

bool ladder_equal (const Ladder *a, const Ladder *b);

/* SIDE's match winning chance after it wins POINTS (loses, if negative); for money, POINTS. */
double ladder_worth_of_points (const Met *met, const Stakes *stakes, int side, int points);

/* Of a side's WINS at one level, given the shares that are at least gammons, and backgammons. */
static inline float
ladder_mean_win (const float wins[3], float gammons, float backgammons)
{
  return wins[0] + gammons * (wins[1] - wins[0]) + backgammons * (wins[2] - wins[1]);
}

/* For SIDE, on roll with CHANCES, if the cube stays at LEVEL. Gammons count. */
static inline float
ladder_cubeless (const Ladder *ladder, int level, int side, Chances chances)
{
  const float *win = ladder->wins[level][side];
  const float *lose = ladder->wins[level][!side];

  return chances.win * (win[0] + lose[0]) - lose[0] + chances.win_gammon * (win[1] - win[0])
         + chances.win_backgammon * (win[2] - win[1]) - chances.lose_gammon * (lose[1] - lose[0])
         - chances.lose_backgammon * (lose[2] - lose[1]);
}
