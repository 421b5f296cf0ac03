/* Cubeful equity from cubeless chances, by Janowski's model: a blend of the equity with a dead cube
   and with one that is always turned at the perfect moment.

   A search carries every state that the cube can reach at once. State 0 is the cube as it is;
   after that come, for each doubling, the states with side 0 and with side 1 as owner. */
#pragma once

#include "engine/ladder.h"

enum
{
  CUBE_STATES = 11,
};

/* For each side, the one on roll first: its mean win at each level, and the winning chance at which
   it cashes there with a fully live cube. */
typedef struct
{
  float win[CUBE_LEVELS][2];
  float cash_point[CUBE_LEVELS][2];
} LiveCube;

/* CHANCES, for SIDE, give the share of gammons. Fills in at least the first LEVELS. */
void live_cube_init (LiveCube *live, const Ladder *ladder, int side, Chances chances, int levels);

/* How many states can be reached by DOUBLES doubles. */
static inline int
cube_states_within (const Ladder *ladder, int doubles)
{
  return 1 + 2 * MIN (doubles, ladder->top);
}

static inline int
cube_state_level (int state)
{
  return (state + 1) / 2;
}

/* The state after SIDE doubles in STATE and the other takes. */
static inline int
cube_state_doubled (int state, int side)
{
  return 2 * cube_state_level (state) + 1 + !side;
}

static inline bool
cube_may_double (const Ladder *ladder, int state, int side)
{
  int owner = state == 0 ? ladder->owner : (state + 1) % 2;

  return owner != !side && ladder->may_double[cube_state_level (state)][side];
}

CubePromise cube_promise (const Ladder *ladder, int side, const Board *board,
                          const Estimate *estimate, int state);

/* SIDE's equity in each of the first STATES if it rolls without doubling. */
void cube_estimate (const Ladder *ladder, int side, const Board *board, const Estimate *estimate,
                    int states, float *no_double);

static inline float
cube_after_take (const Ladder *ladder, int state, int side, const float *no_double)
{
  float taken = no_double[cube_state_doubled (state, side)];

  return ladder->beavers && taken < 0 ? 2 * taken : taken;
}

/* SIDE's equity in STATE after the right cube action. */
static inline float
cube_decide (const Ladder *ladder, int state, int side, const float *no_double)
{
  if (!cube_may_double (ladder, state, side))
    return no_double[state];

  float taken = cube_after_take (ladder, state, side, no_double);
  float doubled = MIN (taken, ladder->wins[cube_state_level (state)][side][0]);

  return MAX (no_double[state], doubled);
}

/* The decision in state 0, but for its value's plies. */
CubeValuation cube_valuation (const Ladder *ladder, int side, Chances chances,
                              const float *no_double);
