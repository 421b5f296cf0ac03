/* A race as players count it, beside the engine's answer. */
#pragma once

#include "analysis/analyser.h"
#include "rules/race.h"

enum
{
  RACE_METHODS = 4,
};

/* In pips. */
#define MEAN_ROLL (49.0 / 6)

typedef struct
{
  const char *key; /* "keith", "thorp", "isight", "8912" */
  const char *title;
  RaceCount count;
} RaceMethod;

/* Pairs have the side on roll first. */
typedef struct
{
  Position position;
  bool contact;
  int pips[2];
  double effective_pips[2];
  bool exact[2]; /* the side is at home */
  RaceMethod methods[RACE_METHODS];
  KleinmanCount kleinman;

  /* For money, as the counts are. */
  CubeValuation centred;
  CubeValuation owned;
  RaceAction action;
  /* At the position's own score and cube, if it is in a match. */
  CubeValuation at_score;
} RaceStudy;

gboolean race_study_make (Analyser *analyser, const Position *position, const SearchPair *search,
                          RaceStudy *study, GError **error);

/* The mean number of rolls that SIDE needs if nothing is in its way, times MEAN_ROLL. From the
 * bear-off table once it is at home, and until then from seeded trials. */
double race_effective_pips (const Side *side);
