/* Opening a database: telling ours from others, and bringing its schema up to date. */
#include <errno.h>
#include <glib/gstdio.h>

#include "base/embed.h"
#include "base/error.h"
#include "store/derived.h"

EMBED_FILE (store_version_1, "src/store/version-1.sql");
EMBED_FILE (store_version_2, "src/store/version-2.sql");

/* Script N takes a database from version N to N + 1. A released script never changes. */
static const char *const MIGRATIONS[] = { store_version_1, store_version_2 };

enum
{
  SCHEMA_VERSION = G_N_ELEMENTS (MIGRATIONS),
  APPLICATION_ID = 0x5461626c, /* "Tabl" */
  BUSY_PAUSE_MS = 10,
  BUSY_TRIES = 10 * 60 * 1000 / BUSY_PAUSE_MS,
};

/* The start of every SQLite file. */
typedef struct
{
  char magic[16];
  guint8 layout[44];
  guint32 user_version;
  guint32 vacuum_mode;
  guint32 application_id;
} FileHeader;

static gboolean
check_marks (const char *path, gint64 application_id, gint64 version, GError **error)
{
  if (application_id != APPLICATION_ID || version < 1)
    return error_set (error, TABLA_ERROR_INVALID, "%s: not a tabla database", path);
  if (version > SCHEMA_VERSION)
    return error_set (error, TABLA_ERROR_UNSUPPORTED,
                      "%s: made by a newer tabla (schema version %d; this one knows up to %d)",
                      path, (int) version, SCHEMA_VERSION);
  return TRUE;
}

/* Looks at the file without SQLite, which would replay another program's journal into it. */
static gboolean
check_file (const char *path, StoreMode mode, GError **error)
{
  FileHeader header = { 0 };
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return (errno == ENOENT && mode == STORE_CREATE) || error_set_errno (error, errno, path);
  if (!S_ISREG (status.st_mode))
    return error_set (error, TABLA_ERROR_INVALID, "%s: not a file", path);
  FILE *file = g_fopen (path, "rb");

  if (!file)
    return error_set_errno (error, errno, path);
  size_t size = fread (&header, 1, sizeof header, file);

  (void) fclose (file);
  if (size == 0)
    return TRUE;
  if (memcmp (header.magic, "SQLite format 3", sizeof header.magic) != 0)
    header.application_id = 0;
  return check_marks (path, GUINT32_FROM_BE (header.application_id),
                      GUINT32_FROM_BE (header.user_version), error);
}

static int
wait_for_other_program (void *data, int tries)
{
  const Store *store = data;

  g_usleep (BUSY_PAUSE_MS * G_TIME_SPAN_MILLISECOND);
  return tries < BUSY_TRIES && !cancel_pending (store->cancel);
}

/* 0 for an empty file. */
static gboolean
read_version (Store *store, gint64 *version, GError **error)
{
  return sql_query_integer (store, "PRAGMA user_version", NULL, version, error)
         && (*version == 0 || check_marks (store->path, APPLICATION_ID, *version, error));
}

/* The version is read again, because another run may have got here first. */
static gboolean
migrate (Store *store, void *data G_GNUC_UNUSED, GError **error)
{
  g_autofree char *marks = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                            APPLICATION_ID, SCHEMA_VERSION);
  gint64 version = 0;

  if (!read_version (store, &version, error))
    return FALSE;
  if (version > 0 && version < SCHEMA_VERSION)
    g_ptr_array_add (
        store->notices,
        g_strdup_printf ("%s is upgraded from version %d to %d, which earlier releases "
                         "do not open",
                         store->path, (int) version, SCHEMA_VERSION));
  for (; version < SCHEMA_VERSION; version++)
    if (!sql_script (store, MIGRATIONS[version], error))
      return FALSE;
  return derived_fill (store, error) && sql_script (store, marks, error);
}

static void
fold_text (sqlite3_context *context, int count G_GNUC_UNUSED, sqlite3_value **values)
{
  const char *text = (const char *) sqlite3_value_text (values[0]);

  if (text)
    sqlite3_result_text (context, name_folded (text), -1, g_free);
}

static gboolean
connect_to (Store *store, const char *name, int flags, GError **error)
{
  if (sqlite3_open_v2 (name, &store->db, SQLITE_OPEN_READWRITE | flags, NULL) != SQLITE_OK)
    return sql_fail (store, error);
  sqlite3_busy_handler (store->db, wait_for_other_program, store);
  sqlite3_db_config (store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_db_config (store->db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_create_function (store->db, "folded", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                           fold_text, NULL, NULL);
  return TRUE;
}

/* The journal stays SQLite's default, which unlike a write-ahead log also works on the network
   file systems of clusters. Even a reader opens for writing, if it may, to undo a killed run's
   half-written match. */
static gboolean
connect_to_file (Store *store, StoreMode mode, GError **error)
{
  /* So that SQLite cannot take it for a URI or a database in memory. */
  g_autofree char *name
      = g_strconcat (g_path_is_absolute (store->path) ? "" : "./", store->path, NULL);

  if (!connect_to (store, name, mode == STORE_CREATE ? SQLITE_OPEN_CREATE : 0, error))
    return FALSE;
  if (mode == STORE_CREATE && sqlite3_db_readonly (store->db, "main") == 1)
    return error_set_errno (error, EACCES, store->path);
  return TRUE;
}

/* Goes on with an upgraded copy, in a temporary file that SQLite removes. */
static gboolean
upgrade_copy (Store *store, GError **error)
{
  sqlite3 *original = store->db;
  gboolean connected = connect_to (store, "", 0, error);
  sqlite3_backup *backup
      = connected ? sqlite3_backup_init (store->db, "main", original, "main") : NULL;
  bool copied = backup && sqlite3_backup_step (backup, -1) == SQLITE_DONE;

  sqlite3_backup_finish (backup);
  sqlite3_close (original);
  if (!connected || (!copied && !sql_fail (store, error))
      || !sql_transaction (store, migrate, NULL, error))
    return FALSE;
  g_ptr_array_set_size (store->notices, 0);
  return sql_script (store, "PRAGMA query_only = ON", error);
}

static gboolean
prepare_schema (Store *store, StoreMode mode, GError **error)
{
  gint64 version = 0;
  bool stale = true;

  if (!read_version (store, &version, error))
    return FALSE;
  if (version == 0 && mode != STORE_CREATE)
    return error_set (error, TABLA_ERROR_INVALID, "%s: empty, not a tabla database", store->path);
  if (version == SCHEMA_VERSION && !derived_check (store, &stale, error))
    return FALSE;
  if (!stale)
    return TRUE;
  if (mode == STORE_CREATE)
    return sql_transaction (store, migrate, NULL, error);
  return (mode == STORE_EXISTING && sql_transaction (store, migrate, NULL, NULL))
         || (cancel_check (store->cancel, error) && upgrade_copy (store, error));
}

Store *
store_open (const char *path, StoreMode mode, const Cancel *cancel, GError **error)
{
  g_autoptr (Store) store = g_new0 (Store, 1);

  store->path = g_strdup (path);
  store->cancel = cancel;
  store->notices = g_ptr_array_new_with_free_func (g_free);
  if (!check_file (path, mode, error) || !connect_to_file (store, mode, error)
      || !prepare_schema (store, mode, error))
    return NULL;
  return g_steal_pointer (&store);
}

void
store_close (Store *store)
{
  sqlite3_close (store->db);
  g_ptr_array_unref (store->notices);
  g_free (store->path);
  g_free (store);
}

GPtrArray *
store_take_notices (Store *store)
{
  GPtrArray *notices = store->notices;

  store->notices = g_ptr_array_new_with_free_func (g_free);
  return notices;
}
