#include "store/sql.h"

#include <math.h>

#include "base/error.h"
#include "base/number.h"
#include "formats/read.h"

SqlValue
sql_integer (gint64 integer)
{
  return sql_integer_if (true, integer);
}

SqlValue
sql_integer_if (bool known, gint64 integer)
{
  return (SqlValue){ .type = known ? SQLITE_INTEGER : SQLITE_NULL, .integer = integer };
}

SqlValue
sql_real (double real)
{
  return (SqlValue){ .type = isfinite (real) ? SQLITE_FLOAT : SQLITE_NULL,
                     .real = number_round (real, 6) };
}

SqlValue
sql_text (const char *text)
{
  return (SqlValue){ .type = text ? SQLITE_TEXT : SQLITE_NULL, .text = text };
}

SqlValue
sql_blob (const void *bytes, size_t size)
{
  return (SqlValue){ .type = SQLITE_BLOB, .integer = (gint64) size, .text = size ? bytes : "" };
}

void
sql_fail_changed (Store *store, GError **error)
{
  error_format (error, TABLA_ERROR_IO, "%s: another program has just changed it", store->path);
}

gboolean
sql_fail (Store *store, GError **error)
{
  int code = sqlite3_errcode (store->db);
  int system_error = sqlite3_system_errno (store->db);

  if (code == SQLITE_BUSY && !cancel_check (store->cancel, error))
    return FALSE;
  if ((code == SQLITE_CANTOPEN || code == SQLITE_IOERR) && system_error != 0)
    return error_set_errno (error, system_error, store->path);
  return error_set (error, TABLA_ERROR_IO, "%s: %s", store->path, sqlite3_errmsg (store->db));
}

gboolean
sql_script (Store *store, const char *script, GError **error)
{
  return sqlite3_exec (store->db, script, NULL, NULL, NULL) == SQLITE_OK || sql_fail (store, error);
}

sqlite3_stmt *
sql_prepare (Store *store, const char *sql, GError **error)
{
  sqlite3_stmt *statement = NULL;

  if (sqlite3_prepare_v2 (store->db, sql, -1, &statement, NULL) != SQLITE_OK)
    sql_fail (store, error);
  return statement;
}

static int
bind_value (sqlite3_stmt *statement, int number, const SqlValue *value)
{
  switch (value->type)
    {
    case SQLITE_INTEGER:
      return sqlite3_bind_int64 (statement, number, value->integer);
    case SQLITE_FLOAT:
      return sqlite3_bind_double (statement, number, value->real);
    case SQLITE_TEXT:
      /* A file's name need not be UTF-8, which other programs that read the database rely on. */
      return sqlite3_bind_text (statement, number, g_utf8_make_valid (value->text, -1), -1, g_free);
    case SQLITE_BLOB:
      return sqlite3_bind_blob64 (statement, number, value->text, value->integer, SQLITE_STATIC);
    default:
      return sqlite3_bind_null (statement, number);
    }
}

static gboolean
step_to_end (Store *store, sqlite3_stmt *statement, SqlRow on_row, void *data, GError **error)
{
  int result = sqlite3_step (statement);

  for (; result == SQLITE_ROW; result = sqlite3_step (statement))
    if (on_row && !on_row (statement, data, error))
      return FALSE;
  return result == SQLITE_DONE || sql_fail (store, error);
}

gboolean
sql_run (Store *store, sqlite3_stmt *statement, const SqlValue *values, SqlRow on_row, void *data,
         GError **error)
{
  for (int i = 0; values && values[i].type && i < sqlite3_bind_parameter_count (statement); i++)
    if (bind_value (statement, i + 1, &values[i]) != SQLITE_OK)
      return sql_fail (store, error);
  gboolean done = step_to_end (store, statement, on_row, data, error);

  sqlite3_reset (statement);
  return done;
}

gboolean
sql_query (Store *store, const char *sql, const SqlValue *values, SqlRow on_row, void *data,
           GError **error)
{
  g_autoptr (sqlite3_stmt) statement = sql_prepare (store, sql, error);

  return statement && sql_run (store, statement, values, on_row, data, error);
}

static gboolean
take_integer (sqlite3_stmt *row, void *result, GError **error G_GNUC_UNUSED)
{
  *(gint64 *) result = sqlite3_column_int64 (row, 0);
  return TRUE;
}

gboolean
sql_query_integer (Store *store, const char *sql, const SqlValue *values, gint64 *result,
                   GError **error)
{
  *result = 0;
  return sql_query (store, sql, values, take_integer, result, error);
}

static gboolean
take_id (sqlite3_stmt *row, void *ids, GError **error G_GNUC_UNUSED)
{
  gint64 id = sqlite3_column_int64 (row, 0);

  g_array_append_val (ids, id);
  return TRUE;
}

GArray *
sql_query_ids (Store *store, const char *sql, const SqlValue *values, GError **error)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  return sql_query (store, sql, values, take_id, ids, error) ? g_steal_pointer (&ids) : NULL;
}

gboolean
sql_take_text (sqlite3_stmt *row, void *texts, GError **error G_GNUC_UNUSED)
{
  g_ptr_array_add (texts, g_strdup (sql_column_text (row, 0)));
  return TRUE;
}

GPtrArray *
sql_query_texts (Store *store, const char *sql, const SqlValue *values, GError **error)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  return sql_query (store, sql, values, sql_take_text, texts, error) ? g_steal_pointer (&texts)
                                                                     : NULL;
}

gboolean
sql_transaction (Store *store, gboolean (*work) (Store *, void *, GError **), void *data,
                 GError **error)
{
  guint notices = store->notices->len;

  if (!sql_script (store, "BEGIN IMMEDIATE", error))
    return FALSE;
  if (work (store, data, error) && sql_script (store, "COMMIT", error))
    return TRUE;
  /* This fails only where SQLite has rolled back by itself, as it does on a full disk. */
  sql_script (store, "ROLLBACK", NULL);
  g_ptr_array_set_size (store->notices, (int) notices);
  return FALSE;
}

const char *
sql_column_text (sqlite3_stmt *row, int column)
{
  const char *text = (const char *) sqlite3_column_text (row, column);

  return text ? text : "";
}

double
sql_column_real (sqlite3_stmt *row, int column)
{
  return sqlite3_column_type (row, column) == SQLITE_NULL ? NAN
                                                          : sqlite3_column_double (row, column);
}

DecisionKind
sql_column_kind (sqlite3_stmt *row, int column)
{
  DecisionKind kind = DECISION_PLAY;

  decision_kind_parse (sql_column_text (row, column), &kind);
  return kind;
}

Phase
sql_column_phase (sqlite3_stmt *row, int column)
{
  Phase phase = PHASE_MIDDLE_GAME;

  phase_parse (sql_column_text (row, column), &phase);
  return phase;
}

Record *
sql_column_record (sqlite3_stmt *row, int column, GError **error)
{
  const char *text = sql_column_text (row, column);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (Document) document = document_read (bytes, NULL, error);

  return document ? g_ptr_array_steal_index (document->records, 0) : NULL;
}

Grade
sql_column_grade (sqlite3_stmt *row, int first_column)
{
  Grade grade = { .judged = sqlite3_column_int (row, first_column + 1),
                  .gaps = sqlite3_column_int (row, first_column + 2),
                  .rolled_out = sqlite3_column_int (row, first_column + 3),
                  .trials = sqlite3_column_int (row, first_column + 4),
                  .plies = sqlite3_column_int (row, first_column + 5) };

  g_strlcpy (grade.engine, sql_column_text (row, first_column), sizeof grade.engine);
  return grade;
}
