#include "store/answers.h"

#include "analysis/season/selection.h"
#include "ids/ids.h"
#include "store/sql.h"

/* One question has several XGIDs: for each side, and for each length of match. */
static gboolean
take_answer (sqlite3_stmt *row, void *schedules, GError **error G_GNUC_UNUSED)
{
  Position position;

  if (!xgid_parse (sql_column_text (row, 0), &position, NULL))
    return TRUE;
  Question question
      = question_of (&position, sql_column_kind (row, 1), sqlite3_column_int (row, 4) != 0);
  Schedule *schedule = g_hash_table_lookup (schedules, &question);

  if (!schedule)
    {
      schedule = g_new0 (Schedule, 1);
      g_hash_table_insert (schedules, g_memdup2 (&question, sizeof question), schedule);
    }
  schedule_answer (schedule, sqlite3_column_int64 (row, 2), sqlite3_column_int (row, 3));
  return TRUE;
}

GHashTable *
store_schedules (Store *store, GError **error)
{
  g_autoptr (GHashTable) schedules
      = g_hash_table_new_full (question_hash, question_equal, g_free, g_free);

  if (!sql_query (store, "SELECT xgid, kind, time, correct, side FROM quiz_answers ORDER BY time",
                  NULL, take_answer, schedules, error))
    return NULL;
  return g_steal_pointer (&schedules);
}

gboolean
store_add_answer (Store *store, const Mistake *mistake, const char *answer, double loss, bool right,
                  Schedule *schedule, GError **error)
{
  Question question = question_of (&mistake->position, mistake->kind, mistake->side);

  if (!sql_query (store, "REPLACE INTO quiz_answers VALUES (?, ?, ?, ?, ?, ?, ?)",
                  SQL_VALUES (sql_text (xgid_write (&mistake->position).text),
                              sql_text (decision_kind_name (mistake->kind)),
                              sql_integer (mistake->side), sql_integer (g_get_real_time ()),
                              sql_text (answer), sql_real (loss), sql_integer (right)),
                  NULL, NULL, error))
    return FALSE;
  g_autoptr (GHashTable) schedules = store_schedules (store, error);
  const Schedule *known = schedules ? g_hash_table_lookup (schedules, &question) : NULL;

  *schedule = known ? *known : (Schedule){ 0 };
  return schedules != NULL;
}
