/* What the formats for one position share. */
#pragma once

#include "formats/format.h"
#include "record/record.h"

/* Fills POSITION's dice from two numbers that must both be 0 or both be faces of a die. */
gboolean position_file_set_dice (Position *position, int first, int second, GError **error);
/* The record of POSITION, unless its score or cube cannot occur. Rules that do not apply at its
   match length are dropped. NAMES are by side. */
Record *position_file_record (const Format *format, Position position, const char *const names[2],
                              GError **error);

/* A board as 26 signed counts, the form that eXtreme Gammon, Jellyfish and Snowie share: the other
   side's bar, the mover's points 1 to 24, and the mover's bar. The mover's checkers are positive.
 */
enum
{
  BOARD_COUNTS = BAR + 1,
};

/* The sign of a bar is ignored. False if a side has too many checkers, or neither has any. */
bool counts_to_board (const int counts[BOARD_COUNTS], Board *board);
void counts_of_board (const Board *board, int counts[BOARD_COUNTS]);
