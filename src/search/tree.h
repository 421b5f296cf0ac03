/* The look-ahead. An N-ply value is the mean over the rolls of the (N-1)-ply value of the play that
   0-ply likes best. Both sides take their cube decisions on the way. */
#pragma once

#include "search/searcher.h"

/* A position in the tree. DOUBLES is how often the cube can have been turned once SIDE has had its
   chance to: 1 at the root. */
typedef struct
{
  const Terms *terms;
  const Board *board;
  int side;
  int doubles;
} Place;

/* The best play of one roll by 0-ply, and what it is worth to the side that makes it. */
typedef struct
{
  Candidate candidate;
  Node worth;
} Reply;

/* ESTIMATE is of the place's board. */
Node tree_leaf (const Place *place, const Estimate *estimate);
Reply tree_reply (Searcher *searcher, const Place *place, Dice dice);
/* The mean of one node for each of ROLLS. */
Node tree_mean (const Place *place, const Node nodes[DISTINCT_ROLLS]);
/* The value of a root, on all the searcher's threads. */
Node tree_search (Searcher *searcher, const Terms *terms, const Board *board, int side, int plies);
