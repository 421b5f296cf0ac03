/* A searcher's insides, for the files of this folder. */
#pragma once

#include "engine/evaluator.h"
#include "search/crew.h"
#include "search/search.h"

enum
{
  REMEMBERED_ROOTS = 64,
};

G_STATIC_ASSERT (CUBE_STATES >= 3 + 2 * MAX_PLIES);

/* A position's value for the side on roll. */
typedef struct
{
  Chances chances;
  CubeEquities cube;
} Node;

/* All that a value depends on besides the position. Equal terms have equal bytes. */
typedef struct
{
  Ladder ladder;
  CubeModel model;
  Scoring scoring[2];
  float noise;
  guint64 noise_seed;
} Terms;

typedef struct
{
  Board board;
  int side;
  int plies;
  Node node;
} Root;

typedef struct SharedExpansion SharedExpansion;

struct Searcher
{
  const Engine *engine;
  size_t cache_bytes; /* of each evaluator */
  const volatile int *stop;
  Evaluator *evaluator;
  Crew *crew;
  int threads;
  Searcher **members; /* NULL with one thread */

  /* The latest deep values: that of a play is also the next player's cube decision. */
  Terms terms;
  Root roots[REMEMBERED_ROOTS];
  unsigned roots_added;
  SharedExpansion *expansions; /* for trial.c, which makes them */
};

/* The searcher, of one thread, that belongs to a member of SEARCHER's crew. */
Searcher *searcher_member (Searcher *searcher, int member);
void terms_init (Terms *terms, const Searcher *searcher, const Stakes *stakes, bool cubeful);
void terms_init_for_search (Terms *terms, const Searcher *searcher, const Stakes *stakes,
                            const SearchSettings *settings);
void terms_init_from_ladder (Terms *terms, const Evaluator *evaluator, const Ladder *ladder);

static inline bool
searcher_stopped (const Searcher *searcher)
{
  return searcher->stop && *searcher->stop;
}
