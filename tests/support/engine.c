#include "support/engine.h"

#include "rules/stakes.h"
#include "support/boards.h"

Searcher *
searcher_for_test (int threads, size_t cache_bytes)
{
  static Engine *engine;

  if (!engine)
    engine = engine_new (NULL, NULL);
  return searcher_new (engine, threads, cache_bytes);
}

Position
position_of_points (const char *mover, const char *other, int length)
{
  return (Position){ .board = board_of_points (mover, other),
                     .stakes = stakes_new (length),
                     .state = GAME_PLAYING };
}
