/* Where training games begin. Good play seldom reaches many kinds of position that people do. */
#pragma once

#include "search/random.h"

typedef enum
{
  START_OPENING,
  START_NACKGAMMON,
  START_BACK_GAME,
  START_PRIMES,
  START_CONTAINMENT,
  START_FAR_PRIME,
  START_CRASHED,
  START_STACKED,
  START_GAMMON_RACE,
  START_RACE,
  START_SCATTERED,
  START_KINDS,
} StartKind;

const char *start_name (StartKind kind);
/* Whether games of this kind turn on a technique that takes dozens of turns to carry through. */
bool start_is_long_haul (StartKind kind);
/* Each kind by its share of the training. */
StartKind start_draw_kind (Random *random);
Board start_draw (StartKind kind, Random *random);
