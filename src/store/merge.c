/* Adding another database's matches, each as the policy rules, with its aliases and quiz. */
#include <glib/gstdio.h>

#include "store/policy.h"

typedef struct
{
  Store *store;
  Store *shard;
  MergeCounts *counts;
  /* The shard's matches that were new here. What it holds side by side stays so. */
  GHashTable *fellows;
} Merger;

typedef struct
{
  Store *store;
  sqlite3_stmt *insert;
} Copier;

static gboolean
copy_row (sqlite3_stmt *row, void *data, GError **error)
{
  const Copier *copier = data;

  for (int i = 0; i < sqlite3_column_count (row); i++)
    sqlite3_bind_value (copier->insert, i + 1, sqlite3_column_value (row, i));
  return sql_run (copier->store, copier->insert, NULL, NULL, NULL, error);
}

/* Columns that people have added to one of the two are left out. */
static gboolean
list_columns (const Merger *merger, const char *table, GString *names, GString *marks,
              GError **error)
{
  static const char query[] = "SELECT printf('\"%w\"', name) FROM pragma_table_info(?1)";
  const SqlValue *values = SQL_VALUES (sql_text (table));
  g_autoptr (GPtrArray) ours = sql_query_texts (merger->store, query, values, error);
  g_autoptr (GPtrArray) theirs
      = ours ? sql_query_texts (merger->shard, query, values, error) : NULL;

  for (guint i = 0; theirs && i < theirs->len; i++)
    if (g_ptr_array_find_with_equal_func (ours, theirs->pdata[i], g_str_equal, NULL))
      {
        g_string_append_printf (names, "%s%s", names->len ? ", " : "", (char *) theirs->pdata[i]);
        g_string_append (marks, marks->len ? ", ?" : "?");
      }
  return theirs != NULL;
}

/* The rows of TABLE that meet CONDITION, in which ?1 is ID. */
static gboolean
copy_rows (const Merger *merger, const char *table, const char *condition, gint64 id,
           GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GString) marks = g_string_new (NULL);

  if (!list_columns (merger, table, names, marks, error))
    return FALSE;
  g_autofree char *select
      = g_strdup_printf ("SELECT %s FROM %s WHERE %s", names->str, table, condition);
  g_autofree char *text = g_strdup_printf ("INSERT INTO %s (%s) VALUES (%s) ON CONFLICT DO NOTHING",
                                           table, names->str, marks->str);
  g_autoptr (sqlite3_stmt) insert = sql_prepare (merger->store, text, error);
  Copier copier = { merger->store, insert };

  return insert
         && sql_query (merger->shard, select, SQL_VALUES (sql_integer (id)), copy_row, &copier,
                       error);
}

static gboolean
copy_match (const Merger *merger, gint64 id, GError **error)
{
  /* The gists come after the decisions, whose triggers would delete them. */
  static const char *const tables[]
      = { "records", "sides", "games",       "decisions",  "resignation_decisions",
          "options", "rolls", "match_facts", "match_keys", "decision_gists" };
  gboolean good = copy_rows (merger, "matches", "id = ?1", id, error);

  for (size_t i = 0; good && i < G_N_ELEMENTS (tables); i++)
    good = copy_rows (merger, tables[i], "match_id = ?1", id, error);
  return good;
}

static gboolean
merge_match (const Merger *merger, gint64 id, GError **error)
{
  g_autoptr (Edition) edition = facts_read (merger->shard, id, error);
  Offer offer = { .edition = edition, .shard = merger->shard->path, .fellows = merger->fellows };
  g_auto (Ruling) ruling = { 0 };

  if (!edition || !cancel_check (merger->store->cancel, error)
      || !policy_rule (merger->store, &offer, &ruling, error)
      || !policy_enforce (merger->store, &offer, &ruling, error))
    return FALSE;
  merger->counts->added += ruling.outcome == STORE_ADDED;
  merger->counts->known += ruling.outcome != STORE_ADDED;
  merger->counts->replaced += ruling.outcome == STORE_REPLACED;
  if (ruling.outcome == STORE_ADDED)
    g_hash_table_add (merger->fellows, g_memdup2 (&id, sizeof id));
  return ruling.outcome == STORE_KEPT || copy_match (merger, id, error);
}

/* A handle that is joined here stays so. A player who becomes a handle takes his own along, so that
   no handle leads to another handle. */
static gboolean
take_alias (sqlite3_stmt *row, void *store, GError **error)
{
  const SqlValue *names
      = SQL_VALUES (sql_text (sql_column_text (row, 0)), sql_text (sql_column_text (row, 1)));

  return sql_query (
             store,
             "INSERT OR IGNORE INTO aliases (handle, player) SELECT ?1, player FROM"
             " (SELECT coalesce((SELECT player FROM aliases WHERE handle = ?2), ?2) AS player)"
             " WHERE player <> ?1",
             names, NULL, NULL, error)
         && sql_query (store,
                       "UPDATE aliases SET player = coalesce((SELECT player FROM aliases"
                       " WHERE handle = ?1), ?1) WHERE player = ?1",
                       names, NULL, NULL, error);
}

static gboolean
merge_all (Store *store, void *data, GError **error)
{
  const Merger *merger = data;
  g_autoptr (GArray) ids = store_match_ids (merger->shard, error);
  gboolean good = ids && copy_rows (merger, "superseded_versions", "TRUE", 0, error);

  for (guint i = 0; good && i < ids->len; i++)
    good = merge_match (merger, g_array_index (ids, gint64, i), error);
  return good && copy_rows (merger, "quiz_answers", "TRUE", 0, error)
         && sql_query (merger->shard, "SELECT handle, player FROM aliases", NULL, take_alias, store,
                       error)
         && spellings_write (store, error);
}

static bool
is_same_file (const char *path, const char *other)
{
  GStatBuf first;
  GStatBuf second;

  return g_stat (path, &first) == 0 && g_stat (other, &second) == 0 && first.st_dev == second.st_dev
         && first.st_ino == second.st_ino;
}

gboolean
store_merge (Store *store, const char *path, MergeCounts *counts, GError **error)
{
  g_autoptr (Store) shard = store_open (path, STORE_UNTOUCHED, store->cancel, error);
  g_autoptr (GHashTable) fellows
      = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Merger merger = { store, shard, counts, fellows };

  *counts = (MergeCounts){ 0 };
  if (!shard)
    return FALSE;
  if (is_same_file (path, store->path))
    return sql_query_integer (store, "SELECT count(*) FROM matches", NULL, &counts->known, error);
  /* The shard stays as it is seen, until it is closed. */
  if (sql_script (shard, "BEGIN", error) && sql_transaction (store, merge_all, &merger, error))
    return TRUE;
  g_prefix_error (error, "%s: not merged: ", path);
  return FALSE;
}
