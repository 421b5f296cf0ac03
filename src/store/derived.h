/* The tables that follow from the others. All that write here need a transaction. */
#pragma once

#include "analysis/season/kinship.h"
#include "store/sql.h"

/* Fills match_facts and match_keys. */
gboolean facts_write (Store *store, const Edition *edition, GError **error);
Edition *facts_read (Store *store, gint64 id, GError **error);

/* Fills decision_gists from a match's decisions. */
gboolean gists_write (Store *store, gint64 id, GError **error);

/* Sets STALE to whether name_spellings no longer follows from the names and aliases. */
gboolean spellings_check (Store *store, bool *stale, GError **error);
gboolean spellings_write (Store *store, GError **error);

/* Sets STALE to whether anything is missing, as after a migration or an edit by hand. */
gboolean derived_check (Store *store, bool *stale, GError **error);
gboolean derived_fill (Store *store, GError **error);
