/* The answer to a question about one position, with the figures that explain it. The analyser
   gives it. */
#pragma once

#include "engine/payoff.h"
#include "search/resignation.h"
#include "search/rollout.h"

enum
{
  /* With fewer, a rollout has no standard error. */
  FEWEST_TRIALS = 2,
  /* The plays that are rolled out when none is named. */
  USUAL_CANDIDATES = 4,
};

typedef enum
{
  ADVICE_VALUE, /* no decision: the position's own worth */
  ADVICE_PLAYS,
  ADVICE_CUBE, /* also when a double waits for its answer */
  ADVICE_RESIGNATION,
} AdviceKind;

typedef struct
{
  AdviceKind kind;
  Position position;
  bool cubeful;

  GArray *plays;    /* of RankedPlay, best first */
  CubeRollout cube; /* for a value too; its errors are 0 unless it was rolled out */
  ResignationValue resignation;

  /* By side, for a value or a cube decision. */
  MarketWindow windows[2];
  MarketWindow gammonless_windows[2];
  GammonValues gammon_values[2];

  /* The match winning chances of the side on roll at equities of -1 and +1. */
  float mwc_of_loss;
  float mwc_of_win;
} Advice;

/* Which plays to roll out: those NAMED, and then the best others until there are COUNT. */
typedef struct
{
  const Play *named;
  int named_count;
  int count;
  SearchSettings search; /* ranks the others */
} Candidates;

void advice_free (Advice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Advice, advice_free)

/* For the side on roll. */
float advice_mwc (const Advice *advice, float equity);
/* What the play at INDEX gives up; zero or more. */
float advice_loss (const Advice *advice, guint index);
