/* Fits one model to its examples, a batch at a time. */
#pragma once

#include "search/crew.h"
#include "train/fit/losses.h"
#include "train/fit/optimiser.h"

enum
{
  /* A batch is split the same way on any number of threads, so that its sum has the same bits. */
  SHARDS = 2,
};

typedef struct
{
  Model model;
  Model average; /* of the recent weights: steadier, so this is what plays */
  Model stacked; /* MODEL's matrices, but for the first, which is by stacks */
  Matrix checker_gradient;
  Optimiser *optimisers[MAX_MATRICES];
  Pass *passes[SHARDS];
  Lesson lesson;
  Loss loss;
  int batch;
  int steps;
  double activity;  /* the share of the first layer that was active in the last step */
  FitErrors errors; /* since the caller last reset them */
} Learner;

/* Takes MODEL. */
void learner_init (Learner *learner, Model model, Lesson lesson, Loss loss, int batch);
void learner_clear (Learner *learner);
void learner_transfer (Checkpoint *checkpoint, Learner *learner);

/* MEMBER is the caller's number in CREW. */
void learner_step (Learner *learner, Crew *crew, int member, uint64_t seed, float rate);
