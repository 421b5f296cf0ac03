/* Telling matches apart. */
#pragma once

#include "record/date.h"
#include "record/replay.h"

/* False for a position that nobody has played on from, which a database has no use for. */
bool replay_was_played (const Replay *replay);

/* A positive number that depends on the choices made in a match, and not on its format, its tags
   or who sits on which side. Databases keep it, so it must never change. */
gint64 record_identity (const Record *record, const Replay *replay);

/* Like that, but it also changes with a result, a forced play or the roll of a lost turn. */
gint64 record_version (const Record *record, const Replay *replay);
