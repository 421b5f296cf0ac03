/* The legal plays of a roll. */
#pragma once

#include "rules/play.h"

enum
{
  /* Four steps among fifteen checkers, with repetition: 18 choose 4. */
  MAX_PLAYS = 3060,
};

typedef struct
{
  int count;
  Play plays[MAX_PLAYS];
} PlayList;

/* Lists one play for each position that DICE can legally reach, and none if no checker can move.
   All have the same number of steps. Allocates nothing. */
void movegen_list (const Board *board, Dice dice, PlayList *list);
