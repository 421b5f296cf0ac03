/* The states of the cube, and the two models that bracket a cubeful equity, as Janowski set them
   out: a dead cube, and one that is always turned at the perfect moment. cube_head.h finds the
   truth near them.

   A search carries several states at once. State 0 is the cube as it is; after that come, for each
   doubling, the states with side 0 and with side 1 as owner. */
#pragma once

#include "engine/ladder.h"

enum
{
  CUBE_STATES = 11,
};

/* Bit N stands for state N. */
typedef unsigned CubeStates;

#define CUBE_STATE(n) ((CubeStates) 1 << (n))
#define FOR_CUBE_STATES(state, states)                                                             \
  for (int rest_ = (int) (states), state; rest_ && (state = __builtin_ctz (rest_), true);          \
       rest_ &= rest_ - 1)

/* The equity of the side on roll if it does not double now, in each of STATES. */
typedef struct
{
  CubeStates states;
  float no_double[CUBE_STATES];
} CubeEquities;

/* One position on a ladder. Pairs have the side on roll first. */
typedef struct
{
  const Ladder *ladder;
  int side;
  Chances chances;
  float gammon_share[2];            /* of each side's wins */
  float win[CUBE_LEVELS][2];        /* its mean win */
  float cash_point[CUBE_LEVELS][2]; /* its winning chance when it cashes a fully live cube */
} CubeView;

/* Serves STATES and those that follow a double in them. */
void cube_view_init (CubeView *view, const Ladder *ladder, int side, Chances chances,
                     CubeStates states);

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

/* Whether SIDE may double and loses the match with this game anyway. */
static inline bool
cube_double_is_free (const Ladder *ladder, int state, int side)
{
  return !ladder->may_double[cube_state_level (state)][!side]
         && cube_may_double (ladder, state, side);
}

/* What a cube decision by SIDE needs. */
static inline CubeStates
cube_states_of_decision (const Ladder *ladder, int side)
{
  return CUBE_STATE (0)
         | (CubeStates) cube_may_double (ladder, 0, side) << cube_state_doubled (0, side);
}

/* STATES, and those after the doubles that the side on roll might be right to give in them. A
   double that loses more than MARGIN even on a hopeful view is left out. */
CubeStates cube_states_with_doubles (const CubeView *view, CubeStates states, float volatility,
                                     float margin);

static inline float
cube_dead_equity (const CubeView *view, int level)
{
  const float *win = view->win[level];

  return view->chances.win * (win[0] + win[1]) - win[1];
}

float cube_live_equity (const CubeView *view, int state);

static inline float
cube_after_take (const Ladder *ladder, int state, int side, const CubeEquities *equities)
{
  float taken = equities->no_double[cube_state_doubled (state, side)];

  return ladder->beavers && taken < 0 ? 2 * taken : taken;
}

/* SIDE's equity in STATE after the right cube action. It does not double into a state that
   EQUITIES lack. */
static inline float
cube_decide (const Ladder *ladder, int state, int side, const CubeEquities *equities)
{
  if (!(equities->states >> cube_state_doubled (state, side) & 1)
      || !cube_may_double (ladder, state, side))
    return equities->no_double[state];

  float taken = cube_after_take (ladder, state, side, equities);
  float doubled = MIN (taken, ladder->wins[cube_state_level (state)][side][0]);

  return MAX (equities->no_double[state], doubled);
}

/* The decision in state 0, but for its value's plies. EQUITIES has cube_states_of_decision. */
CubeValuation cube_valuation (const Ladder *ladder, int side, Chances chances,
                              const CubeEquities *equities);
