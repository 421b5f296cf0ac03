/* Marking the answer to a stored error. The stored analysis decides wherever it can, so that a quiz
   agrees with the list that the error came from. */
#pragma once

#include "analysis/analyser.h"
#include "analysis/mistake.h"

/* An answer is right if it loses less than this, and less than the error that was made. */
#define QUIZ_TOLERANCE 0.02

typedef struct
{
  PlayText text; /* as decision_played_text gives it */
  double loss;
  bool right;
  OptionList options; /* the stored ones and the answer, which alone is marked as played */
} Marking;

/* Every legal answer, as strings. */
GPtrArray *quiz_choices (const Mistake *mistake);

/* Fails with TABLA_ERROR_INVALID if ANSWER is no legal choice. A play that the stored analysis did
   not search in full is searched with SEARCH, or if that is NULL as deeply as the best one was. */
gboolean quiz_mark (Analyser *analyser, const Mistake *mistake, const char *answer,
                    const SearchPair *search, Marking *marking, GError **error);
