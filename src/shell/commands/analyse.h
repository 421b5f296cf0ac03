#pragma once

#include "formats/format.h"
#include "shell/state.h"

/* Analyses the match, or the game or move at the cursor, with progress. */
gboolean analyse_extent (Shell *shell, Extent extent, const AnalysisSettings *settings,
                         GError **error);
