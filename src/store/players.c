#include "store/players.h"

#include "base/error.h"
#include "base/text.h"
#include "store/derived.h"

typedef struct
{
  GPtrArray *names;
  GPtrArray *players; /* whom each name stands for */
} Names;

static gboolean
take_name (sqlite3_stmt *row, void *data, GError **error G_GNUC_UNUSED)
{
  Names *known = data;

  g_ptr_array_add (known->names, g_utf8_make_valid (sql_column_text (row, 0), -1));
  g_ptr_array_add (known->players, g_strdup (sql_column_text (row, 1)));
  return TRUE;
}

static const char *
player_named (const Names *known, const char *name)
{
  g_autofree char *wanted = name_folded (name);
  const char *alike = NULL;

  for (guint i = 0; i < known->names->len; i++)
    {
      g_autofree char *folded = name_folded (known->names->pdata[i]);

      if (g_str_equal (known->names->pdata[i], name))
        return known->players->pdata[i];
      if (!alike && g_str_equal (folded, wanted))
        alike = known->players->pdata[i];
    }
  return alike;
}

char *
store_find_player (Store *store, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) players = g_ptr_array_new_with_free_func (g_free);
  Names known = { names, players };

  if (!sql_query (store,
                  "SELECT name, coalesce(name_spellings.player, aliases.player, name)"
                  " FROM (SELECT DISTINCT name FROM sides) LEFT JOIN aliases ON handle = name"
                  " LEFT JOIN name_spellings ON spelling = name UNION ALL SELECT player, player "
                  "FROM aliases",
                  NULL, take_name, &known, error))
    return NULL;
  const char *player = player_named (&known, name);

  if (player)
    return g_strdup (player);
  g_ptr_array_add (names, NULL);
  const char *nearest = text_nearest (name, (const char *const *) names->pdata);

  error_format (error, TABLA_ERROR_USAGE, "%s has no player named '%s'%s%s%s", store->path, name,
                nearest ? "; did you mean '" : "", nearest ? nearest : "", nearest ? "'?" : "");
  return NULL;
}

typedef struct
{
  const char *player;
  const char *const *handles;
} Joining;

/* Whatever HANDLE stood for goes along, so that no handle leads to another handle. */
static gboolean
join_handle (Store *store, const char *player, const char *handle, GError **error)
{
  g_autofree char *old = store_find_player (store, handle, error);
  const SqlValue *values = SQL_VALUES (sql_text (player), sql_text (old));

  return old
         && sql_query (store, "UPDATE aliases SET player = ?1 WHERE folded(player) = folded(?2)",
                       values, NULL, NULL, error)
         && sql_query (store, "REPLACE INTO aliases (handle, player) VALUES (?2, ?1)", values, NULL,
                       NULL, error)
         && sql_script (store, "DELETE FROM aliases WHERE handle = player", error)
         && spellings_write (store, error);
}

static gboolean
join_all (Store *store, void *data, GError **error)
{
  const Joining *joining = data;
  g_autofree char *known = store_find_player (store, joining->player, NULL);

  for (const char *const *handle = joining->handles; *handle; handle++)
    if (!join_handle (store, known ? known : joining->player, *handle, error))
      return FALSE;
  return TRUE;
}

gboolean
store_join_handles (Store *store, const char *player, const char *const *handles, GError **error)
{
  Joining joining = { player, handles };

  return sql_transaction (store, join_all, &joining, error);
}

static gboolean
part_all (Store *store, void *data, GError **error)
{
  const Joining *joining = data;

  for (const char *const *handle = joining->handles; *handle; handle++)
    {
      if (!sql_query (store, "DELETE FROM aliases WHERE folded(handle) = folded(?1)",
                      SQL_VALUES (sql_text (*handle)), NULL, NULL, error))
        return FALSE;
      if (sqlite3_changes (store->db) == 0)
        return error_set (error, TABLA_ERROR_USAGE, "'%s' is not joined to any player", *handle);
    }
  return spellings_write (store, error);
}

gboolean
store_part_handles (Store *store, const char *const *handles, GError **error)
{
  Joining joining = { NULL, handles };

  return sql_transaction (store, part_all, &joining, error);
}
