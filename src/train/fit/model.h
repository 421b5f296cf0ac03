/* A network in floats, as it is fitted: the judge with its cube heads, or the ranker. */
#pragma once

#include "engine/network/network.h"
#include "search/random.h"
#include "train/fit/matrix.h"

enum
{
  TOWER_LAYERS = 3,
  HEAD_LAYERS = 2,
  MAX_MATRICES = 1 + JUDGED_STAGES * TOWER_LAYERS + STAGES * HEAD_LAYERS,
};

/* The first matrix holds the checkers' rows. In the judge each tower's follow, and then each
   head's. A matrix has a row for each input and then perhaps extra rows, of which the last holds
   the biases. */
typedef struct
{
  int count;
  int towers; /* 0 in the ranker */
  Matrix matrices[MAX_MATRICES];
} Model;

/* The number of the first matrix above the checkers' rows. */
static inline int
model_tower (const Model *model, Stage stage)
{
  return 1 + (model->towers > 1 ? (int) stage : 0) * TOWER_LAYERS;
}

static inline int
model_head (const Model *model, Stage stage)
{
  return 1 + model->towers * TOWER_LAYERS + (int) stage * HEAD_LAYERS;
}

Model model_new_judge (NetworkShape shape, Random *random);
Model model_new_ranker (NetworkShape shape, Random *random);
/* Of the same shape, and all zero. */
Model model_new_like (const Model *other);
void model_free (Model *model);
void model_transfer (Checkpoint *checkpoint, Model *model);

/* Makes MODEL compute what SMALLER does. Units that SMALLER lacks keep their random inputs and
   have no effect yet. */
void model_graft (Model *model, const Model *smaller);
