/* The players of a database, and their several handles. */
#pragma once

#include "store/store.h"

/* The player who goes by NAME: in any letter case or Unicode form. */
char *store_find_player (Store *store, const char *name, GError **error);

/* From now on each of HANDLES, which end with NULL, counts as PLAYER, who may be a new name. */
gboolean store_join_handles (Store *store, const char *player, const char *const *handles,
                             GError **error);
/* From now on each of HANDLES is a player of its own again. */
gboolean store_part_handles (Store *store, const char *const *handles, GError **error);
