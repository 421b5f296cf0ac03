/* Cube efficiency: how near a cube comes to one that is always turned at the perfect moment.
   Janowski took a constant. Here it is a weighted sum of a few terms, since a cube is worth less
   where a roll can jump past the doubling window. `tabla-train efficiency` fits the weights. */
#pragma once

#include "engine/cache.h"

/* Whose access to the cube counts, for the side on roll. With a centred cube, it is the side that
   gains by the cube's being live. */
typedef enum
{
  ACCESS_OWN,
  ACCESS_OTHER,
  ACCESS_CENTRED_OWN,
  ACCESS_CENTRED_OTHER,
  ACCESSES,
} Access;

enum
{
  CASH_TERMS = 6,
  PLAY_ON_TERMS = 2,
  EFFICIENCY_TERMS = CASH_TERMS + PLAY_ON_TERMS,
  /* Each Access in a race, then each with contact. */
  EFFICIENCY_CASES = 2 * ACCESSES,
};

typedef struct
{
  float weights[EFFICIENCY_CASES][EFFICIENCY_TERMS];
} Efficiency;

extern const Efficiency EFFICIENCY;

/* How a game is likely to move. */
typedef struct
{
  bool contact;
  float swing;
} Pace;

/* What a fully live cube would add to the equity with a dead one, in two parts that come true to
   different degrees. The first terms weigh the first part, and the rest the second. */
typedef struct
{
  float sure; /* the share of the first that lies too far past the cash point to be lost */
  float by_cashing;
  float by_playing_on; /* for a gammon, with the cash to fall back on */
  int which;           /* of the cases */
  float terms[EFFICIENCY_TERMS];
} CubePromise;

Pace pace_of (const Board *board, const Estimate *estimate);

/* CHANCE and CASH_POINT are those of the side with ACCESS. LAST says that no redouble can follow.
 */
static inline void
promise_set_terms (CubePromise *promise, Pace pace, Access access, float chance, float cash_point,
                   bool last)
{
  float way = MIN (chance / cash_point, 1);
  float near = way * way * way * way;
  float beyond = MAX (chance - cash_point, 0);
  float reach = 0.6F * pace.swing + 0.02F;
  const float terms[EFFICIENCY_TERMS]
      = { 1, near, pace.swing, pace.swing * near, last, last ? near : 0, 1, pace.swing };

  promise->sure = beyond * beyond / (beyond * beyond + reach * reach);
  promise->which = pace.contact * ACCESSES + (int) access;
  memcpy (promise->terms, terms, sizeof terms);
}

/* How much of the promise a real cube keeps. */
static inline float
promise_kept (const CubePromise *promise, const Efficiency *efficiency)
{
  const float *weights = efficiency->weights[promise->which];
  float cashing = 0;
  float playing_on = 0;

  for (int i = 0; i < CASH_TERMS; i++)
    cashing += weights[i] * promise->terms[i];
  for (int i = CASH_TERMS; i < EFFICIENCY_TERMS; i++)
    playing_on += weights[i] * promise->terms[i];
  return promise->by_cashing * (promise->sure + (1 - promise->sure) * CLAMP (cashing, 0, 1))
         + promise->by_playing_on * CLAMP (playing_on, 0, 1);
}
