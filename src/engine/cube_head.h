/* Cubeful equity without looking ahead. A small network, the stage's cube head, sees the judge's
   traits of the position and what the score makes of the cube. It says how much of a fully live
   cube's promise comes true, and what to add. So one run of the judge serves every score. */
#pragma once

#include "engine/cache.h"
#include "engine/cube.h"
#include "engine/network/kernel.h"

typedef struct
{
  const Network *network;
  const Kernel *kernel;
} CubeModel;

/* How a head's outputs make an equity: BASE plus each times its weight, within the limits. */
typedef struct
{
  float base;
  float weights[HEAD_OUTPUTS];
  float least, most;
} HeadFrame;

/* ESTIMATE is of BOARD, and has the view's chances. */
void cube_estimate (CubeModel model, const CubeView *view, const Board *board,
                    const Estimate *estimate, CubeStates states, CubeEquities *equities);

/* The parts of that, for the trainer. */

/* False where nobody can double, or only a side that risks nothing by it. */
bool head_is_needed (const Ladder *ladder, int state);
/* Leaves the first TRAITS to the caller. */
void head_describe_position (const CubeView *view, float inputs[HEAD_HALF]);
/* A bear-off is not judged, so its traits come from the tables. */
void head_describe_bearoff (const Board *board, float traits[TRAITS]);
HeadFrame head_describe_state (const CubeView *view, int state, float inputs[HEAD_HALF]);
