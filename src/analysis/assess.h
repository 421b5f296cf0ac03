/* From an action's stored analysis to the verdict on it, in normalised equity. Each function fills
   in a decision that has its position, and says whether the analysis was enough. */
#pragma once

#include "analysis/decision.h"

/* A forced play needs no analysis, so STORED may be NULL. */
bool assess_play (Decision *decision, const Turn *turn, const StoredAnalysis *stored);
/* STORED has a cube. */
void assess_cube (Decision *decision, CubeChoice chosen, const StoredAnalysis *stored);

/* Whether TURN is a roll in a known position. Its luck and the cube decision before it can be
   judged even if the play was illegal. */
bool turn_has_roll (const Turn *turn);
/* Whether TURN is a double that could gain something, or a roll instead of one. */
bool turn_has_cube_decision (const Turn *turn);
/* What TURN chose, if it is a roll, a double or the answer to one. */
CubeChoice turn_cube_choice (const Turn *turn);
/* The index of the legal double that turn INDEX of GAME legally answers, or NO_ACTION. */
int turn_answered_double (const ReplayedGame *game, int index);
