#include "engine/cache.h"

void
cache_init (Cache *cache, size_t bytes)
{
  cache->count = CLAMP (bytes / sizeof (CacheEntry), 1, G_MAXINT32);
  /* Aligned by hand, because only calloc leaves the pages untouched until they are used. */
  cache->memory = g_malloc0_n (cache->count + 1, sizeof (CacheEntry));
  cache->entries
      = (void *) ((char *) cache->memory + -(uintptr_t) cache->memory % sizeof (CacheEntry));
}

void
cache_clear (Cache *cache)
{
  g_clear_pointer (&cache->memory, g_free);
}
