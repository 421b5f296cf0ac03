/* Lists of decisions: one pass over the gists keeps the leaders, and only those are then read. */
#include <math.h>

#include "ids/ids.h"
#include "store/answers.h"
#include "store/filter.h"

typedef struct
{
  Store *store;
  const StoreFilter *filter;
  const Wish *wish;
  Finds *finds;
  sqlite3_stmt *reader;
  gint64 match_id;
  gint64 least_loss;
  Question like;
  GHashTable *schedules; /* NULL unless they matter */
  gint64 now;
  bool full; /* so that a decision must beat LAST to be listed */
  Found last;
} Finder;

void
finds_clear (Finds *finds)
{
  g_clear_pointer (&finds->found, g_array_unref);
}

static int
found_order (const void *first, const void *second)
{
  const Found *a = first;
  const Found *b = second;

  if (a->urgency != b->urgency)
    return a->urgency < b->urgency ? -1 : 1;
  if (a->distance != b->distance)
    return a->distance - b->distance;
  if (GIST_GET (&a->gist, loss) != GIST_GET (&b->gist, loss))
    return GIST_GET (&a->gist, loss) > GIST_GET (&b->gist, loss) ? -1 : 1;
  if (a->match_id != b->match_id)
    return a->match_id < b->match_id ? -1 : 1;
  return (int) GIST_GET (&a->gist, number) - (int) GIST_GET (&b->gist, number);
}

static void
keep_leaders (Finder *finder)
{
  g_autoptr (GHashTable) asked = g_hash_table_new (question_hash, question_equal);
  GArray *array = finder->finds->found;
  Found *found = (Found *) array->data;
  guint kept = 0;

  g_array_sort (array, found_order);
  for (guint i = 0; i < array->len && kept < (guint) finder->wish->limit; i++)
    if (!g_hash_table_contains (asked, &found[i].gist.question))
      {
        found[kept] = found[i];
        if (finder->wish->due_only)
          g_hash_table_add (asked, &found[kept].gist.question);
        kept++;
      }
  g_array_set_size (array, kept);
  finder->full = kept > 0 && kept == (guint) finder->wish->limit;
  if (finder->full)
    finder->last = found[kept - 1];
}

/* Sets the urgency of a position that is due. */
static bool
is_due (const Finder *finder, Found *found)
{
  const Schedule *schedule = g_hash_table_lookup (finder->schedules, &found->gist.question);
  Finds *finds = finder->finds;

  found->urgency = schedule ? schedule->due : G_MAXINT64;
  if (!schedule || schedule->due <= finder->now)
    return true;
  if (finds->resting++ == 0 || schedule->due < finds->next_due)
    finds->next_due = schedule->due;
  return false;
}

static void
consider (const Gist *gist, void *data)
{
  Finder *finder = data;

  if (GIST_GET (gist, loss) < finder->least_loss)
    return;
  Found found = { .match_id = finder->match_id, .gist = *gist };

  finder->finds->passed++;
  if (finder->schedules && !is_due (finder, &found))
    return;
  if (finder->filter->like)
    found.distance = question_distance (&finder->like, &gist->question);
  if (finder->full && found_order (&found, &finder->last) > 0)
    return;
  g_array_append_val (finder->finds->found, found);
  if (finder->finds->found->len / 2 > (guint) finder->wish->limit)
    keep_leaders (finder);
}

static gboolean
take_side (sqlite3_stmt *row, void *data, GError **error)
{
  Finder *finder = data;

  finder->match_id = sqlite3_column_int64 (row, 0);
  return filter_gists (finder->store, finder->reader, finder->match_id, sqlite3_column_int (row, 1),
                       &finder->filter->selection, consider, finder, error);
}

static Question
question_asked_by (const Position *position)
{
  DecisionKind kind = position->dice.high > 0 ? DECISION_PLAY : DECISION_DOUBLE;

  return question_of (position, position->doubled ? DECISION_TAKE : kind,
                      position_decider (position));
}

gboolean
store_find (Store *store, const StoreFilter *filter, const Wish *wish, Finds *finds, GError **error)
{
  g_autoptr (sqlite3_stmt) reader = filter_prepare_gists (store, error);
  g_autoptr (GHashTable) schedules
      = reader && wish->due_only ? store_schedules (store, error) : NULL;
  Finder finder = { .store = store,
                    .filter = filter,
                    .wish = wish,
                    .finds = finds,
                    .reader = reader,
                    .least_loss = llround (wish->min_loss * GIST_LOSS_UNITS),
                    .schedules = schedules,
                    .now = g_get_real_time () };

  finds->found = g_array_new (FALSE, FALSE, sizeof (Found));
  if (filter->like)
    finder.like = question_asked_by (filter->like);
  if (!reader || (wish->due_only && !schedules)
      || !filter_query (store, filter, "SELECT match_id, side FROM player_matches", "", take_side,
                        &finder, error))
    return FALSE;
  keep_leaders (&finder);
  return TRUE;
}

static float
column_float (sqlite3_stmt *row, int column)
{
  return (float) sql_column_real (row, column);
}

static gboolean
take_option (sqlite3_stmt *row, void *list, GError **error G_GNUC_UNUSED)
{
  Option option
      = { .rank = sqlite3_column_int (row, 1),
          .played = sqlite3_column_int (row, 2),
          .equity = column_float (row, 3),
          .plies = sqlite3_column_int (row, 4),
          .chances = { column_float (row, 5), column_float (row, 6), column_float (row, 7),
                       column_float (row, 8), column_float (row, 9) },
          .trials = sqlite3_column_int (row, 10),
          .error = (float) sqlite3_column_double (row, 11) };

  g_strlcpy (option.text.text, sql_column_text (row, 0), sizeof option.text.text);
  /* The name of a cube choice is no play, and has no steps. */
  if (!notation_parse (option.text.text, &option.steps, NULL))
    option.steps.length = 0;
  option_list_add (list, option);
  return TRUE;
}

static gboolean
take_mistake (sqlite3_stmt *row, void *result, GError **error)
{
  GStringChunk *texts = g_string_chunk_new (256);
  Mistake mistake = { .player = g_string_chunk_insert (texts, sql_column_text (row, 0)),
                      .opponent = g_string_chunk_insert (texts, sql_column_text (row, 1)),
                      .file = g_string_chunk_insert (texts, sql_column_text (row, 2)),
                      .date = iso_date_parse (sql_column_text (row, 3), false),
                      .game = sqlite3_column_int (row, 4),
                      .move = sqlite3_column_int (row, 5),
                      .side = sqlite3_column_int (row, 6) != 0,
                      .kind = sql_column_kind (row, 7),
                      .phase = sql_column_phase (row, 8),
                      .cube_error = cube_error_named (sql_column_text (row, 9)),
                      .skill = skill_named (sql_column_text (row, 10)),
                      .played = g_string_chunk_insert (texts, sql_column_text (row, 12)),
                      .best = g_string_chunk_insert (texts, sql_column_text (row, 13)),
                      .loss = sqlite3_column_double (row, 14),
                      .match_id = sqlite3_column_int64 (row, 15),
                      .texts = texts };
  gboolean sound = xgid_parse (sql_column_text (row, 11), &mistake.position, error);

  if (mistake.loss < LEAST_ERROR)
    mistake.cube_error = CUBE_ERROR_NONE;
  *(Mistake **) result = g_memdup2 (&mistake, sizeof mistake);
  return sound;
}

#define DECISION_IN(table)                                                                         \
  "SELECT player, opponent, file, date, game, move, side, kind, phase, cube_error, skill, xgid,"   \
  " played, best, own.loss, match_id FROM " table " AS own JOIN player_matches"                    \
  " USING (match_id, side) WHERE match_id = ?1 AND own.number = ?2"

Mistake *
store_read_found (Store *store, const Found *found, GError **error)
{
  bool apart = found->gist.question.kind >= DECISION_RESIGN;
  const SqlValue *key
      = SQL_VALUES (sql_integer (found->match_id), sql_integer (GIST_GET (&found->gist, number)));
  g_autoptr (Mistake) mistake = NULL;

  if (!cancel_check (store->cancel, error)
      || !sql_query (store,
                     apart ? DECISION_IN ("resignation_decisions") : DECISION_IN ("decisions"), key,
                     take_mistake, &mistake, error))
    return NULL;
  if (!mistake)
    sql_fail_changed (store, error);
  else if (!apart
           && !sql_query (store,
                          "SELECT choice, rank, played, equity, plies, win, win_gammon,"
                          " win_backgammon, lose_gammon, lose_backgammon, trials, standard_error"
                          " FROM options WHERE match_id = ?1 AND decision = ?2 ORDER BY rank",
                          key, take_option, &mistake->options, error))
    return NULL;
  return g_steal_pointer (&mistake);
}

gboolean
store_worst (Store *store, const StoreFilter *filter, int count, double min_loss,
             void (*visit) (const Mistake *mistake, void *data), void *data, GError **error)
{
  Wish wish = { .limit = count, .min_loss = MAX (min_loss, LEAST_ERROR) };
  g_auto (Finds) finds = { 0 };

  if (!store_find (store, filter, &wish, &finds, error))
    return FALSE;
  for (guint i = 0; i < finds.found->len; i++)
    {
      g_autoptr (Mistake) mistake
          = store_read_found (store, &g_array_index (finds.found, Found, i), error);

      if (!mistake)
        return FALSE;
      visit (mistake, data);
    }
  return TRUE;
}
