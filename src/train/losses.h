/* What each network is asked to get right. */
#pragma once

#include "engine/kernel.h"
#include "train/examples.h"
#include "train/pass.h"

typedef struct
{
  const Examples *examples;
  const Kernel *kernel;
  const EscapeTable *escapes;
  float activity_cost; /* see pass_backward */
} Lesson;

/* A sum of errors, to report their mean. */
typedef struct
{
  double sum;
  double count;
} Tally;

/* Adds to PASS's gradient that of a chunk of the lesson's examples. */
typedef void (*Loss) (const Lesson *lesson, const Model *model, Pass *pass, Random *random,
                      Tally *errors);

/* From Targets: cross-entropy and the squared error of the equity. Tallies the latter. */
void loss_judge (const Lesson *lesson, const Model *model, Pass *pass, Random *random,
                 Tally *errors);
/* From Rankings: cross-entropy between the softmax of the scores and that of the judge's equities,
   so that only the differences among the best plays matter. Tallies what its first choice loses. */
void loss_ranker (const Lesson *lesson, const Model *model, Pass *pass, Random *random,
                  Tally *errors);
