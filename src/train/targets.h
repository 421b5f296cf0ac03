/* What a finished training game teaches. A position's target is its 1-ply value plus a share of
   the correction that the next position needed. The dice's luck never enters, yet the end of a
   game teaches its start at once. */
#pragma once

#include "search/tree.h"
#include "train/selfplay.h"

/* Side 0 has the game's first turn. */
typedef struct
{
  Board board;
  Node estimate;  /* also in the states that follow a double */
  Node deeper;    /* by 1-ply */
  float variance; /* of the cubeless equity over the rolls */
  float carry;    /* the share of the next turn's correction that counts here */
} TrainingTurn;

void targets_gather (const TrainingTurn *turns, int count, const ScoreList *scores, int score,
                     Random *random, Harvest *harvest);
