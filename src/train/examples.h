/* What self-play teaches the two networks, and the store of the latest of it. */
#pragma once

#include "engine/network/network.h"
#include "rules/valuation.h"
#include "search/random.h"
#include "train/checkpoint.h"

enum
{
  RANKING_PLAYS = 16,
  /* The centred cube and three doublings. */
  TRAINED_STATES = 7,
};

/* For the judge. */
typedef struct
{
  Board board;
  float outputs[OUTPUT_TRAITS];
  float no_double[TRAINED_STATES];
  uint16_t score; /* in the ScoreList */
  uint8_t side;
  uint8_t states; /* of the cube, for which a head is needed */
  uint8_t fixed;  /* bit N: the rules fix output N, so the network need not learn it */
} Target;

static inline void
chances_to_outputs (Chances chances, float outputs[OUTCOMES])
{
  outputs[OUTPUT_WIN] = chances.win;
  outputs[OUTPUT_WIN_GAMMON] = chances.win_gammon;
  outputs[OUTPUT_WIN_BACKGAMMON] = chances.win_backgammon;
  outputs[OUTPUT_LOSE_GAMMON] = chances.lose_gammon;
  outputs[OUTPUT_LOSE_BACKGAMMON] = chances.lose_backgammon;
}

/* For the ranker: the judge's opinion of some plays of one roll. */
typedef struct
{
  Board board;
  Play plays[RANKING_PLAYS];
  Chances after[RANKING_PLAYS]; /* for the opponent */
  int count;
} Ranking;

/* A sum of errors, to report their mean. */
typedef struct
{
  double sum;
  double count;
} Tally;

static inline void
tally_add (Tally *tally, Tally more)
{
  tally->sum += more.sum;
  tally->count += more.count;
}

/* A ring of examples of one kind. */
typedef struct
{
  char *items;
  size_t item_size;
  size_t capacity;
  size_t added;
} Examples;

Examples examples_new (size_t item_size, size_t capacity);
void examples_free (Examples *examples);
void examples_transfer (Checkpoint *checkpoint, Examples *examples);

void examples_add (Examples *examples, const void *item);
/* One of the latest, at random. The window grows with the run, as the examples go stale more
   slowly. */
const void *examples_pick (const Examples *examples, Random *random);
