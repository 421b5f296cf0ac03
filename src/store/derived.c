#include "store/derived.h"

#include <math.h>

#include "analysis/season/selection.h"
#include "ids/ids.h"

gboolean
facts_write (Store *store, const Edition *edition, GError **error)
{
  g_autoptr (GArray) keys = edition_keys (edition, false);
  const Grade *grade = &edition->grade;
  gboolean good = sql_query (store, "INSERT INTO match_facts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                             SQL_VALUES (sql_integer (edition->id), sql_integer (edition->version),
                                         sql_integer (edition->true_length),
                                         sql_integer (edition->faults), sql_integer (grade->judged),
                                         sql_integer (grade->gaps), sql_integer (grade->rolled_out),
                                         sql_integer (grade->trials), sql_integer (grade->plies),
                                         sql_blob (g_bytes_get_data (edition->course, NULL),
                                                   g_bytes_get_size (edition->course))),
                             NULL, NULL, error);

  for (guint i = 0; good && i < keys->len; i++)
    good = sql_query (
        store, "INSERT OR IGNORE INTO match_keys VALUES (?, ?)",
        SQL_VALUES (sql_integer (g_array_index (keys, gint64, i)), sql_integer (edition->id)), NULL,
        NULL, error);
  return good;
}

static gboolean
take_edition (sqlite3_stmt *row, void *result, GError **error G_GNUC_UNUSED)
{
  const void *course = sqlite3_column_blob (row, 11);
  Edition edition
      = { .id = sqlite3_column_int64 (row, 0),
          .version = sqlite3_column_int64 (row, 1),
          .file = g_strdup (sql_column_text (row, 2)),
          .number = sqlite3_column_int (row, 3),
          .format = g_strdup (sql_column_text (row, 4)),
          .players = { g_strdup (sql_column_text (row, 5)), g_strdup (sql_column_text (row, 6)) },
          .date = iso_date_parse (sql_column_text (row, 7), false),
          .length = sqlite3_column_int (row, 8),
          .true_length = sqlite3_column_int (row, 9),
          .faults = sqlite3_column_int (row, 10),
          .course = g_bytes_new (course, (gsize) sqlite3_column_bytes (row, 11)),
          .grade = sql_column_grade (row, 12) };

  *(Edition **) result = g_memdup2 (&edition, sizeof edition);
  return TRUE;
}

Edition *
facts_read (Store *store, gint64 id, GError **error)
{
  g_autoptr (Edition) edition = NULL;

  if (!sql_query (store,
                  "SELECT id, version, file, number, format, " SQL_NAMES ", date,"
                  " length, true_length, faults, course, " SQL_GRADE
                  " FROM matches JOIN match_facts ON match_id = id WHERE id = ?1",
                  SQL_VALUES (sql_integer (id)), take_edition, &edition, error))
    return NULL;
  if (!edition)
    sql_fail_changed (store, error);
  return g_steal_pointer (&edition);
}

/* People may edit a database, so what cannot be read stands for the plainest value. */
static gboolean
take_gist (sqlite3_stmt *row, void *sides, GError **error G_GNUC_UNUSED)
{
  int side = sqlite3_column_int (row, 0) != 0;
  DecisionKind kind = sql_column_kind (row, 1);
  Position position;
  Gist gist = { .question.kind = kind,
                .phase = sql_column_phase (row, 2),
                .cube_error = cube_error_named (sql_column_text (row, 3)) - CUBE_ERROR_NONE,
                .marked = skill_named (sql_column_text (row, 4)) != MARK_NONE,
                .counted = sqlite3_column_int (row, 5) != 0 };

  if (xgid_parse (sql_column_text (row, 6), &position, NULL))
    gist.question = question_of (&position, kind, side);
  GIST_SET (&gist, game, sqlite3_column_int64 (row, 7));
  GIST_SET (&gist, move, sqlite3_column_int64 (row, 8));
  GIST_SET (&gist, number, sqlite3_column_int64 (row, 9));
  GIST_SET (&gist, loss, llround (GIST_LOSS_UNITS * sqlite3_column_double (row, 10)));
  g_array_append_val (((GArray **) sides)[side], gist);
  return TRUE;
}

#define GISTS_OF(table)                                                                            \
  "SELECT side, kind, phase, cube_error, skill, counted, xgid, game, move, number, loss"           \
  " FROM " table " WHERE match_id = ?1 ORDER BY number"

gboolean
gists_write (Store *store, gint64 id, GError **error)
{
  g_autoptr (GArray) left = g_array_new (FALSE, FALSE, sizeof (Gist));
  g_autoptr (GArray) right = g_array_new (FALSE, FALSE, sizeof (Gist));
  GArray *sides[] = { left, right };
  const SqlValue *match = SQL_VALUES (sql_integer (id));

  return sql_query (store, GISTS_OF ("decisions"), match, take_gist, sides, error)
         && sql_query (store, GISTS_OF ("resignation_decisions"), match, take_gist, sides, error)
         && sql_query (store, "REPLACE INTO decision_gists VALUES (?, ?, ?)",
                       SQL_VALUES (match[0], sql_blob (left->data, left->len * sizeof (Gist)),
                                   sql_blob (right->data, right->len * sizeof (Gist))),
                       NULL, NULL, error);
}

/* Version 1 says only how deep the deepest search was, and nothing of rollouts. It omitted the
   answer to a beaver, which is no reason to prefer another analysis. A record that cannot be read
   has no kin. */
static gboolean
take_bare_match (sqlite3_stmt *row, void *result, GError **error G_GNUC_UNUSED)
{
  g_autoptr (Record) read = sql_column_record (row, 0, NULL);
  g_autoptr (Record) record = read ? g_steal_pointer (&read) : record_new (NULL);

  if (record->games->len == 0)
    record->rules.match_length = sqlite3_column_int (row, 3);
  for (int side = 0; side < 2; side++)
    record_set_player (record, side, sql_column_text (row, 1 + side));
  g_autoptr (Replay) replay = replay_new (record);
  Edition *edition = edition_new (record, replay);

  edition->faults = sqlite3_column_int (row, 4) ? 0 : MAX (edition->faults, 1);
  edition->grade = (Grade){ .plies = sqlite3_column_int (row, 5),
                            .judged = sqlite3_column_int (row, 6),
                            .gaps = grade_gaps (record, replay, sqlite3_column_int (row, 7),
                                                sqlite3_column_int (row, 8)) };
  *(Edition **) result = edition;
  return TRUE;
}

static gboolean
derive_facts (Store *store, gint64 id, GError **error)
{
  static const char bare_match[]
      = "SELECT (SELECT record FROM records WHERE match_id = ?1), " SQL_NAMES
        ", length, valid, plies, rows, omitted - beavers, no_doubles FROM matches,"
        " (SELECT count(*) AS rows, total(played = 'beaver') AS beavers,"
        "  total(played = 'no-double') AS no_doubles FROM decisions WHERE match_id = ?1)"
        " WHERE id = ?1";
  g_autoptr (Edition) edition = NULL;

  if (!sql_query (store, bare_match, SQL_VALUES (sql_integer (id)), take_bare_match, &edition,
                  error))
    return FALSE;
  edition->id = id;
  /* Version 1 read only dates that start with the year. */
  return facts_write (store, edition, error)
         && (!edition->date.text[0]
             || sql_query (store, "UPDATE matches SET date = ?2 WHERE id = ?1 AND date IS NULL",
                           SQL_VALUES (sql_integer (id), sql_text (edition->date.text)), NULL, NULL,
                           error));
}

#define LACKING_FACTS "FROM matches WHERE id NOT IN (SELECT match_id FROM match_facts)"
#define LACKING_GISTS "FROM matches WHERE id NOT IN (SELECT match_id FROM decision_gists)"

gboolean
derived_check (Store *store, bool *stale, GError **error)
{
  gint64 lacking = 0;

  if (!spellings_check (store, stale, error)
      || !sql_query_integer (store,
                             "SELECT EXISTS (SELECT 1 " LACKING_FACTS
                             ") OR EXISTS (SELECT 1 " LACKING_GISTS ")",
                             NULL, &lacking, error))
    return FALSE;
  *stale |= lacking != 0;
  return TRUE;
}

static gboolean
derive_each (Store *store, const char *ids_query, gboolean (*derive) (Store *, gint64, GError **),
             GError **error)
{
  g_autoptr (GArray) ids = sql_query_ids (store, ids_query, NULL, error);
  gboolean good = ids != NULL;

  for (guint i = 0; good && i < ids->len; i++)
    good = cancel_check (store->cancel, error)
           && derive (store, g_array_index (ids, gint64, i), error);
  return good;
}

gboolean
derived_fill (Store *store, GError **error)
{
  return derive_each (store, "SELECT id " LACKING_FACTS, derive_facts, error)
         && derive_each (store, "SELECT id " LACKING_GISTS, gists_write, error)
         && spellings_write (store, error);
}
