/* The inside of a match equity table, for the files that fill one. */
#pragma once

#include "engine/met.h"

/* Indexed by the points needed, from 1. */
struct Met
{
  char *name;
  /* Side 0's chances up to and in the Crawford game, by its own need and then side 1's. */
  float before[MAX_MATCH_LENGTH + 1][MAX_MATCH_LENGTH + 1];
  /* Each side's chances after the Crawford game, when the other needs one point. */
  float after[2][MAX_MATCH_LENGTH + 1];
};

/* How games go, for the scores that a table does not list. */
typedef struct
{
  double win_rate; /* side 0's */
  /* The share of gammons in the trailer's wins of a Crawford game, and in a doubler's wins. */
  double crawford_gammon_rate;
  double doubler_gammon_rate;
  /* How far the winning chances have jumped past the take point when a double or redouble comes. */
  double double_overshoot;
  double redouble_overshoot;
  /* What the leader's free drop costs a trailer who is 2-away or 4-away. */
  double free_drop_2;
  double free_drop_4;
} MetModel;

extern const MetModel MET_USUAL_MODEL;

Met *met_new_empty (void);
/* These fill in every score past KNOWN points; first both sides' figures after the Crawford game.
 */
void met_extend_after (Met *met, int side, int known, const MetModel *model);
void met_extend_before (Met *met, int known, const MetModel *model);
