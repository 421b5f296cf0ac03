#include <criterion/criterion.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/players.h"
#include "store/query.h"
#include "store/sql.h"
#include "support/matches.h"
#include "support/program.h"

static Store *
open_in (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  Store *store = store_open (path, STORE_CREATE, NULL, &error);

  cr_assert_not_null (store, "%s", error ? error->message : "");
  return store;
}

static Reviewed *
match_between (guint32 seed, const char *left, const char *right)
{
  return reviewed_afresh (match_at_random (seed, 3, left, right, "2024.03.31"), 0, 1);
}

static gboolean
add (Store *store, const Reviewed *match, GError **error)
{
  StoreOutcome outcome;

  return store_add_match (store, match->review,
                          &(MatchOrigin){ .file = "a.mat", .number = 1, .engine = "test" }, false,
                          &outcome, error);
}

static gint64
number_of (Store *store, const char *sql)
{
  gint64 number = 0;

  cr_assert (sql_query_integer (store, sql, NULL, &number, NULL), "%s", sql);
  return number;
}

static void
expect_sound (Store *store, const Reviewed *only)
{
  cr_expect_eq (number_of (store, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
  cr_expect_eq (number_of (store, "SELECT count(*) FROM matches"), 1);
  cr_expect_eq (number_of (store, "SELECT count(*) FROM decisions"), only->review->decisions->len);
  cr_expect_eq (number_of (store, "SELECT count(*) FROM rolls"), only->review->rolls->len);
}

Test (store, gives_back_the_figures_of_the_review)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autoptr (Store) store = open_in (folder, "a.db");
  g_autoptr (Reviewed) match = match_between (1, "Ann'); DROP TABLE sides;--", "Bob");
  StoreFilter filter = { .player = match->record->players[0], .length = ANY_LENGTH };
  const PlayerStatistics *ann = &match->review->match.players[0];

  cr_assert (add (store, match, NULL) && add (store, match, NULL));
  expect_sound (store, match);
  g_autoptr (Profile) profile = store_profile (store, &filter, PERIOD_MONTH, NULL);

  cr_expect_eq (profile->overall.decisions, ann->overall.counted);
  cr_expect_float_eq (profile->overall.pr.mean, ann->overall.pr, 1e-3);
  cr_expect_float_eq (profile->cube.loss, ann->cube.loss.emg, 1e-4);
  cr_expect_float_eq (profile->phases[PHASE_OPENING].loss, ann->phases[PHASE_OPENING].loss.emg,
                      1e-4);
  cr_expect_float_eq (profile->match_results.luck_adjusted.mean, 0.5 + ann->luck_adjusted_result,
                      1e-4);
  cr_expect_float_eq (
      (double) number_of (store, "SELECT 1000 * pr FROM player_totals WHERE player <> 'Bob'"),
      1000 * ann->overall.pr, 2);
}

Test (store, counts_money_by_the_game)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autoptr (Store) store = open_in (folder, "a.db");
  g_autoptr (Reviewed) match = reviewed_afresh (match_at_random (3, 0, "Ann", "Bob", NULL), 0, 1);
  const PlayerStatistics *bob = &match->review->match.players[1];

  cr_assert (add (store, match, NULL));
  g_autoptr (Profile) profile
      = store_profile (store, &(StoreFilter){ .player = "Bob" }, PERIOD_MONTH, NULL);

  cr_expect_eq (profile->money_results.played, 2);
  cr_expect_float_eq (profile->money_results.actual.mean, bob->advantage.mean, 1e-4);
  cr_expect_float_eq (profile->money_results.luck_adjusted.mean, bob->luck_adjusted_advantage.mean,
                      1e-4);
}

Test (store, a_full_disk_loses_only_the_match_that_did_not_fit)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autoptr (Store) store = open_in (folder, "a.db");
  g_autoptr (Reviewed) first = match_between (1, "Ann", "Bob");
  g_autoptr (Reviewed) second = match_between (2, "Ann", "Bob");
  g_autoptr (GError) error = NULL;

  cr_assert (add (store, first, NULL));
  number_of (store, "PRAGMA max_page_count = 1");
  cr_assert_not (add (store, second, &error));
  expect_contains (error->message, "a.db: database or disk is full");
  expect_sound (store, first);
  number_of (store, "PRAGMA max_page_count = 100000");
  cr_expect (add (store, second, NULL));
}

static int
die (void *data G_GNUC_UNUSED)
{
  return raise (SIGKILL);
}

Test (store, a_kill_in_mid_write_is_undone_by_the_next_reader)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *path = g_build_filename (folder, "a.db", NULL);
  g_autofree char *journal = g_strconcat (path, "-journal", NULL);
  g_autoptr (Reviewed) first = match_between (1, "Ann", "Bob");
  g_autoptr (Reviewed) second = match_between (2, "Ann", "Bob");
  pid_t child = fork ();

  if (child == 0)
    {
      Store *doomed = store_open (path, STORE_CREATE, NULL, NULL);

      add (doomed, first, NULL);
      /* With so small a cache, half of the match has reached the file before the commit. */
      sql_script (doomed, "PRAGMA cache_size = 2; PRAGMA cache_spill = 2", NULL);
      sqlite3_commit_hook (doomed->db, die, NULL);
      add (doomed, second, NULL);
      _exit (1);
    }
  cr_assert_eq (waitpid (child, NULL, 0), child);
  cr_assert (g_file_test (journal, G_FILE_TEST_EXISTS));
  g_autoptr (Store) store = store_open (path, STORE_EXISTING, NULL, NULL);

  expect_sound (store, first);
}

Test (store, deleting_a_match_deletes_its_rows)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autoptr (Store) store = open_in (folder, "a.db");
  g_autoptr (Reviewed) match = match_between (1, "Ann", "Bob");

  cr_assert (add (store, match, NULL) && sql_script (store, "DELETE FROM matches", NULL));
  cr_expect_eq (number_of (store, "SELECT count(*) FROM pragma_foreign_key_check"), 0);
  cr_expect_eq (number_of (store, "SELECT count(*) FROM decisions"), 0);
}

Test (store, refuses_what_is_not_its_own_and_leaves_it_untouched)
{
  static const char *const cases[][2] = {
    { "PRAGMA user_version = 3", "newer tabla" },
    { "PRAGMA application_id = 7", "not a tabla database" },
    { "PRAGMA application_id = 0; PRAGMA user_version = 0", "not a tabla database" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Scratch) folder = scratch_new ();
      g_autoptr (Store) store = open_in (folder, "a.db");

      cr_assert (sql_script (store, cases[i][0], NULL));
      g_autoptr (Outcome) refused = program_run_in (
          folder,
          "cp a.db copy; tabla merge --db b.db a.db || tabla merge --db a.db b.db"
          " || tabla stats --db a.db || tabla analyse --db a.db none.mat || cmp a.db copy && ls");

      expect_contains (refused->err, cases[i][1]);
      cr_expect_str_eq (refused->out, "a.db\nb.db\ncopy\n");
    }
}

/* Every row of version 1's tables and views, and of a user's own, in version 1's columns. */
static char *
rows_of (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *attach = g_strdup_printf ("ATTACH '%s/before.db' AS before", folder);
  Store bare = { .path = path };

  cr_assert (sqlite3_open (path, &bare.db) == SQLITE_OK && sql_script (&bare, attach, NULL));
  g_autoptr (GPtrArray) queries = sql_query_texts (
      &bare,
      "SELECT 'SELECT ' || group_concat('quote(' || c.name || ')', ' || ') || ' FROM main.' || "
      "t.name"
      " || ' ORDER BY 1' FROM before.sqlite_schema AS t, pragma_table_info(t.name, 'before') AS c"
      " GROUP BY t.name",
      NULL, NULL);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  cr_assert_eq (queries->len, 8 + 4 + 2);
  for (guint i = 0; i < queries->len; i++)
    cr_assert (sql_query (&bare, queries->pdata[i], NULL, sql_take_text, rows, NULL));
  sqlite3_close (bare.db);
  g_ptr_array_add (rows, NULL);
  return g_strjoinv ("\n", (char **) rows->pdata);
}

static Scratch *
folder_with_version_1 (const char *changes)
{
  Scratch *folder = scratch_new ();
  g_autofree char *path = g_build_filename (folder, "a.db", NULL);
  sqlite3 *db = NULL;

  outcome_free (program_run_in (folder, "cat \"$TOP\"/tests/data/database/version-1.db > a.db"));
  cr_assert (sqlite3_open (path, &db) == SQLITE_OK
             && sqlite3_exec (db, changes, NULL, NULL, NULL) == SQLITE_OK);
  sqlite3_close (db);
  outcome_free (program_run_in (folder, "cp a.db before.db"));
  return folder;
}

Test (store, the_upgrade_keeps_every_table_view_and_row)
{
  g_autoptr (Scratch) folder = folder_with_version_1 (
      "CREATE TABLE notes AS SELECT id, 'mine' AS note FROM matches;"
      "CREATE VIEW mine AS SELECT player, pr FROM player_matches;"
      "INSERT INTO aliases VALUES ('Bob', 'Robert');"
      "UPDATE records SET record = 'no record' WHERE match_id = (SELECT min(id) FROM matches)");
  g_autoptr (Store) store = open_in (folder, "a.db");
  g_autofree char *before = rows_of (folder, "before.db");
  g_autofree char *after = rows_of (folder, "a.db");

  cr_expect_eq (number_of (store, "PRAGMA user_version"), 2);
  expect_contains (before, "'Robert'");
  cr_expect_str_eq (after, before);
}

Test (store, an_upgrade_that_cannot_be_written_leaves_the_file_and_still_answers)
{
  g_autoptr (Scratch) folder = folder_with_version_1 ("");
  g_autoptr (Outcome) run = program_run_in (
      folder, "trap '' XFSZ; ulimit -f $(($(wc -c < a.db) / 512 + 1));"
              " tabla matches --db a.db | tail -1; tabla analyse --db a.db none.mat; echo $?;"
              " cmp a.db before.db");

  cr_expect_str_eq (run->out, "2 matches.\n2\n", "%s%s", run->out, run->err);
}

Test (store, edits_by_hand_are_seen)
{
  g_autoptr (Scratch) folder = folder_with_version_1 ("");
  g_autoptr (Store) store = open_in (folder, "a.db");

  cr_assert (sql_script (store,
                         "UPDATE decisions SET loss = 9 WHERE played = '24/13';"
                         "UPDATE sides SET name = 'BOB' WHERE name = 'Cy'",
                         NULL));
  g_autoptr (Outcome) run
      = program_run_in (folder, "tabla find --db a.db --limit 1 --json | jq -r .played;"
                                " tabla stats --db a.db --player bob --json | jq .matches");

  cr_expect_str_eq (run->out, "24/13\n3\n");
}

Test (store, edits_of_resignations_are_seen_too)
{
  static const char *const STEPS[][2] = {
    { "UPDATE resignation_decisions SET loss = 9", "9\n" },
    { "CREATE TABLE kept AS SELECT * FROM resignation_decisions; DELETE FROM resignation_decisions",
      "" },
    { "INSERT INTO resignation_decisions SELECT * FROM kept", "9\n" },
  };
  g_autoptr (Scratch) folder = scratch_new ();

  outcome_free (program_run_in (folder, "cat \"$TOP\"/tests/data/database/version-2.db > a.db"));
  for (size_t i = 0; i < G_N_ELEMENTS (STEPS); i++)
    {
      g_autoptr (Store) store = open_in (folder, "a.db");

      cr_assert (sql_script (store, STEPS[i][0], NULL));

      g_autoptr (Outcome) run = program_run_in (
          folder, "tabla find --db a.db --kind resign --min-loss 8 --json | jq .loss");

      cr_expect_str_eq (run->out, STEPS[i][1], "%s: %s%s", STEPS[i][0], run->out, run->err);
      cr_expect (*run->out || strstr (run->err, "no decision"), "%s", run->err);
    }
}

Test (store, excel_gets_no_play_that_looks_like_a_date)
{
  g_autoptr (Scratch) folder = folder_with_version_1 (
      "UPDATE decisions SET loss = 9, best = '8/5 6/5' WHERE played = '24/13'");
  g_autoptr (Outcome) run
      = program_run_in (folder, "for style in csv excel; do tabla find --db a.db --limit 1 "
                                "--$style | tail -1 | cut -d, -f11,12; done");

  cr_expect_str_eq (run->out, "24/13,8/5 6/5\n'24/13,8/5 6/5\n");
}

Test (store, joined_handles_never_chain)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autoptr (Store) store = open_in (folder, "a.db");
  g_autoptr (Reviewed) first = match_between (1, "ann1", "Bob");
  g_autoptr (Reviewed) second = match_between (2, "Bob", "ann2");

  cr_assert (add (store, first, NULL) && add (store, second, NULL));
  cr_assert (store_join_handles (store, "ann2", (const char *[]){ "ann1", NULL }, NULL));
  cr_assert (store_join_handles (store, "Änn", (const char *[]){ "ann2", NULL }, NULL));
  g_autofree char *found = store_find_player (store, "ANN1", NULL);

  cr_expect_str_eq (found, "Änn");
  cr_expect_eq (number_of (store, "SELECT matches FROM player_totals WHERE player = 'Änn'"), 2);
  cr_assert (store_part_handles (store, (const char *[]){ "ann1", NULL }, NULL));
  cr_expect_eq (number_of (store, "SELECT count(*) FROM player_totals"), 3);
  cr_expect_not (
      store_join_handles (store, "Änn", (const char *[]){ "ann1", "nobody", NULL }, NULL));
  cr_expect_eq (number_of (store, "SELECT count(*) FROM player_totals"), 3);
}

/* The aliases of a database that had OURS and has merged one with THEIRS. */
static void
expect_merged_aliases (const char *ours, const char *theirs, const char *expected)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autoptr (Store) store = open_in (folder, "a.db");
  g_autoptr (Store) shard = open_in (folder, "b.db");
  g_autofree char *own_rows = g_strconcat ("INSERT INTO aliases VALUES ", ours, NULL);
  g_autofree char *other_rows = g_strconcat ("INSERT INTO aliases VALUES ", theirs, NULL);
  MergeCounts counts;

  cr_assert (sql_script (store, own_rows, NULL) && sql_script (shard, other_rows, NULL));
  cr_assert (store_merge (store, shard->path, &counts, NULL));
  g_autoptr (GPtrArray) merged = sql_query_texts (
      store, "SELECT group_concat(handle || '>' || player) FROM (SELECT * FROM aliases ORDER BY 1)",
      NULL, NULL);

  cr_expect_str_eq (merged->pdata[0], expected);
}

Test (store, a_merge_keeps_the_aliases_of_both_unless_they_clash)
{
  expect_merged_aliases ("('a', 'b')", "('b', 'c')", "a>c,b>c");
  expect_merged_aliases ("('b', 'c')", "('a', 'b')", "a>c,b>c");
  expect_merged_aliases ("('a', 'b')", "('b', 'a')", "a>b");
  expect_merged_aliases ("('a', 'b')", "('a', 'c')", "a>b");
}
