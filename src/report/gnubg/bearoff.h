/* The table of rolls that `eval` adds in a bear-off. */
#pragma once

#include <glib.h>

#include "rules/board.h"

/* For a board that bearoff_covers. */
void gnubg_write_bearoff (GString *out, const Board *board);
