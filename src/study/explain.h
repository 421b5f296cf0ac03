/* A hint with its reasons. */
#pragma once

#include "study/facts.h"
#include "study/reasons.h"

typedef struct
{
  Advice *advice;
  /* Of a play: indices of the advice's plays. PLAYED is the one that was named, or else the second
     best. RIVAL is what the best is compared with: PLAYED, unless that is the best. */
  guint played;
  guint rival;
  PlayFacts best_facts;
  PlayFacts rival_facts;
  /* Of the cube: the choice that was named, or else the second best. */
  CubeChoice chosen;
  CubeChoice best_choice;
  double loss;
  Reasons *reasons; /* NULL where there is no choice */
} Explanation;

/* On the decision that POSITION waits for. CHOICE names a play or a cube choice, or is empty.
   NAMES are as in reasons.h. */
Explanation *explanation_new (Analyser *analyser, const Position *position,
                              const SearchPair *search, const char *choice,
                              const char *const names[2], GError **error);
void explanation_free (Explanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Explanation, explanation_free)
