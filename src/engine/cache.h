/* Remembers recent estimates. Keys are whole boards, so a hit is never wrong. For one thread. */
#pragma once

#include <glib.h>
#include <string.h>

#include "engine/network/network.h"
#include "rules/valuation.h"

enum
{
  /* What 1.0 is in an Estimate's bytes, which keep a cache entry within one line. */
  TRAIT_ONE = 32,
  VOLATILITY_ONE = UINT8_MAX,
};

typedef struct
{
  Chances chances;
  int8_t traits[TRAITS];
  /* The standard deviation of the cubeless equity over the next two rolls; 1 where unknown. */
  uint8_t volatility;
  uint8_t stage;
} Estimate;

static inline float
estimate_volatility (const Estimate *estimate)
{
  return (float) estimate->volatility * (1.0F / VOLATILITY_ONE);
}

typedef struct
{
  uint64_t words[4];
} BoardKey;

typedef struct
{
  _Alignas(64) BoardKey key;
  Estimate estimate;
} CacheEntry;

typedef struct
{
  CacheEntry *entries;
  size_t count;
  void *memory;
} Cache;

void cache_init (Cache *cache, size_t bytes);
void cache_clear (Cache *cache);

/* Never all zero, so an unused entry matches nothing. */
static inline BoardKey
board_key (const Board *board)
{
  BoardKey key;
  BoardKey other;

  memcpy (&key, &board->mover, sizeof key);
  memcpy (&other, &board->other, sizeof other);
  for (int i = 0; i < 4; i++)
    key.words[i] |= other.words[i] << 4;
  return key;
}

static inline uint64_t
board_key_hash (const BoardKey *key)
{
  uint64_t hash = key->words[0] * 0x9e3779b97f4a7c15;

  hash = (hash ^ hash >> 32 ^ key->words[1]) * 0xc2b2ae3d27d4eb4f;
  hash = (hash ^ hash >> 32 ^ key->words[2]) * 0x9e3779b97f4a7c15;
  return (hash ^ hash >> 32 ^ key->words[3]) * 0xc2b2ae3d27d4eb4f;
}

/* The one entry where KEY can be. */
static inline CacheEntry *
cache_entry (const Cache *cache, const BoardKey *key)
{
  return &cache->entries[(board_key_hash (key) >> 32) * cache->count >> 32];
}
