/* Match equity tables. */
#pragma once

#include <glib.h>

#include "rules/position.h"

typedef struct Met Met;

/* Kazaross-XG2, extended to MAX_MATCH_LENGTH. */
Met *met_new_default (void);
/* Reads one of gnubg's XML tables, and extends it likewise. */
Met *met_load (const char *path, GError **error);
void met_free (Met *met);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Met, met_free)

const char *met_name (const Met *met);

/* The chance that a player who needs AWAY points beats one who needs OTHER_AWAY, before a game.
   A side that needs none or fewer has won. Where a side needs one, the coming game is the
   Crawford game unless POST_CRAWFORD. A table for players of unequal strength gives side 0's
   chance, so side 1's is 1 - met_chance (met, OTHER_AWAY, AWAY, POST_CRAWFORD). */
float met_chance (const Met *met, int away, int other_away, bool post_crawford);
