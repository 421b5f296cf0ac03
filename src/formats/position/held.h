/* The one position that a record is about, with what its file says of it. */
#pragma once

#include "record/record.h"

typedef struct
{
  Position position;
  /* These point into the record, and are NULL where it has none. Of the analysis, the plays are
     about POSITION if that has dice, and the cube is if it has none. */
  const StoredAnalysis *analysis;
  const char *comment;
} HeldPosition;

/* A record that sets up a position and goes no further than one turn holds that position, even if
   it says what was done there. Any other holds the position at which it stops, unless its last game
   is over. */
gboolean held_position_of (const Record *record, HeldPosition *held, GError **error);
