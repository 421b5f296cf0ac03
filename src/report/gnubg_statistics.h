/* The table of `show statistics`, in GNU Backgammon's layout. */
#pragma once

#include "analysis/statistics.h"
#include "report/gnubg_style.h"

/* NAMES are by side. */
void gnubg_write_statistics (GString *out, const GnubgStyle *style, const char *const names[2],
                             const Statistics *statistics);
