/* Takes a chunk of boards through a model, and the loss's slope back. For one thread. Here a
   model's first matrix has a row for each stack. */
#pragma once

#include "train/examples.h"
#include "train/fit/head_pass.h"
#include "train/fit/stacks.h"

typedef struct
{
  uint16_t stacks[CHUNK][ACTIVE_ROWS + 1];
  int stack_count[CHUNK];
  uint8_t boards_with[WHOLE_STACKS][CHUNK];
  /* What each matrix gives the next, followed by that one's extra inputs. On the way back the first
     layer's become its slopes. */
  Matrix values[TOWER_LAYERS];
  /* Of each matrix above the first. On the way back these become the slopes. */
  Matrix sums[1 + TOWER_LAYERS];
  Matrix slopes;
  Matrix flipped;
  /* For each first-layer unit, the boards on which it is active. */
  uint64_t active[MAX_WIDTH][CHUNK / 64];
  HeadPass head;
  Model gradient; /* summed over the chunks so far */
  Tally activity; /* of the first layer's units */
} Pass;

Pass *pass_new (const Model *model);
void pass_free (Pass *pass);

/* FEATURES are NULL for the ranker. */
void pass_set_board (Pass *pass, int index, const Board *board, const int16_t *features);
/* All the boards are of STAGE. Returns a row of outputs for each board, for the caller to overwrite
 * with the loss's slopes. */
Matrix pass_forward (Pass *pass, const Model *model, Stage stage);
/* ACTIVITY_COST is a loss on the judge's first-layer activations: zeros cost the kernels nothing.
 */
void pass_backward (Pass *pass, const Model *model, Stage stage, float activity_cost);
