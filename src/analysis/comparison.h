/* Where two analyses of one record disagree. */
#pragma once

#include "analysis/review.h"

/* A smaller difference is within what either program may be wrong by. */
#define LEAST_DISAGREEMENT 0.02

/* One decision, as each review has it. */
typedef struct
{
  const Decision *ours;
  const Decision *stored;
  /* The most of these: the difference of the two losses, and what the best choice of each gives up
     in the eyes of the other. */
  double size;
} Disagreement;

typedef struct
{
  const Review *stored;
  int compared;          /* decisions with a choice that both have judged */
  GArray *disagreements; /* of Disagreement, the largest first */
} Comparison;

/* The reviews must outlive it. */
Comparison *comparison_new (const Review *ours, const Review *stored);
void comparison_free (Comparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Comparison, comparison_free)
