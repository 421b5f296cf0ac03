/* The first node of an SGF game, which tells of the match, the rules and the result.

   Two properties are tabla's own, in the first game of a match; other programs pass over them. XR
   holds the version of these additions and the rules that RU lacks, and XT the tags that have no
   property. */
#pragma once

#include "formats/losses.h"
#include "formats/sgf/syntax.h"
#include "record/replay.h"

/* Adds the game to the last of RECORDS, or to a new one if it begins another match. */
Game *sgf_root_read (const SgfScanner *root, GPtrArray *records, GError **error);
/* NUMBER is the game's in the file, counted from 0. */
void sgf_root_write (GString *out, const Record *record, const Replay *replay, guint game,
                     int number, Losses *losses);
