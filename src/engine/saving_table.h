/* The layout of the table for saving the gammon, which the build generates. Plain C, for the
   generator.

   It gives the chance of bearing a checker off within N rolls, for a side that has none off. A side
   is its stragglers, exactly, and as much of its home board as a roll can tell: the three highest
   checkers, and which points the others hold. Those points count as never running out. */
#pragma once

#include "rules/board.h"

enum
{
  SAVING_ROLLS = 8,
  /* The stragglers' pips to the six point, and so many more for each of them, may add up to the
     reach. */
  STRAGGLER_WEIGHT = 4,
  SAVING_REACH = 32,
  SAVING_OUTFIELDS = 586,
  SAVING_HOMES = 382,
  TOP_CHECKERS = 3,
};

typedef struct
{
  /* The keys of each, in rising order. */
  uint32_t outfields[SAVING_OUTFIELDS];
  uint32_t homes[SAVING_HOMES];
  uint16_t within[SAVING_OUTFIELDS][SAVING_HOMES][SAVING_ROLLS]; /* from one roll on */
} SavingTable;

/* Five bits for each straggler's pips, or UINT32_MAX if they are out of reach. */
static inline uint32_t
saving_outfield_key (const Side *side)
{
  uint32_t key = 0;
  int weight = 0;

  for (int point = BAR - 1; point > HOME_POINTS; point--)
    for (int i = 0; i < side->on[point]; i++)
      {
        key = key << 5 | (uint32_t) (point - HOME_POINTS);
        weight += point - HOME_POINTS + STRAGGLER_WEIGHT;
      }
  return weight <= SAVING_REACH && side->on[BAR] == 0 ? key : UINT32_MAX;
}

/* Three bits for each top checker's point, and then a bit for each point of the others. */
static inline uint32_t
saving_home_key (const Side *side)
{
  uint32_t top = 0;
  uint32_t others = 0;
  int left = TOP_CHECKERS;

  for (int point = HOME_POINTS; point > OFF; point--)
    {
      int count = side->on[point];

      for (; count > 0 && left > 0; count--, left--)
        top = top << 3 | (uint32_t) point;
      others |= (uint32_t) (count > 0) << (point - 1);
    }
  return top << HOME_POINTS | others;
}

/* The place of KEY, which must be there. */
static inline int
saving_find (const uint32_t *keys, int count, uint32_t key)
{
  int low = 0;

  while (count > 1)
    {
      int half = count / 2;

      low += keys[low + half] <= key ? half : 0;
      count -= half;
    }
  return low;
}
