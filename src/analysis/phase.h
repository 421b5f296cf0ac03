/* The kinds of position that players study apart. */
#pragma once

#include "rules/board.h"

typedef enum
{
  PHASE_OPENING,
  PHASE_MIDDLE_GAME, /* contact that is none of the others */
  PHASE_BLITZ,
  PHASE_PRIME,
  PHASE_HOLDING_GAME,
  PHASE_BACK_GAME,
  PHASE_RACE,
  PHASE_BEAR_OFF,
  PHASES,
} Phase;

/* Only a bear-off depends on who is on roll: the other may still be racing home. */
Phase phase_of (const Board *board);
/* Both sides are on the bar against closed boards, so that the game never ends. Nothing else stops
   both for good, and no legal play leads there. */
bool phase_is_deadlocked (const Board *board);
/* "opening", "middle-game", "blitz", "prime", "holding-game", "back-game", "race", "bear-off". */
const char *phase_name (Phase phase);
bool phase_parse (const char *name, Phase *phase);
/* The name with blanks, for people. */
const char *phase_label (Phase phase);
