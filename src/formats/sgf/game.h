/* The nodes of one SGF game, as actions.

   Two properties are tabla's own. XI, on a roll, holds the steps of an illegal play, whose result
   the next node sets up. XU marks a play or double that was not made: GNU Backgammon shows the
   analysis of a position only on such a node. */
#pragma once

#include "formats/sgf/syntax.h"
#include "record/record.h"

/* Reads from the root, which is the scanner's node, to the tree's end. *ACTIONS counts those of the
   whole file. */
gboolean sgf_game_read (SgfScanner *scanner, const RecordRules *rules, Game *game, guint *actions,
                        GError **error);
