/* A record and its analysis, in the shape of GNU Backgammon's `gnubg.match ()`. Side 0 is "X". */
#pragma once

#include "analysis/review.h"
#include "base/json.h"

typedef struct
{
  bool analysis;
  bool boards;
  bool statistics;
  bool verbose;
} MatchParts;

json_t *python_match (const Review *review, const Met *met, MatchParts parts);
/* That of a whole MATCH also has ratings on the FIBS scale. */
json_t *python_statistics (const Statistics *statistics, bool match);
