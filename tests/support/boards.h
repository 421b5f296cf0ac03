/* Boards for tests: spelt out, or random. */
#pragma once

#include "rules/position.h"

/* Each side's checkers by its own points, as in "25 13 6x5"; the rest are borne off. */
Board board_of_points (const char *mover, const char *other);
/* A game in play, of any kind from a crowded bar to a last checker. */
Board board_at_random (GRand *random);
Dice dice_at_random (GRand *random);
