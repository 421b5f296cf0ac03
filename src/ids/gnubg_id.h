/* GNU Backgammon's Position ID and Match ID, as its manual specifies them. A parser that fails
   leaves its result untouched. */
#pragma once

#include "ids/id_text.h"
#include "rules/position.h"

#define BASE64_DIGITS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/"

enum
{
  POSITION_ID_LENGTH = 14,
  MATCH_ID_LENGTH = 12,
};

IdText position_id_write (const Board *board);
gboolean position_id_parse (const char *text, Board *board, GError **error);

IdText match_id_write (const Position *position);
/* Keeps what a Match ID does not hold: the board as the side on roll sees it, beavers, the cube's
   limit, and whether the cube and the Crawford rule are in use. */
gboolean match_id_parse (const char *text, Position *position, GError **error);

/* "PositionID:MatchID" */
IdText gnubg_id_write (const Position *position);
