/* The second look: which decisions are rolled out after their search, and how. */
#pragma once

#include "search/rollout.h"

/* PLAYS are best first, and stay so. PLAYED is the place of the one that was made, or -1. */
void deep_look_at_plays (Searcher *searcher, const Position *position,
                         const SearchSettings *settings, RankedPlay *plays, int count, int played);
CubeValuation deep_look_at_cube (Searcher *searcher, const Position *position,
                                 const SearchSettings *settings, CubeValuation searched);
