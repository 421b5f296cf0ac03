/* What plan.c, which lists the jobs and stores their results, shares with plan_work.c. */
#pragma once

#include "analysis/plan.h"
#include "analysis/resignations.h"
#include "search/rollout.h"

/* A roll with its play and luck, and the cube decision that follows. They go together because the
   search of the play that was made has already answered the cube decision. Or else a resignation.
 */
typedef struct
{
  int game;
  int roll_action; /* or NO_ACTION */
  int cube_action; /* or NO_ACTION */
  bool resigns;
  Resignation resignation;
  bool done;
  GArray *plays;
  float luck;
  CubeValuation cube; /* of a resignation, only the value */
} PlanJob;

struct Plan
{
  Record *record;
  const Replay *replay;
  Span span;
  AnalysisSettings settings;
  RolloutSettings play_rollout, cube_rollout; /* which those may point to */
  GArray *jobs;
};

/* The answer to the double at ACTION, if the plan covers it; else NO_ACTION. */
int plan_covered_answer (const Plan *plan, int game, int action);
