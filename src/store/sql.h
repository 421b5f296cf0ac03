/* What the store's files share: the connection, and statements that fail with a GError. Users' text
   reaches SQLite only as a bound value. */
#pragma once

#include <sqlite3.h>

#include "analysis/season/grade.h"
#include "store/store.h"

struct Store
{
  sqlite3 *db;
  char *path;
  const Cancel *cancel;
  GPtrArray *notices;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

typedef struct
{
  int type; /* SQLITE_INTEGER and so on; 0 ends a list */
  gint64 integer;
  double real;
  const char *text; /* or a blob, of INTEGER bytes */
} SqlValue;

SqlValue sql_integer (gint64 integer);
/* NULL unless KNOWN. */
SqlValue sql_integer_if (bool known, gint64 integer);
/* To six decimals; NULL unless finite. */
SqlValue sql_real (double real);
/* NULL for NULL. */
SqlValue sql_text (const char *text);
SqlValue sql_blob (const void *bytes, size_t size);

/* The values for ?1, ?2 and so on. Those beyond a statement's last parameter are ignored. */
#define SQL_VALUES(...) ((const SqlValue[]){ __VA_ARGS__, { 0 } })

/* Sets ERROR from the connection's last failure, and returns FALSE. */
gboolean sql_fail (Store *store, GError **error);
/* Sets ERROR for a row that was there a moment ago. */
void sql_fail_changed (Store *store, GError **error);
/* Runs any number of statements. */
gboolean sql_script (Store *store, const char *script, GError **error);

sqlite3_stmt *sql_prepare (Store *store, const char *sql, GError **error);
/* Takes a statement's current row. FALSE is a failure, with ERROR set. */
typedef gboolean (*SqlRow) (sqlite3_stmt *row, void *data, GError **error);
/* One that adds a copy of the first column to TEXTS, a GPtrArray. */
gboolean sql_take_text (sqlite3_stmt *row, void *texts, GError **error);
/* Runs STATEMENT to its end and resets it. VALUES and ON_ROW may be NULL. */
gboolean sql_run (Store *store, sqlite3_stmt *statement, const SqlValue *values, SqlRow on_row,
                  void *data, GError **error);
/* The same for a statement that is needed once. */
gboolean sql_query (Store *store, const char *sql, const SqlValue *values, SqlRow on_row,
                    void *data, GError **error);
/* Sets RESULT from a query that gives one number. */
gboolean sql_query_integer (Store *store, const char *sql, const SqlValue *values, gint64 *result,
                            GError **error);
/* The first column of every row, as gint64 or as strings. */
GArray *sql_query_ids (Store *store, const char *sql, const SqlValue *values, GError **error);
GPtrArray *sql_query_texts (Store *store, const char *sql, const SqlValue *values, GError **error);

/* Calls WORK while no other program can write, and keeps its changes and its notices only if all
   goes well. */
gboolean sql_transaction (Store *store, gboolean (*work) (Store *, void *, GError **), void *data,
                          GError **error);

/* "" for NULL. */
const char *sql_column_text (sqlite3_stmt *row, int column);
/* NAN for NULL. */
double sql_column_real (sqlite3_stmt *row, int column);
/* People may edit a database, so a name that is not known stands for the plainest value. */
DecisionKind sql_column_kind (sqlite3_stmt *row, int column);
Phase sql_column_phase (sqlite3_stmt *row, int column);
/* The match in a text of the table `records`. */
Record *sql_column_record (sqlite3_stmt *row, int column, GError **error);

/* Two columns: the players of a row of `matches`. */
#define SQL_NAMES                                                                                  \
  "(SELECT name FROM sides WHERE match_id = id AND side = 0), (SELECT name FROM sides WHERE "      \
  "match_id = id AND side = 1)"
/* The columns of `matches` and `match_facts` that make a grade. */
#define SQL_GRADE "engine, judged, gaps, rolled_out, trials, usual_plies"
#define SQL_GRADE_COLUMNS 6
Grade sql_column_grade (sqlite3_stmt *row, int first_column);
