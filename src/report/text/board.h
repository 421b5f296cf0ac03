/* The board in characters, laid out as gnubg does: side 0 is O, at the top, and side 1 is X. */
#pragma once

#include "rules/position.h"

typedef struct
{
  const char *names[2]; /* made safe here; NULL for none */
  bool colour;
  bool ids;       /* gnubg's two lines of IDs above the board */
  bool clockwise; /* the home boards on the left */
  bool flipped;   /* side 0 at the bottom */
  bool bare;      /* no names, score, dice or cube beside the board */
  int indent;
  int width; /* of the terminal, or 0 for any: notes that do not fit beside the board go below it */
} BoardStyle;

void board_text_append (GString *out, const Position *position, const BoardStyle *style);
