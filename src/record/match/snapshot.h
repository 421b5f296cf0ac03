/* Copies of a match's record as it changes. They share the games that did not change, so that a
   turn costs no more in a long session than in a short one. */
#pragma once

#include "record/match.h"

typedef struct MatchSnapshot MatchSnapshot;

/* PREVIOUS is the snapshot that was last taken of MATCH or restored to it, or NULL. */
MatchSnapshot *match_snapshot (Match *match, const MatchSnapshot *previous);
void match_snapshot_free (MatchSnapshot *snapshot);
/* About the bytes that it does not share with the one before. */
gsize match_snapshot_size (const MatchSnapshot *snapshot);

/* Gives MATCH the record of SNAPSHOT. All else comes from STATE, a shallow copy that was made of
   the match while it had that record. */
void match_restore (Match *match, const MatchSnapshot *snapshot, const Match *state);
