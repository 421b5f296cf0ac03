/* The database of analysed matches: the same that `tabla analyse --db` fills. */
#include <string.h>

#include "base/interrupt.h"
#include "base/terminal.h"
#include "report/text/stats.h"
#include "shell/commands/table.h"
#include "shell/require.h"
#include "store/players.h"
#include "store/query.h"

static void
say_notices (Shell *shell, Store *store)
{
  g_autoptr (GPtrArray) notices = store_take_notices (store);

  for (guint i = 0; i < notices->len; i++)
    console_say (shell, "%s.", (const char *) notices->pdata[i]);
}

/* As in GNU Backgammon, a bare name stands for a file beside the settings. */
static Store *
open_file (const Shell *shell, StoreMode mode, GError **error)
{
  g_autofree char *name = word_expand_home (shell->settings.database);

  if (strpbrk (name, "./"))
    return store_open (name, mode, interrupt_token (), error);
  if (mode == STORE_CREATE && !shell_make_folder (shell, error))
    return NULL;

  g_autofree char *path = g_strdup_printf ("%s/%s.db", shell->folder, name);
  return store_open (path, mode, interrupt_token (), error);
}

static Store *
open_database (Shell *shell, StoreMode mode, GError **error)
{
  Store *store = open_file (shell, mode, error);

  if (store)
    say_notices (shell, store);
  return store;
}

static gboolean
add_match (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  const Record *record = shell_record (shell);

  if (!require_game (shell, error))
    return FALSE;
  if (!record_is_analysed (record))
    return objection (error, "The match has no analysis yet; `analyse match' makes one.");

  g_autoptr (Review) review = shell_review (shell, error);
  g_autoptr (Store) store = review ? open_database (shell, STORE_CREATE, error) : NULL;
  if (!store)
    return FALSE;

  MatchOrigin origin
      = { .file = shell->source ? shell->source : "",
          .number = 1,
          .engine = shell->analysed_here ? engine_name (analyser_engine (shell->analyser)) : NULL,
          .edited = true };
  StoreOutcome outcome;

  if (!store_add_match (store, review, &origin, false, &outcome, error))
    return FALSE;
  if (outcome == STORE_UNPLAYED)
    return objection (error, "Nothing has been played from this position, so it is not stored.");
  say_notices (shell, store);
  if (outcome != STORE_KEPT)
    shell->match.analysis_unsaved = false;
  console_say (shell, outcome == STORE_KEPT
                          ? "The database has the match already, and is as it was."
                          : "The match is in the database.");
  return TRUE;
}

static gboolean
append_players (GString *out, Store *store, const TextLayout *layout, GError **error)
{
  StoreFilter filter = { .length = ANY_LENGTH };
  g_autoptr (GPtrArray) players = store_players (store, &filter, error);
  g_autoptr (Table) table = players_table_new ();

  for (guint i = 0; players && i < players->len; i++)
    {
      filter.player = players->pdata[i];

      g_autoptr (Profile) profile = store_profile (store, &filter, PERIOD_MONTH, error);
      if (!profile)
        return FALSE;
      players_table_add (table, profile);
    }
  table_append (out, table, 0, layout);
  return players != NULL;
}

static gboolean
append_details (GString *out, Store *store, const char *name, const TextLayout *layout,
                GError **error)
{
  g_autofree char *player = store_find_player (store, name, error);
  StoreFilter filter = { .player = player, .length = ANY_LENGTH };
  g_autoptr (Profile) profile = player ? store_profile (store, &filter, PERIOD_MONTH, error) : NULL;

  if (profile)
    profile_text_append (out, profile, layout);
  return profile != NULL;
}

static gboolean
show_database (Shell *shell, Call *call, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (Store) store = open_database (shell, STORE_EXISTING, error);
  TextLayout layout = { shell->colour, terminal_width (stdout) };

  if (!store
      || !(call_has_more (call) ? append_details (text, store, call_text (call), &layout, error)
                                : append_players (text, store, &layout, error)))
    return FALSE;
  console_write (shell, text);
  return TRUE;
}

static gboolean
test_database (Shell *shell, G_GNUC_UNUSED Call *call, GError **error)
{
  g_autoptr (Store) store = open_database (shell, STORE_CREATE, error);

  if (store)
    console_say (shell, "The database can be used.");
  return store != NULL;
}

/* What GNU Backgammon keeps for database servers is of no use, and no harm. */
static bool
is_setup_key (const char *key)
{
  return g_regex_match_simple (
      "^(dbtype|storegamestats|\\w+-(database|username|password|hostname))$", key, G_REGEX_CASELESS,
      0);
}

static gboolean
set_up (Shell *shell, Call *call, GError **error)
{
  g_auto (GStrv) pair = g_strsplit (call_text (call), "=", 2);

  if (g_strv_length (pair) != 2 || !is_setup_key (pair[0]))
    return call_usage (call, error);
  if (g_ascii_strcasecmp (pair[0], "dbtype") == 0 && !word_abbreviates ("SQLite", pair[1]))
    return error_set (error, TABLA_ERROR_UNSUPPORTED, "tabla's database is always SQLite.");
  if (g_ascii_strcasecmp (pair[0], "SQLite-database") != 0)
    return TRUE;
  if (!*pair[1] || strlen (pair[1]) >= PATH_BYTES)
    return call_usage (call, error);
  g_strlcpy (shell->settings.database, pair[1], PATH_BYTES);
  return TRUE;
}

static const Command ADD[] = {
  { COMMAND ("match", "Add the analysed match, or improve on the stored one", add_match) },
  { 0 },
};

static const Command SHOW[] = {
  { COMMAND ("details", "All about one player", show_database), TAKES ("NAME", "Ann") },
  { COMMAND ("players", "The players and their ratings", show_database) },
  { 0 },
};

#define USE_SQL "the database is an SQLite file, which `sqlite3' can query and change"

const Command RELATIONAL_COMMANDS[] = {
  { BRANCH ("add", "Add to the database", ADD) },
  { REFUSED ("erase", USE_SQL) },
  { REFUSED ("select", USE_SQL) },
  { COMMAND ("setup", "Choose the database: a file, or a name in the settings' folder", set_up),
    TAKES ("SQLite-database=FILE", "SQLite-database=club.db") },
  { BRANCH ("show", "Read the database", SHOW) },
  { COMMAND ("test", "Say whether the database can be used", test_database) },
  { 0 },
};
