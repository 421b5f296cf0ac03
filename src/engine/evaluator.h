/* 0-ply estimates and rankings, for one thread. It keeps the first-layer sums of the last board,
   so that the plays of one position cost only their differences. */
#pragma once

#include "engine/cube_head.h"
#include "rules/movegen.h"

typedef struct Evaluator Evaluator;

/* How many plays of a roll the judge looks at: the ranker's best, and others that it scores within
   MARGIN of that. */
typedef struct
{
  int most;
  float margin;
} Breadth;

enum
{
  MAX_BREADTH = 32,
};

/* What each of the five chances of the side that plays is worth to it, with 1 for a win. */
typedef Chances Worth;

#define WORTH_MONEY ((Worth){ 1, 0.5F, 0.5F, -0.5F, -0.5F })

/* The ranker's output layer, folded with a Worth. */
typedef struct
{
  int16_t weights[MAX_RANKER_WIDTH];
} Scoring;

typedef struct
{
  Play play;
  Board after;       /* with the opponent on roll */
  Estimate estimate; /* of AFTER, so for the opponent */
} Candidate;

/* NETWORK and ESCAPES must outlive the evaluator. */
Evaluator *evaluator_new (const Network *network, const Kernel *kernel, const EscapeTable *escapes,
                          size_t cache_bytes);
void evaluator_free (Evaluator *evaluator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Evaluator, evaluator_free)

CubeModel evaluator_cube_model (const Evaluator *evaluator);
/* How often the judge has run. */
uint64_t evaluator_judged (const Evaluator *evaluator);

Estimate evaluator_estimate (Evaluator *evaluator, const Board *board);
Candidate evaluator_try (Evaluator *evaluator, const Board *board, const Play *play);

Scoring evaluator_scoring (const Evaluator *evaluator, Worth worth);
/* Higher is better. */
void evaluator_rank (Evaluator *evaluator, const Board *board, const PlayList *list,
                     const Scoring *scoring, int32_t *scores);
/* Estimates the likeliest plays of DICE, in the ranker's order, and returns how many. A lost turn
   counts as a play of no steps. */
int evaluator_shortlist (Evaluator *evaluator, const Board *board, Dice dice,
                         const Scoring *scoring, Breadth breadth, Candidate *candidates);
/* The same for each of ROLLS, and quicker, since each network stays in the processor's cache. A
   roll's candidates run from its own FIRST to the next roll's. */
void evaluator_shortlist_rolls (Evaluator *evaluator, const Board *board, const Scoring *scoring,
                                Breadth breadth, Candidate *candidates,
                                int first[DISTINCT_ROLLS + 1]);
