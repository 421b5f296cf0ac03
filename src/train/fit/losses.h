/* What each network is asked to get right. */
#pragma once

#include "engine/network/kernel.h"
#include "train/examples.h"
#include "train/fit/pass.h"
#include "train/scores.h"

typedef struct
{
  const Examples *examples; /* for the judge, one ring for each stage */
  const Kernel *kernel;
  const EscapeTable *escapes;
  const ScoreList *scores;
  float activity_cost; /* see pass_backward */
} Lesson;

typedef struct
{
  Tally main;
  Tally cube;
} FitErrors;

/* Adds to PASS's gradient that of a chunk of the lesson's examples. */
typedef void (*Loss) (const Lesson *lesson, const Model *model, Pass *pass, Random *random,
                      FitErrors *errors);

/* From Targets: cross-entropy and the squared errors of the cubeless and a cubeful equity. Tallies
 * those. */
void loss_judge (const Lesson *lesson, const Model *model, Pass *pass, Random *random,
                 FitErrors *errors);
/* From Rankings: cross-entropy between the softmax of the scores and that of the judge's equities,
   so that only the differences among the best plays matter. Tallies what its first choice loses. */
void loss_ranker (const Lesson *lesson, const Model *model, Pass *pass, Random *random,
                  FitErrors *errors);
