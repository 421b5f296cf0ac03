/* A StoreFilter's conditions on the view player_matches. */
#pragma once

#include "store/query.h"
#include "store/sql.h"

/* Runs BEFORE, the conditions and AFTER as one query. */
gboolean filter_query (Store *store, const StoreFilter *filter, const char *before,
                       const char *after, SqlRow on_row, void *data, GError **error);

/* Gives VISIT each gist of one side of a match that passes SELECTION. READER is a statement that
   filter_prepare_gists made. */
sqlite3_stmt *filter_prepare_gists (Store *store, GError **error);
gboolean filter_gists (Store *store, sqlite3_stmt *reader, gint64 match_id, int side,
                       const Selection *selection, void (*visit) (const Gist *gist, void *data),
                       void *data, GError **error);
