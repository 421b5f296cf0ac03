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

/* Four bytes for each roll with its play, each cube action and each result, whatever the format
   and the sides. A fault changes only its own step. Databases keep this too. */
GBytes *record_course (const Record *record, const Replay *replay);

/* A positive number that stands for BYTES. */
gint64 identity_of_bytes (const void *bytes, size_t size);

/* The same for every letter case and Unicode form of a name. */
char *name_folded (const char *name);
