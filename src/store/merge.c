#include <glib/gstdio.h>

#include "base/embed.h"
#include "store/sql.h"

EMBED_FILE (store_merge_script, "src/store/merge.sql");

static gboolean
copy_matches (Store *store, void *data, GError **error)
{
  MergeCounts *counts = data;

  return sql_query_integer (store,
                            "SELECT count(*) FROM shard.matches JOIN main.matches USING (id)", NULL,
                            &counts->known, error)
         && sql_query_integer (store, "SELECT count(*) - ?1 FROM shard.matches",
                               SQL_VALUES (sql_integer (counts->known)), &counts->added, error)
         && sql_script (store, store_merge_script, error);
}

static bool
is_same_file (const char *path, const char *other)
{
  GStatBuf first;
  GStatBuf second;

  return g_stat (path, &first) == 0 && g_stat (other, &second) == 0 && first.st_dev == second.st_dev
         && first.st_ino == second.st_ino;
}

/* The name is bound by hand, because it need not be UTF-8. */
static gboolean
attach (Store *store, const char *path, GError **error)
{
  g_autoptr (sqlite3_stmt) statement = sql_prepare (store, "ATTACH ?1 AS shard", error);

  if (!statement)
    return FALSE;
  sqlite3_bind_text (statement, 1, sql_file_name (path), -1, g_free);
  return sql_run (store, statement, NULL, NULL, NULL, error);
}

gboolean
store_merge (Store *store, const char *path, MergeCounts *counts, GError **error)
{
  /* Opening the shard checks it, and gives it our schema if it has an older one. */
  Store *shard = store_open (path, STORE_EXISTING, store->cancel, error);

  if (!shard)
    return FALSE;
  store_close (shard);
  if (is_same_file (path, store->path))
    {
      counts->added = 0;
      return sql_query_integer (store, "SELECT count(*) FROM matches", NULL, &counts->known, error);
    }
  if (!attach (store, path, error))
    return FALSE;
  gboolean merged = sql_transaction (store, copy_matches, counts, error);

  if (!merged)
    g_prefix_error (error, "%s: not merged: ", path);
  return sql_script (store, "DETACH shard", merged ? error : NULL) && merged;
}
