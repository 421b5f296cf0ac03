/* Figures that a network is slow to learn from the checkers alone: mostly counts of rolls. */
#pragma once

#include "rules/board.h"

enum
{
  FEATURES_A_SIDE = 32,
  FEATURES = 2 * FEATURES_A_SIDE,
  ESCAPE_REACH = 12,
};

/* For each pattern of closed points in front of a checker (the nearest is the highest bit), the
   rolls of 36 of which it can play both dice. */
typedef struct
{
  uint8_t ways[1 << ESCAPE_REACH];
} EscapeTable;

void escape_table_init (EscapeTable *table);
