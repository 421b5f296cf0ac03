/* The second look: which decisions are rolled out after their search, and how. */
#pragma once

#include "search/rollout.h"

/* The factor on the margins at each step, and on the number of plays rolled out. A lone hint that
   ends in short rollouts can afford more, and they can overrule only the plays that reach them. */
int deep_widening (const SearchSettings *settings);

/* PLAYS are best first, and stay so. PLAYED is the place of the one that was made, or -1. */
void deep_look_at_plays (Searcher *searcher, const Position *position,
                         const SearchSettings *settings, RankedPlay *plays, int count, int played);
CubeValuation deep_look_at_cube (Searcher *searcher, const Position *position,
                                 const SearchSettings *settings, CubeValuation searched);
