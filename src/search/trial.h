/* One game of a rollout. */
#pragma once

#include "search/rollout.h"

/* How a rollout's alternative begins. */
typedef struct
{
  Position position; /* before the roll */
  enum
  {
    START_FREELY,
    START_WITHOUT_DOUBLE,
    START_WITH_TAKE,
  } cube;
} TrialStart;

/* For the side on roll at the start, and on the scale of the cube there. With variance reduction,
   the luck is taken out, so the chances need not lie between 0 and 1. */
typedef struct
{
  Chances chances;
  float equity;
} TrialResult;

/* SEARCHER has one thread. NUMBER and the seed fix the dice. */
TrialResult trial_play (Searcher *searcher, const TrialStart *start,
                        const RolloutSettings *settings, int number);
