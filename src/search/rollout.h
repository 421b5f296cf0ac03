/* Judging by playing a position out many times. A seed gives one result on any number of threads.
   When the searcher is told to stop, the result has the trials so far. */
#pragma once

#include "search/search.h"

/* Where a bear-off table ends a trial in which the cube is dead. */
typedef enum
{
  TABLE_STOP_EXACT,
  TABLE_STOP_ANY, /* the table's error is then no part of the standard error */
  TABLE_STOP_NEVER,
} TableStop;

struct RolloutSettings
{
  int trials;     /* at most, for each alternative */
  int min_trials; /* before any stops early */
  int truncation; /* turns after which the network's value ends a trial, or 0 */
  guint64 seed;
  bool cubeful;
  bool cubeless_play; /* the checkers are played as if there were no cube, even if CUBEFUL */
  bool variance_reduction;
  bool stratified; /* the first two rolls come evenly */
  bool opening;    /* the first roll is no double, and no cube action comes before it */
  TableStop table_stop;
  int play_plies;
  int cube_plies;
  int later_turn; /* from which, counted from 0, the next four hold instead; 0 for never */
  int later_play_plies;
  int later_cube_plies;
  bool later_cubeless_play;
  const MoveFilter *later_play_filters;
  int truncation_plies;           /* of the value that ends a truncated trial */
  const MoveFilter *play_filters; /* one for each of PLAY_PLIES, or NULL for the usual */

  /* Reasons to stop early, each 0 for never. A gap is that between a play and the best, or between
     two cube actions. Its standard error comes from trials that are paired by their dice. */
  float stop_margin;    /* a gap is this many standard errors wide */
  float stop_gap_error; /* a gap's standard error is this small */
  float stop_error;     /* every equity's own is this small */

  /* Called on the caller's thread after each round of trials; may be NULL. */
  void (*progress) (int done, int total, void *data);
  void *progress_data;
};

RolloutSettings rollout_settings_default (void);

/* Replaces the values of COUNT plays of the position's dice, and sorts them best first. */
void rollout_plays (Searcher *searcher, const Position *position, const RolloutSettings *settings,
                    RankedPlay *plays, int count);

typedef struct
{
  CubeValuation cube;
  Valuation taken; /* the games after a take, for the doubler and on the same scale */
} CubeRollout;

/* Before the roll. Where the side on roll may not double, this rolls out the position alone. */
CubeRollout rollout_cube (Searcher *searcher, const Position *position,
                          const RolloutSettings *settings);
