/* Finding and judging resignations. Most records show one only by a result that comes before the
   game's end. */
#pragma once

#include "analysis/review.h"
#include "search/search.h"

typedef struct
{
  RecordPlace place; /* past the last action, if only the result tells of it */
  int holder;        /* the action whose analysis has the worth of playing on */
  Position position; /* as the game stood, whoever was on roll */
  int points;
  bool stands;
  int answer; /* the action that accepts or rejects it, or NO_ACTION */
} Resignation;

/* Those of one GAME whose position is known, in order. */
GArray *resignations_find (const Record *record, const Replay *replay, int game);
/* The worth of playing on for the side on roll, which may have its dice. */
Valuation resignation_search (Searcher *searcher, const Position *position,
                              const SearchSettings *settings);
/* Adds GAME's to the review, which has just been given that game's decisions and rolls. MET may be
   NULL, as for review_new. */
void resignations_judge (Review *review, int game, const Met *met, const Thresholds *thresholds);
