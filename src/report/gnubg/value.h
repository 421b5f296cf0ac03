/* The parts that `hint` and the text export are both made of. */
#pragma once

#include "report/gnubg/export.h"

/* Names a search, as in "2-ply cubeful prune [world class]". */
GnubgFigure gnubg_search_name (int plies, bool cubeful);

/* The play of RANK, from 0, among PLAYS. Without RANK_KNOWN, others may come before it. */
void gnubg_write_ranked_play (GString *out, const GnubgView *view, const ExportDetail *detail,
                              const RankedPlay *plays, int rank, bool rank_known);

/* As in "No redouble, take". */
GnubgFigure gnubg_cube_action (const CubeValuation *cube, const Stakes *stakes);
/* From an empty line and "Cube analysis" to the proper action. */
void gnubg_write_cube_analysis (GString *out, const GnubgView *view, const ExportDetail *detail,
                                const CubeValuation *cube);
