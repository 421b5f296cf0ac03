/* The ways in which a player names a position, a score or a play without an ID. */
#pragma once

#include "analysis/decision.h"

/* Reads "2a-4a". False if TEXT is anything else. */
bool naming_parse_away (const char *text, int away[2]);
/* Sets the score so that SIDE needs AWAY[0] points and the other AWAY[1], in a match to LENGTH or,
   if that is 0, the shortest possible. Only the score and the length change. */
gboolean naming_set_away (Stakes *stakes, int side, const int away[2], int length, GError **error);

/* The legal play of POSITION's dice that TEXT names. The error says which rule it breaks. */
gboolean naming_play (const Position *position, const char *text, Play *play, GError **error);
/* Reads a cube choice, such as "no double" or "take". False if TEXT is anything else. */
bool naming_cube_choice (const char *text, CubeChoice *choice);

/* Plays TURNS, as in "31: 8/5 6/5, 42: 8/4 6/4", from POSITION, whose own dice are dropped. On
   failure POSITION is as it was. */
gboolean naming_play_turns (Position *position, const char *turns, GError **error);
