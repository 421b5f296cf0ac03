/* An error as a database remembers it, to be studied away from its match. */
#pragma once

#include "analysis/identity.h"
#include "analysis/options.h"

/* Its texts are borrowed. */
typedef struct
{
  const char *player;
  const char *opponent;
  const char *file;
  IsoDate date;
  int game; /* from 1 */
  int move;
  int side;
  DecisionKind kind;
  Phase phase;
  CubeError cube_error;
  SkillMark skill;
  Position position;
  const char *played;
  const char *best;
  double loss;
  OptionList options;
} Mistake;
