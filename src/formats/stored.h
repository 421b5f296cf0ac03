/* Turns the analysis that a reader has copied from a file into what the rest of tabla expects. */
#pragma once

#include "engine/met.h"
#include "record/replay.h"

/* How a file gives cube equities, and the standard errors of rollouts. */
typedef enum
{
  STORED_AS_EQUITY,
  STORED_AS_GNUBG, /* match winning chances in a match; and a take never counts on a beaver */
} StoredScale;

/* A reader leaves the steps of plays in any order and without hits, a cubeless equity that it lacks
   as NAN, and of a cube decision only `value`, `no_double` and `double_take`. This completes them,
   and drops the analysis that does not fit its position or holds impossible numbers. */
void stored_complete (Record *const *records, gsize count, StoredScale scale);

/* The position that the analysis of an action is about, or NULL if it has no equities. */
const Position *stored_position (const Replay *replay, guint game, guint action);
/* The change in match winning chance that a unit of equity makes; 1 for money. */
float stored_gnubg_unit (const Met *met, const Position *position);
/* EQUITY on the scale STORED_AS_GNUBG. */
float stored_to_gnubg (const Met *met, const Position *position, float equity);
