#include "store/filter.h"

#define FILTER_VALUES(filter)                                                                      \
  SQL_VALUES (sql_text ((filter)->player), sql_text ((filter)->opponent),                          \
              sql_text ((filter)->since), sql_text ((filter)->until), sql_text ((filter)->event),  \
              sql_text ((filter)->site), sql_integer ((filter)->length),                           \
              sql_integer ((filter)->last))

/* A date may be a year or a month, which passes only if all of it does. */
#define FIRST_DAY(date) " (" date " || substr('-01-01', length(" date ") - 3)) "
#define LAST_DAY(date) " (" date " || substr('-12-31', length(" date ") - 3)) "
#define DATE_PASSES                                                                                \
  " (?3 IS NULL OR" FIRST_DAY ("date") ">=" FIRST_DAY ("?3") ")"                                   \
                                                             " AND (?4 IS NULL OR" LAST_DAY (      \
                                                                 "date") "<=" LAST_DAY ("?4") ") "
#define DATE_FAILS                                                                                 \
  " (" LAST_DAY ("date") "<" FIRST_DAY ("?3") "OR" FIRST_DAY ("date") ">" LAST_DAY ("?4") ") "

#define OTHERS_PASS                                                                                \
  " (?2 IS NULL OR opponent = ?2) AND (?5 IS NULL OR instr(folded(event), folded(?5)))"            \
  " AND (?6 IS NULL OR instr(folded(site), folded(?6))) AND (?7 < 0 OR length = ?7) AND "

/* Asking for the handles lets SQLite use the index of names. */
static const char *
player_passes (const StoreFilter *filter)
{
  return filter->player
             ? " handle IN (SELECT ?1 UNION SELECT handle FROM aliases WHERE aliases.player = ?1"
               " UNION SELECT spelling FROM name_spellings WHERE name_spellings.player = ?1)"
               " AND player = ?1 AND"
             : "";
}

gboolean
filter_query (Store *store, const StoreFilter *filter, const char *before, const char *after,
              SqlRow on_row, void *data, GError **error)
{
  g_autofree char *passes = g_strconcat (player_passes (filter), OTHERS_PASS DATE_PASSES, NULL);
  g_autoptr (GString) sql = g_string_new (NULL);

  g_string_printf (sql, "%s WHERE %s", before, passes);
  if (filter->last > 0)
    g_string_append_printf (sql,
                            "AND match_id IN (SELECT match_id FROM player_matches WHERE %s GROUP BY"
                            " match_id ORDER BY date DESC, file DESC, number DESC, match_id DESC"
                            " LIMIT ?8) ",
                            passes);
  g_string_append (sql, after);
  return sql_query (store, sql->str, FILTER_VALUES (filter), on_row, data, error);
}

gboolean
store_count_undated (Store *store, const StoreFilter *filter, gint64 *count, GError **error)
{
  g_autofree char *sql = g_strconcat (
      "SELECT count(DISTINCT match_id) FROM player_matches WHERE", player_passes (filter),
      OTHERS_PASS "(" DATE_PASSES ") IS NOT TRUE AND" DATE_FAILS "IS NOT TRUE", NULL);

  *count = 0;
  return (!filter->since && !filter->until)
         || sql_query_integer (store, sql, FILTER_VALUES (filter), count, error);
}

typedef struct
{
  const Selection *selection;
  void (*visit) (const Gist *gist, void *data);
  void *data;
} GistReading;

static gboolean
take_gists (sqlite3_stmt *row, void *data, GError **error G_GNUC_UNUSED)
{
  const GistReading *reading = data;
  const Gist *gists = sqlite3_column_blob (row, 0);
  size_t count = (size_t) sqlite3_column_bytes (row, 0) / sizeof *gists;

  for (size_t i = 0; i < count; i++)
    if (selection_passes (reading->selection, &gists[i]))
      reading->visit (&gists[i], reading->data);
  return TRUE;
}

sqlite3_stmt *
filter_prepare_gists (Store *store, GError **error)
{
  return sql_prepare (
      store, "SELECT iif(?2, right_gists, left_gists) FROM decision_gists WHERE match_id = ?1",
      error);
}

gboolean
filter_gists (Store *store, sqlite3_stmt *reader, gint64 match_id, int side,
              const Selection *selection, void (*visit) (const Gist *gist, void *data), void *data,
              GError **error)
{
  GistReading reading = { selection, visit, data };

  return cancel_check (store->cancel, error)
         && sql_run (store, reader, SQL_VALUES (sql_integer (match_id), sql_integer (side)),
                     take_gists, &reading, error);
}
