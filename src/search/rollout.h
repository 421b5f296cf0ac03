/* Judging by playing a position out many times. A seed gives one result on any number of threads.
   When the searcher is told to stop, the result has the trials so far. */
#pragma once

#include "search/search.h"

typedef struct
{
  int trials;     /* at most, for each alternative */
  int min_trials; /* before any stops early */
  int truncation; /* turns after which the network's value ends a trial, or 0 */
  guint64 seed;
  bool cubeful;
  bool variance_reduction;
  bool stratified; /* the first two rolls come evenly */
  int play_plies;
  int cube_plies;
  int truncation_plies;           /* of the value that ends a truncated trial */
  const MoveFilter *play_filters; /* one for each of PLAY_PLIES, or NULL for the usual */
  /* An alternative stops once it is this many standard errors behind the best; 0 for never. */
  float stop_margin;
  /* Called on the caller's thread after each round of trials; may be NULL. */
  void (*progress) (int done, int total, void *data);
  void *progress_data;
} RolloutSettings;

RolloutSettings rollout_settings_default (void);

/* Replaces the values of COUNT plays of the position's dice, and sorts them best first. */
void rollout_plays (Searcher *searcher, const Position *position, const RolloutSettings *settings,
                    RankedPlay *plays, int count);

typedef struct
{
  CubeValuation cube;
  float no_double_error;
  float double_take_error;
  Valuation taken; /* the games after a take, for the doubler and on the same scale */
} CubeRollout;

/* Before the roll. Where the side on roll may not double, this rolls out the position alone. */
CubeRollout rollout_cube (Searcher *searcher, const Position *position,
                          const RolloutSettings *settings);
