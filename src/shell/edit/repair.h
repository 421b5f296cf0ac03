/* Offering and making the repairs that `check` suggests. */
#pragma once

#include "shell/state.h"

/* Lines that say what would make PLAY legal at the cursor. Each starts with a line break. */
char *repair_offer (const Shell *shell, const Action *play);

/* How a game ended. */
typedef struct
{
  int winner;
  int points;
  Ending ending;
} GameVerdict;

GameVerdict repair_note_verdict (Shell *shell);
/* After a change at the cursor: a result that is no longer BEFORE, and where the record
   now breaks a rule. */
void repair_report (Shell *shell, GameVerdict before);
