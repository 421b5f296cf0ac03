/* A network in floats, as it is fitted: the judge or the ranker. */
#pragma once

#include "engine/network.h"
#include "search/random.h"
#include "train/matrix.h"

enum
{
  MAX_MATRICES = 4,
};

/* The first matrix holds the checkers' rows. Each later one has a row for each output of the one
   before and then extra rows, of which the last holds the biases. */
typedef struct
{
  int count;
  Matrix matrices[MAX_MATRICES];
} Model;

Model model_new_judge (NetworkShape shape, Random *random);
Model model_new_ranker (Random *random);
/* Of the same shape, and all zero. */
Model model_new_like (const Model *other);
void model_free (Model *model);
void model_transfer (Checkpoint *checkpoint, Model *model);

/* Rounds both to integers. */
Network *model_export (const Model *judge, const Model *ranker);
