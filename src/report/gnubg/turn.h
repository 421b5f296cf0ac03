/* One numbered entry of the text export: the board, the action and its analysis. */
#pragma once

#include "report/gnubg/export.h"

/* Whether the export gives TURN an entry and a number. */
bool gnubg_turn_is_shown (const Turn *turn);

void gnubg_write_turn (GString *out, const GnubgExport *export, int game, int action, int number);
/* An entry for a POSITION that still waits for its action. HINT may be NULL. */
void gnubg_write_open_turn (GString *out, const GnubgExport *export, const Position *position,
                            const StoredAnalysis *hint, int number);
