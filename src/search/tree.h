/* The look-ahead. An N-ply value is the mean over the rolls of the (N-1)-ply value of the play that
   0-ply likes best. Both sides take their cube decisions on the way. */
#pragma once

#include "search/searcher.h"

/* A position in the tree, and the states of the cube in which SIDE may come to roll there. */
typedef struct
{
  const Terms *terms;
  const Board *board;
  int side;
  CubeStates states;
} Place;

/* The best play of one roll by 0-ply, and what it is worth to the side that makes it. */
typedef struct
{
  Play play;
  Node worth;
} Reply;

/* For the last ply, where nearly all the work is. */
extern const Breadth LAST_BREADTH;

/* With the states that SIDE's cube decision needs. */
Place tree_root (const Terms *terms, const Board *board, int side);
/* ESTIMATE is of the place's board. */
Node tree_leaf (const Place *place, const Estimate *estimate);
/* What CANDIDATE, a play from PLACE, is worth after the opponent's cube decision. */
Node tree_worth (const Place *place, const Candidate *candidate);
/* Returns the candidate that is best in the place's first state. WORTH gets its chances, and in
   each state the equity of the candidate that suits that state. */
int tree_choose (const Place *place, const Candidate *candidates, int count, Node *worth);
/* BREADTH's margin is that for a position of the mean volatility. */
Reply tree_reply (Searcher *searcher, const Place *place, Dice dice, Breadth breadth);
/* The same for each of ROLLS, and quicker. Returns their mean. */
Node tree_replies (Searcher *searcher, const Place *place, Breadth breadth,
                   Reply replies[DISTINCT_ROLLS]);
/* The mean of the worths, one for each of ROLLS. */
Node tree_mean (const Reply replies[DISTINCT_ROLLS]);
/* The same for a value of PLIES, one or more, on all the searcher's threads. */
Node tree_look_ahead (Searcher *searcher, const Place *place, int plies,
                      Reply replies[DISTINCT_ROLLS]);
/* The value of a root, on all the searcher's threads. */
Node tree_search (Searcher *searcher, const Terms *terms, const Board *board, int side, int plies);
