/* Whole matches: reading their records back. */
#include "formats/read.h"
#include "store/sql.h"

static gboolean
take_id (sqlite3_stmt *row, void *ids, GError **error G_GNUC_UNUSED)
{
  gint64 id = sqlite3_column_int64 (row, 0);

  g_array_append_val (ids, id);
  return TRUE;
}

GArray *
store_match_ids (Store *store, GError **error)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  if (!sql_query (store, "SELECT id FROM matches ORDER BY file, number, id", NULL, take_id, ids,
                  error))
    return NULL;
  return g_steal_pointer (&ids);
}

void
stored_match_clear (StoredMatch *match)
{
  g_clear_pointer (&match->record, record_free);
  g_clear_pointer (&match->file, g_free);
}

static gboolean
take_record (sqlite3_stmt *row, void *data, GError **error)
{
  StoredMatch *match = data;
  const char *text = sql_column_text (row, 2);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (Document) document = document_read (bytes, NULL, error);

  match->file = g_strdup (sql_column_text (row, 0));
  match->number = sqlite3_column_int (row, 1);
  if (document)
    match->record = g_ptr_array_steal_index (document->records, 0);
  return document != NULL;
}

gboolean
store_read_match (Store *store, gint64 id, StoredMatch *match, GError **error)
{
  return sql_query (store,
                    "SELECT file, number, record FROM matches LEFT JOIN records ON match_id = id"
                    " WHERE id = ?1",
                    SQL_VALUES (sql_integer (id)), take_record, match, error);
}
