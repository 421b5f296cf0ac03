/* Fits the cube efficiency's weights, so that a cubeful equity agrees with what looking ahead to
   the end of the game makes of it. */
#pragma once

#include "engine/efficiency.h"
#include "engine/engine.h"

typedef struct
{
  Efficiency efficiency;
  /* Rms, between the equity and the corrections that one game makes to it, so with that game's
     noise: with these weights, and with Janowski's constant. */
  double error;
  double constant_error;
} EfficiencyFit;

/* From GAMES of self-play, a third for money and the rest at random match scores. */
EfficiencyFit efficiency_fit (const Engine *engine, uint64_t seed, int games);
