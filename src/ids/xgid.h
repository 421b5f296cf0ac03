/* eXtreme Gammon's position ID. Its bottom player is side 1. */
#pragma once

#include "ids/id_text.h"
#include "rules/position.h"

enum
{
  XGID_BOARD_LENGTH = 26,
};

/* With "XGID=" in front. */
IdText xgid_write (const Position *position);
/* With or without "XGID=". A beaver or raccoon is read as accepted, and an empty cube limit as
 * none. */
gboolean xgid_parse (const char *text, Position *position, GError **error);
/* The first field alone, with the bottom player as the mover. */
gboolean xgid_parse_board (const char *text, Board *board, GError **error);
