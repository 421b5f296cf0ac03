/* From an action's stored analysis to the verdict on it, in normalised equity. Each function fills
   in a decision that has its position, and says whether the analysis was enough. */
#pragma once

#include "analysis/decision.h"
#include "engine/met.h"

/* A forced play needs no analysis, so STORED may be NULL. */
bool assess_play (Decision *decision, const Turn *turn, const StoredAnalysis *stored);
/* The place among the candidates of the play that reaches AFTER, or -1. */
int assess_find_candidate (const Decision *decision, const Board *after);
/* STORED has a cube. */
void assess_cube (Decision *decision, CubeChoice chosen, const StoredAnalysis *stored);
/* CUBE is that of the double that was beavered. A raccoon that was not made is a choice only if the
   players are known to play RACCOONS. */
void assess_beaver_answer (Decision *decision, CubeChoice chosen, const CubeValuation *cube,
                           bool raccoons);

/* The caller prices the open choices between these two. Where they are equal, the one that was made
   is the best, but an optional double always is. */
void assess_begin_choice (Decision *decision, DecisionKind kind, CubeChoice chosen);
void assess_end_choice (Decision *decision);

/* SIDE's EQUITY as a match winning chance, which is NAN without a MET; for money, in points. */
double assess_worth (const Met *met, const Stakes *stakes, int side, double equity);
/* Likewise for a difference of equities. */
Amount assess_amount (const Met *met, const Stakes *stakes, int side, double emg);

/* Whether TURN is a roll in a known position. Its luck and the cube decision before it can be
   judged even if the play was illegal. */
bool turn_has_roll (const Turn *turn);
/* Whether TURN is a double that could gain something, or a roll instead of one. */
bool turn_has_cube_decision (const Turn *turn);
/* What TURN chose, if it is a roll, a double or the answer to one. */
CubeChoice turn_cube_choice (const Turn *turn);
/* The index of the legal double that turn INDEX of GAME legally answers, or NO_ACTION. */
int turn_answered_double (const ReplayedGame *game, int index);
/* The same for a turn that answers a beaver or a raccoon. */
int turn_beavered_double (const ReplayedGame *game, int index);
