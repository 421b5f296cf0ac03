/* The conditions of claims.def. */
#pragma once

#include "analysis/analyser.h"
#include "study/plain.h"

/* X is on roll. For the cube, the views are X's and O's. */
typedef struct
{
  Analyser *analyser;
  GPtrArray *patterns;
  GRegex *filler;
  Position position;
  PlainView views[2];
  CubeValuation cube;
  int subject;
  GMatchInfo *match;
  int sentences;
} Reading;

/* Of the reading's match. */
bool condition_holds (const Reading *reading, const char *condition);
/* At 0-ply, before the roll. */
CubeValuation reading_cube_at (const Reading *reading, Position position, Stakes stakes);
