/* Figures that were rolled out, with their standard errors. */
#pragma once

#include "report/gnubg/style.h"

/* A rolled-out VALUE of SIDE's: its chances and equities, then their standard errors. */
void gnubg_write_rollout_rows (GString *out, const GnubgView *view, int side,
                               const Valuation *value, int indent);
/* How VALUE was rolled out, as far as the view knows. */
void gnubg_write_rollout_settings (GString *out, const GnubgView *view, const Valuation *value,
                                   int indent);

/* The value of the games in which the side on roll does not double now. */
Valuation gnubg_undoubled (const CubeValuation *cube);
/* What follows the analysis of a rolled-out CUBE. Without the games after a take, TAKEN is NULL. */
void gnubg_write_cube_rollout_details (GString *out, const GnubgView *view,
                                       const CubeValuation *cube, const Valuation *taken);
