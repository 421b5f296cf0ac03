/* The layout of the bear-off tables, which the build generates. Plain C, for the generator. */
#pragma once

#include "engine/saving_table.h"

enum
{
  /* Ways to place up to 15, exactly 15 and up to 6 checkers on six points. */
  HOME_POSITIONS = 54264,
  FULL_HOME_POSITIONS = 15504,
  SMALL_HOME_POSITIONS = 924,
  BEAROFF_ROLLS = 32,
  BEAROFF_CERTAIN = UINT16_MAX,
  BEAROFF_POINT = INT16_MAX,
};

/* The chance of being done within N rolls, out of BEAROFF_CERTAIN. */
typedef struct
{
  uint16_t within[BEAROFF_ROLLS];
} RollCount;

/* Money equities for the side on roll if it does not double now, out of BEAROFF_POINT. */
typedef enum
{
  BEAROFF_CUBELESS,
  BEAROFF_OWNED,
  BEAROFF_CENTRED,
  BEAROFF_UNAVAILABLE,
  BEAROFF_EQUITIES,
} BearoffEquity;

typedef struct
{
  RollCount all_off[HOME_POSITIONS]; /* played for the fewest rolls on average */
  RollCount racing[HOME_POSITIONS];  /* played with an eye on the opponent */
  RollCount first_off[FULL_HOME_POSITIONS];
  int16_t two_sided[SMALL_HOME_POSITIONS][SMALL_HOME_POSITIONS][BEAROFF_EQUITIES];
  SavingTable saving;
} BearoffTables;

/* Numbers the checkers on the six points from HOME on. Fewer checkers come first, and every play
   leads to a lower number. */
static inline int
bearoff_index (const uint8_t home[HOME_POINTS])
{
  int a = home[5];
  int b = a + home[4];
  int c = b + home[3];
  int d = c + home[2];
  int e = d + home[1];
  int f = e + home[0];

  return a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
         + e * (e + 1) * (e + 2) * (e + 3) * (e + 4) / 120
         + f * (f + 1) * (f + 2) * (f + 3) * (f + 4) * (f + 5) / 720;
}
