#include "store/sql.h"

#include <math.h>

#include "base/error.h"
#include "base/number.h"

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

gboolean
sql_transaction (Store *store, gboolean (*work) (Store *, void *, GError **), void *data,
                 GError **error)
{
  if (!sql_script (store, "BEGIN IMMEDIATE", error))
    return FALSE;
  if (work (store, data, error) && sql_script (store, "COMMIT", error))
    return TRUE;
  /* This fails only where SQLite has rolled back by itself, as it does on a full disk. */
  sql_script (store, "ROLLBACK", NULL);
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

char *
sql_file_name (const char *path)
{
  return g_strconcat (g_path_is_absolute (path) ? "" : "./", path, NULL);
}
