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
  EFFICIENCY_TERMS = 6,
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

typedef struct
{
  int which; /* of the cases */
  float terms[EFFICIENCY_TERMS];
} EfficiencyTerms;

Pace pace_of (const Board *board, const Estimate *estimate);

/* CHANCE and CASH_POINT are those of the side with ACCESS. */
static inline EfficiencyTerms
efficiency_terms (Pace pace, Access access, float chance, float cash_point)
{
  float way = MIN (chance / cash_point, 1);
  float near = way * way * way * way;
  float past = chance > cash_point ? (chance - cash_point) / (1 - cash_point) : 0;

  return (EfficiencyTerms){ pace.contact * ACCESSES + (int) access,
                            { 1, near, past, pace.swing, pace.swing * near, pace.swing * past } };
}

static inline float
efficiency_of (const Efficiency *efficiency, const EfficiencyTerms *terms)
{
  const float *weights = efficiency->weights[terms->which];
  float sum = 0;

  for (int i = 0; i < EFFICIENCY_TERMS; i++)
    sum += weights[i] * terms->terms[i];
  return CLAMP (sum, 0, 1);
}
