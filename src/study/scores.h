/* One decision at every score. */
#pragma once

#include "analysis/analyser.h"

enum
{
  USUAL_MOST_AWAY = 7,
  MOST_AWAY = 25,
};

typedef struct
{
  int away[2]; /* the side on roll first; both 0 for money */
  bool crawford;
  const char *name; /* "money", "double-match-point", "gammon-go", "gammon-save" or NULL */
  /* With dice, the best play at the position's own score is marked as played. */
  Advice *advice;
} ScoreAnswer;

typedef struct
{
  Position position;
  int most_away;
  Advice *own;     /* at the position's own score */
  GArray *answers; /* of ScoreAnswer: money, and then by the first side's score and the other's */
} ScoreStudy;

/* The cube stays as it is, except that a Crawford game has it in the middle. PROGRESS may be
   NULL. */
ScoreStudy *score_study_new (Analyser *analyser, const Position *position, const SearchPair *search,
                             int most_away, AnalysisProgress progress, void *data, GError **error);
void score_study_free (ScoreStudy *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScoreStudy, score_study_free)

/* NULL if there is no such score. */
const ScoreAnswer *score_study_find (const ScoreStudy *study, int away, int other_away,
                                     bool crawford);
