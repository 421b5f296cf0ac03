/* The scores at which training games are played. */
#pragma once

#include "engine/ladder.h"
#include "search/random.h"

enum
{
  LONGEST_TRAINED_MATCH = 25,
  /* Money without and with the Jacoby rule, then each pair of points needed. */
  TRAINED_SCORES = 2 + LONGEST_TRAINED_MATCH * LONGEST_TRAINED_MATCH,
};

typedef struct
{
  Ladder ladders[TRAINED_SCORES];
} ScoreList;

void score_list_init (ScoreList *list);
/* With a centred cube. Where a side needs one point, it is the Crawford game. */
Stakes score_stakes (int score);
/* Mostly the scores that people meet. Only WITH_MATCH_POINT may a side need one point, since there
   is nothing to learn of the cube then. */
int score_draw (Random *random, bool with_match_point);
