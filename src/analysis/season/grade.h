/* How good an analysis of a match is, and which of two is the better. */
#pragma once

#include "analysis/level.h"
#include "analysis/review.h"

/* The engine of an analysis that came with its file. */
#define IMPORTED_ENGINE "stored"

typedef struct
{
  int judged;      /* decisions */
  int gaps;        /* decisions that could have been judged, and were not */
  bool rolled_out; /* each player's errors were, as a rule */
  int trials;      /* of its longest rollout; 0 if there is none or each stops by itself */
  int plies;       /* of the search, not counting a few decisions that went deeper */
  char engine[64];
} Grade;

/* ENGINE is an engine_name, or NULL for an analysis that came with the file. */
Grade grade_of_review (const Review *review, const char *engine);
/* Of a whole analysis with these settings, made or not. Nothing is counted as judged. */
Grade grade_of_search (const SearchPair *search, const char *engine);
/* The gaps of an analysis that is known only by its counts: of the actions that its review omitted,
   and of the rolls before which it judged the cube. */
int grade_gaps (const Record *record, const Replay *replay, int omitted, int no_doubles);

/* In rising order of weight. */
typedef enum
{
  MERIT_NONE,
  MERIT_NEWER_NETWORK,
  MERIT_DEEPER,
  MERIT_MORE_COMPLETE,
} Merit;

/* What makes A the better; none if B is as good or better. */
Merit grade_merit (const Grade *a, const Grade *b);
/* Whether A leaves out much that B has, which no other merit makes up for. */
bool grade_is_fragment (const Grade *a, const Grade *b);

/* As in "2-ply with rollouts by tabla-19649ca2" or "3-ply, imported". */
char *grade_words (const char *engine, int plies, bool rolled_out);
