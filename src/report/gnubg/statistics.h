/* The table of `show statistics`, in GNU Backgammon's layout. */
#pragma once

#include "analysis/statistics.h"
#include "report/gnubg/style.h"

enum
{
  GNUBG_CUBE_ERRORS = CUBE_ERROR_WRONG_PASS + 1,
};

/* The count and LOSS of one of gnubg's kinds of error. It has none for beavers, so those count as
   wrong takes. */
int gnubg_cube_errors (const PlayerStatistics *player, CubeError kind, Amount *loss);

/* NAMES are by side. */
void gnubg_write_statistics (GString *out, const GnubgStyle *style, const char *const names[2],
                             const Statistics *statistics);
