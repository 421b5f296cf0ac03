/* What the rules alone say about how a game can end. */
#pragma once

#include "rules/valuation.h"

/* For a board_result that is not 0. */
Chances outcomes_of_result (int result);

/* Makes impossible outcomes exactly 0 and certain ones exactly 1, and no outcome likelier than one
   that includes it. */
Chances outcomes_constrain (const Board *board, Chances chances);

/* The last of those alone, which rounding or averaging can upset. */
Chances outcomes_make_consistent (Chances chances);
