/* Writing stakes into a record, so that its replay gives them back. */
#pragma once

#include "record/record.h"

/* States the length and every rule that applies. */
void rules_from_stakes (RecordRules *rules, const Stakes *stakes);
/* States the score, and whether this is the Crawford game. */
void game_state_score (Game *game, const Stakes *stakes);
