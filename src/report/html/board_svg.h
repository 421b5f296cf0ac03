/* The board as a picture. Side 0 has the light checkers. Pages show these same drawings, so their
   scripts know nothing of where things lie. */
#pragma once

#include "rules/notation.h"
#include "rules/position.h"

typedef struct
{
  const char *names[2]; /* made safe here; NULL for none */
  int bottom;           /* the side whose home board is at the bottom */
  bool clockwise;       /* the home boards on the left */
} BoardView;

/* A whole SVG image, with the names, the score and the pip counts. */
void board_svg_append (GString *out, const Position *position, const BoardView *view);

/* The parts, for a page that shows many positions. None holds a user's text. */

extern const char board_svg_style[];
/* An svg element that defines what the other parts refer to. Its viewBox is theirs. */
void board_svg_append_shapes (GString *out);
/* The board, its checkers, cube and dice. A POSITION of NULL leaves it empty. */
void board_svg_append_position (GString *out, const Position *position, const BoardView *view);
/* The points' numbers, as SIDE counts them. */
void board_svg_append_numbers (GString *out, int side, const BoardView *view);
/* A path for each step, legal or not, of the side on roll. */
void board_svg_append_arrows (GString *out, const Position *position, const WrittenPlay *play,
                              const BoardView *view);
