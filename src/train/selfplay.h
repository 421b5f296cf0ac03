/* One training game, for money and without a cube. */
#pragma once

#include "engine/evaluator.h"
#include "train/examples.h"

typedef struct
{
  GArray *targets;
  GArray *rankings;
  /* Where the 0-ply value and the 2-ply one, as sampled along the game, were furthest apart. */
  Board hardest;
  float disagreement;
} Harvest;

/* The best play for money, by 0-ply. */
Candidate selfplay_best (Evaluator *evaluator, const Scoring *scoring, const Board *board,
                         Dice dice);

/* Empties HARVEST's arrays and fills them. */
void selfplay_game (Evaluator *evaluator, Board start, Random *random, Harvest *harvest);
