/* The raw board of the First Internet Backgammon Server, as GNU Backgammon reads and writes it.
   The player that it is addressed to, whose name and score come first, is side 1. */
#pragma once

#include <glib.h>

#include "rules/position.h"

/* "board:" and 52 fields, with no line ending. NAMES are by side. */
char *fibs_format (const Position *position, const char *const names[2]);

/* Reads the board that TEXT starts with, and points *REST at what follows it. The board says
   nothing of beavers and the Jacoby rule, so both are off. */
gboolean fibs_parse (const char *text, Position *position, const char **rest, GError **error);
