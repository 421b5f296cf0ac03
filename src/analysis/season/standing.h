/* A PR with its interval, added up one decision at a time. */
#pragma once

#include "analysis/season/selection.h"
#include "analysis/statistics.h"

enum
{
  LEAST_GAMES = 10, /* for their spread to mean much; and so for results */
};

/* The PR over some of a player's decisions. */
typedef struct
{
  char *name; /* of a period or an opponent; else NULL */
  int matches;
  int decisions; /* counted in the PR */
  int errors;    /* doubtful or worse */
  double loss;
  double share; /* of all the equity that the player lost */
  MeanEstimate pr;

  /* While it is being added up. */
  Sample single_decisions;
  Sample games;
  double game_loss;
  int game_decisions;
} Standing;

/* One that starts as zeros will do as well, if it needs no name. */
Standing *standing_new (const char *name);
void standing_free (void *data);

void standing_add (Standing *standing, const Gist *gist);
/* STANDING may be NULL. */
void standing_end_game (Standing *standing);
/* Both are of Standing, and DATA is a part of OVERALL. */
void standing_finish (void *data, void *overall);
