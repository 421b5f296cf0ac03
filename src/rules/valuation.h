/* What an analysis says of a position, as plain data, so that records can store it. Equities are
   normalised to a cube of 1 (EMG in a match). */
#pragma once

#include "rules/play.h"

/* For the side on roll. Gammons include backgammons, and wins include both. */
typedef struct
{
  float win;
  float win_gammon;
  float win_backgammon;
  float lose_gammon;
  float lose_backgammon;
} Chances;

typedef struct
{
  Chances chances;
  float cubeless; /* with the score's gammon values */
  float equity;   /* cubeful, unless the search was cubeless */
  int plies;      /* of the search, or of the decisions within a rollout */
  int trials;     /* 0 unless rolled out */
  int truncation; /* the turns after which its trials were cut short, or 0 */
  float error;    /* a rollout's standard error of EQUITY */
  float cubeless_error;
  Chances chance_errors;
} Valuation;

typedef struct
{
  Play play;
  Valuation value; /* after the play, for the side that makes it */
} RankedPlay;

/* For the side that may double, and all on the scale of the cube before the double. */
typedef struct
{
  Valuation value; /* its equity is that of the right cube action */
  float no_double;
  float double_take; /* with a beaver, where that is allowed and right */
  float double_pass;
  bool available; /* false if the side may not double, or gains nothing by it at this score */
  bool beaver;
  /* Standard errors, if it was rolled out. */
  float no_double_error;
  float double_take_error;
} CubeValuation;

typedef enum
{
  CUBE_NO_DOUBLE,
  CUBE_DOUBLE_TAKE,
  CUBE_DOUBLE_BEAVER,
  CUBE_DOUBLE_PASS,
  CUBE_TOO_GOOD,
} CubeAction;

/* The same chances for the other side. */
static inline Chances
chances_swapped (Chances chances)
{
  return (Chances){ 1 - chances.win, chances.lose_gammon, chances.lose_backgammon,
                    chances.win_gammon, chances.win_backgammon };
}

/* A + WEIGHT * B, for sums and means. */
static inline Chances
chances_add (Chances a, float weight, Chances b)
{
  return (Chances){ a.win + weight * b.win, a.win_gammon + weight * b.win_gammon,
                    a.win_backgammon + weight * b.win_backgammon,
                    a.lose_gammon + weight * b.lose_gammon,
                    a.lose_backgammon + weight * b.lose_backgammon };
}

/* Points a game for money, without a cube. */
static inline float
chances_equity (Chances chances)
{
  return 2 * chances.win - 1 + chances.win_gammon + chances.win_backgammon - chances.lose_gammon
         - chances.lose_backgammon;
}

/* A take's equity without the beaver, which doubles the stakes and leaves the cube where it is. */
static inline float
cube_plain_take (const CubeValuation *cube)
{
  return cube->beaver ? cube->double_take / 2 : cube->double_take;
}

static inline float
cube_plain_take_error (const CubeValuation *cube)
{
  return cube->beaver ? cube->double_take_error / 2 : cube->double_take_error;
}

static inline bool
cube_should_take (const CubeValuation *cube)
{
  return cube->double_take < cube->double_pass;
}

/* Whether a double that would be taken neither gains nor costs anything that shows, as after the
   Crawford game. It is then advised, since the opponent may yet go wrong. */
static inline bool
cube_is_optional (const CubeValuation *cube)
{
  float gain = cube->double_take - cube->no_double;

  return cube->available && cube_should_take (cube) && gain > -0.0005F && gain < 0.0005F;
}

/* Whether the double or its answer is within MARGIN of being the other way. */
static inline bool
cube_is_close (const CubeValuation *cube, float margin)
{
  float take = cube->double_take - cube->double_pass;
  float gain = (take < 0 ? cube->double_take : cube->double_pass) - cube->no_double;

  return cube->available
         && ((gain > -margin && gain < margin) || (take > -margin && take < margin));
}

static inline CubeAction
cube_action (const CubeValuation *cube)
{
  if (!cube->available)
    return CUBE_NO_DOUBLE;
  if (!cube_should_take (cube))
    return cube->no_double > cube->double_pass ? CUBE_TOO_GOOD : CUBE_DOUBLE_PASS;
  if (cube->double_take <= cube->no_double && !cube_is_optional (cube))
    return cube->no_double > cube->double_pass ? CUBE_TOO_GOOD : CUBE_NO_DOUBLE;
  return cube->beaver ? CUBE_DOUBLE_BEAVER : CUBE_DOUBLE_TAKE;
}

static inline bool
cube_should_double (const CubeValuation *cube)
{
  CubeAction action = cube_action (cube);

  return action != CUBE_NO_DOUBLE && action != CUBE_TOO_GOOD;
}
