/* Positions and a searcher for the engine's tests. */
#pragma once

#include "search/search.h"

/* With the built-in network, which lasts as long as the test. */
Searcher *searcher_for_test (int threads, size_t cache_bytes);
/* Side 0 is on roll at 0-0; LENGTH is 0 for money. See board_of_points. */
Position position_of_points (const char *mover, const char *other, int length);

#define START_POINTS "24x2 13x5 8x3 6x5"
