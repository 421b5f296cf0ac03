/* One training game. It is played to the end whatever the cube would do, and teaches the cubeless
   chances for money and the cubeful equity in every state of the cube at one score. */
#pragma once

#include "engine/evaluator.h"
#include "train/examples.h"
#include "train/scores.h"
#include "train/starts.h"

typedef struct
{
  GArray *targets;
  GArray *rankings;
  /* Where the 0-ply value and the 2-ply one, as sampled along the game, were furthest apart. */
  Board hardest;
  float disagreement;
  /* In an ordinary game, the squares of the 1-ply equity less the 0-ply one. */
  Tally surprise;
} Harvest;

typedef struct
{
  Board start;
  StartKind kind;
  const ScoreList *scores;
  float carry; /* see selfplay.c; the start's kind may ask for more */
} GamePlan;

/* Empties HARVEST and fills it. */
void selfplay_game (Evaluator *evaluator, const GamePlan *plan, Random *random, Harvest *harvest);
