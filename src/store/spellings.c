/* Joining the names that differ only in letter case or Unicode form. Views cannot fold text, so
   the result is kept in a table. */
#include "store/derived.h"

/* In the order in which they are read. */
typedef enum
{
  NAME_OF_PLAYER, /* to whom handles are joined */
  NAME_OF_HANDLE,
  NAME_IN_RECORD,
} NameRole;

/* All the names that fold alike. */
typedef struct
{
  char *usual;
  bool is_player;
  char *joined_to; /* the player of one that is a handle, or NULL */
} Namesakes;

typedef struct
{
  GHashTable *namesakes; /* by name_folded */
  GHashTable *players;   /* by name in a record, as the aliases alone give them */
} Roster;

static void
namesakes_free (void *data)
{
  Namesakes *namesakes = data;

  g_free (namesakes->usual);
  g_free (namesakes->joined_to);
  g_free (namesakes);
}

/* It goes by the names alone, so that the order of the matches changes nothing. */
static int
spelling_worth (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *lower = g_utf8_strdown (valid, -1);
  g_autofree char *upper = g_utf8_strup (valid, -1);
  g_autofree char *composed = g_utf8_normalize (valid, -1, G_NORMALIZE_ALL_COMPOSE);
  bool mixed = !g_str_equal (lower, name) && !g_str_equal (upper, name);

  return 2 * mixed + g_str_equal (composed, name);
}

static Namesakes *
namesakes_of (const Roster *roster, const char *name)
{
  char *key = name_folded (name);
  Namesakes *namesakes = g_hash_table_lookup (roster->namesakes, key);

  if (namesakes)
    {
      g_free (key);
      return namesakes;
    }
  namesakes = g_new0 (Namesakes, 1);
  namesakes->usual = g_strdup (name);
  g_hash_table_insert (roster->namesakes, key, namesakes);
  return namesakes;
}

static gboolean
take_name (sqlite3_stmt *row, void *data, GError **error G_GNUC_UNUSED)
{
  Roster *roster = data;
  NameRole role = sqlite3_column_int (row, 0);
  const char *name = sql_column_text (row, 1);
  const char *player = sql_column_text (row, 2);
  Namesakes *namesakes = namesakes_of (roster, name);

  namesakes->is_player |= role == NAME_OF_PLAYER;
  if (role == NAME_OF_HANDLE && !namesakes->is_player && !namesakes->joined_to)
    namesakes->joined_to = g_strdup (player);
  if (role != NAME_IN_RECORD)
    return TRUE;
  g_hash_table_insert (roster->players, g_strdup (name), g_strdup (player));
  if (!namesakes->is_player && !g_str_equal (name, namesakes->usual)
      && spelling_worth (name) > spelling_worth (namesakes->usual))
    {
      g_free (namesakes->usual);
      namesakes->usual = g_strdup (name);
    }
  return TRUE;
}

/* ALIASED is the player that the aliases alone make of NAME. */
static void
add_spelling (const Roster *roster, const char *name, const char *aliased, GHashTable *spellings)
{
  const Namesakes *namesakes = namesakes_of (roster, aliased);

  if (namesakes->joined_to)
    namesakes = namesakes_of (roster, namesakes->joined_to);
  if (!g_str_equal (namesakes->usual, aliased))
    g_hash_table_insert (spellings, g_strdup (name), g_strdup (namesakes->usual));
}

/* What name_spellings should hold. */
static GHashTable *
find_spellings (Store *store, GError **error)
{
  g_autoptr (GHashTable) namesakes
      = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, namesakes_free);
  g_autoptr (GHashTable) players = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Roster roster = { namesakes, players };
  GHashTableIter each;

  if (!sql_query (
          store,
          "SELECT 0, player, player FROM aliases UNION SELECT 1, handle, player FROM aliases"
          " UNION SELECT 2, name, coalesce(player, name)"
          " FROM (SELECT DISTINCT name FROM sides) LEFT JOIN aliases ON handle = name"
          " ORDER BY 1, 2",
          NULL, take_name, &roster, error))
    return NULL;
  GHashTable *spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  g_hash_table_iter_init (&each, players);
  for (void *name = NULL, *player = NULL; g_hash_table_iter_next (&each, &name, &player);)
    add_spelling (&roster, name, player, spellings);
  return spellings;
}

/* Leaves in SPELLINGS whatever differs. */
static gboolean
tick_off (sqlite3_stmt *row, void *spellings, GError **error G_GNUC_UNUSED)
{
  const char *name = sql_column_text (row, 0);

  if (g_strcmp0 (g_hash_table_lookup (spellings, name), sql_column_text (row, 1)) == 0)
    g_hash_table_remove (spellings, name);
  else
    g_hash_table_insert (spellings, g_strdup (name), NULL);
  return TRUE;
}

gboolean
spellings_check (Store *store, bool *stale, GError **error)
{
  g_autoptr (GHashTable) spellings = find_spellings (store, error);

  if (!spellings
      || !sql_query (store, "SELECT spelling, player FROM name_spellings", NULL, tick_off,
                     spellings, error))
    return FALSE;
  *stale = g_hash_table_size (spellings) > 0;
  return TRUE;
}

gboolean
spellings_write (Store *store, GError **error)
{
  g_autoptr (GHashTable) spellings = find_spellings (store, error);
  GHashTableIter each;

  if (!spellings || !sql_script (store, "DELETE FROM name_spellings", error))
    return FALSE;
  g_hash_table_iter_init (&each, spellings);
  for (void *name = NULL, *player = NULL; g_hash_table_iter_next (&each, &name, &player);)
    if (!sql_query (store, "REPLACE INTO name_spellings VALUES (?, ?)",
                    SQL_VALUES (sql_text (name), sql_text (player)), NULL, NULL, error))
      return FALSE;
  return TRUE;
}
