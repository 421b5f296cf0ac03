/* The answers to `hint`, `eval` and `rollout`, in GNU Backgammon's layouts. */
#pragma once

#include "report/gnubg/style.h"
#include "search/resignation.h"

/* The first COUNT of PLAYS, evaluated or rolled out. With none, says that there is no play. */
void gnubg_write_plays (GString *out, const GnubgView *view, const RankedPlay *plays, int count);

/* CUBE is the doubler's. While a double waits for its answer, it is shown from the taker's side. */
void gnubg_write_cube (GString *out, const GnubgView *view, const CubeValuation *cube);
/* For a cube that is available. Before a double, the position's own value comes first. */
void gnubg_write_cube_rollout (GString *out, const GnubgView *view, const CubeRollout *rollout);
/* The position's rolled-out value, if the side on roll does not double now. */
void gnubg_write_position_rollout (GString *out, const GnubgView *view, const CubeValuation *cube);

/* BY_PLIES has search_cube's result for each depth from 0 to PLIES, and VERDICT that at the
   level in force. */
void gnubg_write_eval (GString *out, const GnubgView *view, const CubeValuation *by_plies,
                       int plies, const CubeValuation *verdict);

/* Advises the side that is offered a resignation. */
void gnubg_write_resignation (GString *out, const GnubgView *view, ResignationValue value);
