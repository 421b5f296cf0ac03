/* Seeded random numbers in independent streams, so that no result depends on which thread drew
   them. The mixing function is SplitMix64's. Seeding a GRand for each trial would cost more than
   a short trial does. */
#pragma once

#include "rules/play.h"

typedef struct
{
  uint64_t state;
} Random;

static inline uint64_t
random_next (Random *random)
{
  uint64_t value = random->state += 0x9e3779b97f4a7c15;

  value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
  value = (value ^ value >> 27) * 0x94d049bb133111eb;
  return value ^ value >> 31;
}

static inline Random
random_stream (uint64_t seed, uint64_t stream)
{
  Random random = { seed };

  random.state = random_next (&random) ^ stream;
  return (Random){ random_next (&random) };
}

/* From 0 to COUNT - 1. */
static inline int
random_below (Random *random, int count)
{
  return (int) ((random_next (random) >> 32) * (uint64_t) count >> 32);
}

static inline int
random_between (Random *random, int least, int most)
{
  return least + random_below (random, most - least + 1);
}

/* From 0 to just under 1. */
static inline float
random_fraction (Random *random)
{
  return (float) (random_next (random) >> 40) / (1 << 24);
}

static inline bool
random_chance (Random *random, float chance)
{
  return random_fraction (random) < chance;
}

/* The roll with this number, from 0 to 35. */
static inline Dice
dice_numbered (int number)
{
  return dice_of (number / 6 + 1, number % 6 + 1);
}

static inline Dice
random_dice (Random *random)
{
  return dice_numbered (random_below (random, ALL_ROLLS));
}
