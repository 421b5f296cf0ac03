/* A fixed workload: the decisions of games that the engine plays against itself. */
#pragma once

#include "search/search.h"

typedef struct
{
  /* A second, on one thread. */
  double plays_generated;
  double plays_ranked;
  double evaluations;
  /* For one checker play, on all the searcher's threads. */
  double two_ply_seconds;
  double three_ply_seconds;
  /* Of every result. It depends on the network, but not on the kernel, threads or cache. */
  char signature[17];
} Benchmark;

/* Takes about two seconds for each hundred DECISIONS. */
Benchmark benchmark_run (Searcher *searcher, int decisions);
