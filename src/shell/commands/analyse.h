#pragma once

#include "formats/format.h"
#include "shell/state.h"

/* Rolls out the errors and close decisions of the match, or of the game at the cursor. A game that
   has no analysis gets one first. */
gboolean analyse_roll_out_doubts (Shell *shell, Extent extent, GError **error);
