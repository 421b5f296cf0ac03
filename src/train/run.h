/* A training run from random weights. In each round some games are played with the networks as
   they stood, while both are fitted to the earlier rounds' examples. The result depends on the
   recipe alone, not on the threads or on where the run was stopped and resumed. */
#pragma once

#include "train/learner.h"

typedef struct
{
  uint64_t seed;
  NetworkShape shape;
  int games; /* a round */
} Recipe;

typedef struct Run Run;

/* Means since the last report. */
typedef struct
{
  size_t targets;
  double target_error; /* rms, in equity */
  double ranking_loss;
  double activity;

} RunReport;

Run *run_new (const Recipe *recipe, int threads);
void run_free (Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Run, run_free)

gboolean run_save (Run *run, const char *path, GError **error);
gboolean run_load (Run *run, const char *path, GError **error);

int run_rounds_done (const Run *run);
/* The learning rate is steady for the first half of TOTAL_ROUNDS, so until then a resumed run may
   be given another total. */
void run_round (Run *run, int total_rounds);
RunReport run_report (Run *run);
Network *run_network (const Run *run);
