/* How a play may have been mistyped, and how likely that is. */
#pragma once

#include "rules/notation.h"

enum
{
  /* The cost of one wrong digit. Rarer slips cost more, and two slips cost their sum. */
  SLIP_COST = 10,
  ONE_SLIP_AT_MOST = 19,
};

/* A way to write a play that keeps as much as it can of what was written. */
typedef struct
{
  WrittenPlay steps;
  WrittenPlay dropped; /* what was written and is not in STEPS */
  WrittenPlay added;
  int cost;
} Respelling;

/* The likeliest way in which PLAY, which is legal on BOARD, came to be WRITTEN. */
Respelling slip_respell (const Board *board, Dice dice, const WrittenPlay *written,
                         const Play *play);
int slip_dice_cost (Dice written, Dice meant);
