/* A training run. In each round some games are played with the networks as they stood, while both
   are fitted to the earlier rounds' examples. The result depends on the recipe, the first network
   and the paces alone, not on the threads or on where the run was stopped and resumed. */
#pragma once

#include "train/fit/learner.h"

typedef struct
{
  uint64_t seed;
  NetworkShape shape;
  int games;  /* a round */
  int window; /* the most targets that are kept, in millions */
} Recipe;

/* What may change from round to round. */
typedef struct
{
  float judge_rate;
  float ranker_rate;
  float carry;
  int steps; /* of the judge's fitting */
} RunPace;

typedef struct Run Run;

/* Means since the last report. */
typedef struct
{
  size_t targets;
  double target_error; /* rms, in equity */
  double cube_error;   /* the same, for the cube's own part */
  double surprise;     /* rms of 1-ply less 0-ply in ordinary games, before they were fitted */
  double ranking_loss;
  double activity;
} RunReport;

/* Goes on from FIRST, which must be no larger than the recipe's shape; for NULL, from random
   weights. */
Run *run_new (const Recipe *recipe, const Network *first, int threads);
void run_free (Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Run, run_free)

gboolean run_save (Run *run, const char *path, GError **error);
gboolean run_load (Run *run, const char *path, GError **error);

int run_rounds_done (const Run *run);
void run_round (Run *run, RunPace pace);
RunReport run_report (Run *run);
Network *run_network (const Run *run);
