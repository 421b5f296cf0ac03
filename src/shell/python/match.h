/* A record and its analysis, in the shape of GNU Backgammon's `gnubg.match ()`. Side 0 is "X". */
#pragma once

#include "analysis/review.h"
#include "base/json.h"
#include "shell/settings/rollout_options.h"

typedef struct
{
  bool analysis;
  bool boards;
  bool statistics;
  bool verbose;
  const Thresholds *thresholds;
  const RolloutOptions *rollout; /* given as the default, if anything was rolled out */
} MatchParts;

json_t *python_match (const Review *review, const Met *met, MatchParts parts);
/* "move", "double" and so on; NULL for what a game's list leaves out. */
const char *python_action_name (const Turn *turn);
/* That of a whole MATCH also has ratings on the FIBS scale. */
json_t *python_statistics (const Statistics *statistics, bool match);
