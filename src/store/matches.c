/* Whole matches: listing them, reading their records back, and forgetting them. */
#include "base/error.h"
#include "store/derived.h"
#include "store/filter.h"

GArray *
store_match_ids (Store *store, GError **error)
{
  return sql_query_ids (store, "SELECT id FROM matches ORDER BY file, number, id", NULL, error);
}

gboolean
store_count_misread (Store *store, gint64 *count, GError **error)
{
  return sql_query_integer (
      store,
      "SELECT count(*) FROM matches JOIN match_facts ON match_id = id WHERE true_length <> length",
      NULL, count, error);
}

void
stored_match_clear (StoredMatch *match)
{
  g_clear_pointer (&match->record, record_free);
  g_clear_pointer (&match->file, g_free);
}

/* The tables go before the text, since people correct names, dates and events there. */
static gboolean
take_record (sqlite3_stmt *row, void *data, GError **error)
{
  static const char *const tags[] = { "Event", "Round", "Site" };
  StoredMatch *match = data;
  Record *record = sql_column_record (row, 0, error);
  IsoDate date = iso_date_parse (sql_column_text (row, 5), false);

  *match
      = (StoredMatch){ record, g_strdup (sql_column_text (row, 1)), sqlite3_column_int (row, 2) };
  if (!record)
    return FALSE;
  record->format = g_intern_string ((const char *) sqlite3_column_text (row, 3));
  record->rules.match_length = sqlite3_column_int (row, 4);
  if (date.text[0] && !g_str_equal (date.text, record_date (record).text))
    record_set_date (record, date);
  for (int side = 0; side < 2; side++)
    record_set_player (record, side, sql_column_text (row, 6 + side));
  for (int i = 0; i < (int) G_N_ELEMENTS (tags); i++)
    record_set_tag (record, tags[i], (const char *) sqlite3_column_text (row, 8 + i));
  return TRUE;
}

gboolean
store_read_match (Store *store, gint64 id, StoredMatch *match, GError **error)
{
  return sql_query (store,
                    "SELECT record, file, number, format, true_length, date, " SQL_NAMES
                    ", event, round, site FROM matches JOIN match_facts ON match_id = id"
                    " LEFT JOIN records USING (match_id) WHERE id = ?1",
                    SQL_VALUES (sql_integer (id)), take_record, match, error);
}

typedef struct
{
  Store *store;
  void (*visit) (const ListedMatch *match, void *data);
  void *data;
  const gint64 *ids;
  guint count;
} Listing;

#define LISTED_MATCHES                                                                             \
  "SELECT id, file, number, date, event, site, length, valid, " SQL_GRADE ","                      \
  " own.name, own.score, own.play_loss + own.cube_loss, own.play_decisions + own.cube_decisions,"  \
  " other.name, other.score, other.play_loss + other.cube_loss,"                                   \
  " other.play_decisions + other.cube_decisions"                                                   \
  " FROM matches JOIN match_facts ON match_facts.match_id = id"                                    \
  " JOIN sides AS own ON own.match_id = id AND own.side = 0"                                       \
  " JOIN sides AS other ON other.match_id = id AND other.side = 1 WHERE id "

static gboolean
take_listed (sqlite3_stmt *row, void *data, GError **error)
{
  const Listing *listing = data;
  ListedMatch match = { .id = sqlite3_column_int64 (row, 0),
                        .file = sql_column_text (row, 1),
                        .number = sqlite3_column_int (row, 2),
                        .date = iso_date_parse (sql_column_text (row, 3), false),
                        .event = (const char *) sqlite3_column_text (row, 4),
                        .site = (const char *) sqlite3_column_text (row, 5),
                        .length = sqlite3_column_int (row, 6),
                        .valid = sqlite3_column_int (row, 7),
                        .grade = sql_column_grade (row, 8) };

  for (int side = 0, column = 8 + SQL_GRADE_COLUMNS; side < 2; side++, column += 4)
    {
      match.players[side] = sql_column_text (row, column);
      match.score[side] = sqlite3_column_int (row, column + 1);
      match.pr[side]
          = pr_of (sqlite3_column_double (row, column + 2), sqlite3_column_int (row, column + 3));
    }
  listing->visit (&match, listing->data);
  return cancel_check (listing->store->cancel, error);
}

gboolean
store_list_matches (Store *store, const StoreFilter *filter,
                    void (*visit) (const ListedMatch *match, void *data), void *data,
                    GError **error)
{
  Listing listing = { .store = store, .visit = visit, .data = data };

  return filter_query (store, filter, LISTED_MATCHES "IN (SELECT match_id FROM player_matches",
                       ") ORDER BY date, file, number, id", take_listed, &listing, error);
}

static gboolean
remove_all (Store *store, void *data, GError **error)
{
  const Listing *listing = data;

  for (guint i = 0; i < listing->count; i++)
    {
      const SqlValue *id = SQL_VALUES (sql_integer (listing->ids[i]));

      if (!sql_query (store, LISTED_MATCHES "= ?1", id, take_listed, data, error)
          || !sql_query (store, "DELETE FROM matches WHERE id = ?1", id, NULL, NULL, error))
        return FALSE;
      if (sqlite3_changes (store->db) == 0)
        return error_set (error, TABLA_ERROR_USAGE,
                          "%s has no match with the id %" G_GINT64_FORMAT ", so none is removed",
                          store->path, listing->ids[i]);
    }
  return spellings_write (store, error);
}

gboolean
store_remove_matches (Store *store, const gint64 *ids, guint count,
                      void (*visit) (const ListedMatch *match, void *data), void *data,
                      GError **error)
{
  Listing listing = { store, visit, data, ids, count };

  return sql_transaction (store, remove_all, &listing, error);
}
