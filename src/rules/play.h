/* A legal checker play, as one step for each die used. */
#pragma once

#include "rules/board.h"

enum
{
  MAX_STEPS = 4,
  DISTINCT_ROLLS = 21,
  ALL_ROLLS = 36,
};

/* Both are 0 before the roll. */
typedef struct
{
  int high;
  int low;
} Dice;

typedef struct
{
  uint8_t from; /* 1 to BAR */
  uint8_t to;   /* OFF to 24 */
} Step;

/* The steps are in an order in which they can be played. None at all is a lost turn. */
typedef struct
{
  Step steps[MAX_STEPS];
  uint8_t length;
  uint8_t hits; /* bit N: step N hits a blot */
} Play;

/* Each roll once. */
extern const Dice ROLLS[DISTINCT_ROLLS];

static inline Dice
dice_of (int a, int b)
{
  return a > b ? (Dice){ a, b } : (Dice){ b, a };
}

/* In how many of the 36 ways the dice can fall so. */
static inline int
dice_ways (Dice dice)
{
  return dice.high == dice.low ? 1 : 2;
}

/* The place of DICE in ROLLS. */
static inline int
dice_index (Dice dice)
{
  return dice.high * (dice.high - 1) / 2 + dice.low - 1;
}

/* The board after PLAY, with the opponent on roll. */
Board board_after (const Board *board, const Play *play);

static inline PointSet
play_hit_points (const Play *play)
{
  PointSet points = 0;

  for (int i = 0; i < play->length; i++)
    points |= (PointSet) (play->hits >> i & 1) << play->steps[i].to;
  return points;
}
