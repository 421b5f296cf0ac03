/* The verbs that use a database, from analyse --db to stats and merge. */
#include <criterion/criterion.h>

#include "support/matches.h"
#include "support/program.h"

#define ANALYSE "tabla analyse --plies 0 "
#define FILLED ANALYSE "--db all.db in > /dev/null && "
#define STATS "tabla stats --db all.db "

/* A folder whose in/ has four matches, and one of them again as SGF with other names. */
static Scratch *
collection_new (void)
{
  Scratch *folder = scratch_new ();

  match_save_random (folder, "in/a.mat", 1, "Ann", "Bob", "2023.12.31");
  match_save_random (folder, "in/b.mat", 2, "Bob", "Ann", "2024.01.15");
  match_save_random (folder, "in/c/c.mat", 3, "Ann", "<b>Cy", "2024.02.01");
  match_save_random (folder, "in/d.mat", 4, "annie", "Bob", NULL);
  g_autoptr (Outcome) run
      = program_run_in (folder, "sed s/Bob/Robert/ in/a.mat | tabla convert - -o in/e.sgf");

  cr_assert_eq (run->status, 0, "%s", run->err);
  return folder;
}

static void
expect_output (const char *folder, const char *command, const char *expected)
{
  g_autoptr (Outcome) run = program_run_in (folder, "%s", command);

  cr_expect_str_eq (run->out, expected, "%s\ngave:\n%s%s", command, run->out, run->err);
}

Test (stats, a_second_run_analyses_only_what_is_new)
{
  g_autoptr (Scratch) folder = collection_new ();

  expect_output (folder, ANALYSE "--db all.db in | tail -1",
                 "4 matches analysed, 1 already in the database.\n");
  match_save_random (folder, "in/new.mat", 5, "Ann", "Bob", NULL);
  expect_output (folder,
                 ANALYSE "--db all.db in --json | jq -r 'select(.database == \"added\").file'",
                 "in/new.mat\n");
  expect_output (folder, ANALYSE "--db all.db in --redo | tail -1",
                 "5 matches analysed, 5 replaced in the database, 1 already in the database.\n");
  expect_output (folder, STATS "--player Ann --json | jq .matches", "4\n");
}

Test (stats, filters_choose_matches_and_handles_can_be_joined)
{
  g_autoptr (Scratch) folder = collection_new ();

  expect_output (folder, FILLED STATS "--csv | cut -d, -f1,2",
                 "player,matches\nAnn,3\nBob,3\n<b>Cy,1\nannie,1\n");
  expect_output (folder,
                 STATS
                 "--player ann --since 2024 --until 2024-01 --json | jq -c '[.periods[].period]'",
                 "[\"2024-01\"]\n");
  expect_output (folder, STATS "--player Ann --opponent Bob --json | jq .matches", "2\n");
  expect_output (
      folder,
      STATS "--player Ann --phase opening --json | jq '.decisions == .phases.opening.decisions'",
      "true\n");
  expect_output (folder, STATS "--player Ann --alias annie | sed -n 2p", "Also plays as annie\n");
  expect_output (folder, STATS "--player Bob --json | jq -c '[.opponents[] | .opponent, .matches]'",
                 "[\"Ann\",3]\n");
  expect_output (folder, STATS "--player Bobb 2>&1",
                 "tabla: all.db has no player named 'Bobb'; did you mean 'Bob'?\n");
  expect_output (folder, STATS "--since 2024-13 2>&1 | grep -c 'not a date'", "1\n");
  expect_output (folder, "tabla stats --db none.db; echo $?; ls none.db", "2\n");
}

Test (stats, the_worst_decisions_are_those_of_the_analysis)
{
  g_autoptr (Scratch) folder = collection_new ();
  g_autoptr (Outcome) analysed = program_run_in (
      folder, ANALYSE
      "--json in/c | jq -r '[.decisions[] | select(.side == 1)] | sort_by(-.loss)[:3][].xgid'");

  cr_assert (g_str_has_prefix (analysed->out, "XGID="));
  expect_output (folder, FILLED STATS "--worst 3 --player '<b>Cy' --ids", analysed->out);
  expect_output (folder,
                 STATS "--worst 1 --json | jq '.options[0].choice == .best and .loss > 0.1'",
                 "true\n");
  expect_output (folder, STATS "--worst 5 --min-loss 50 --ids", "");
  expect_output (
      folder,
      STATS "--worst 3 --player '<b>Cy' --anki cards.txt > /dev/null; grep -c '<b>Cy' cards.txt;"
            " grep -c '&lt;b&gt;Cy' cards.txt; awk -F '\t' '!/^#/ { print NF }' cards.txt",
      "0\n3\n5\n5\n5\n");
}

Test (stats, dice_are_those_of_the_records)
{
  g_autoptr (Scratch) folder = collection_new ();
  g_autoptr (Outcome) counted = program_run_in (
      folder, ANALYSE
      "--json in/c | jq '[.decisions[] | select(.side == 1 and .dice[0] == .dice[1])] | length'");

  expect_output (folder, FILLED STATS "--dice --player '<b>Cy' --json | jq .doubles.observed",
                 counted->out);
  expect_output (folder, STATS "--dice | grep -c 'Entered from bar'", "1\n");
}

Test (stats, shards_merge_into_what_one_run_gives)
{
  g_autoptr (Scratch) folder = collection_new ();

  expect_output (folder,
                 FILLED "for i in 1 2 3 4 5; do " ANALYSE
                        "--shard $i/5 --db $i.db in; done > /dev/null;"
                        " tabla merge --db up.db 1.db 2.db 3.db 4.db 5.db > /dev/null;"
                        " tabla merge --db down.db 5.db 4.db 3.db 2.db 1.db > /dev/null;"
                        " for db in all up down; do tabla stats --db $db.db --json | cksum; done | "
                        "uniq | wc -l | tr -d ' '",
                 "1\n");
  expect_output (folder, "tabla merge --db up.db all.db gone.db up.db; echo $?",
                 "all.db: 0 added, 4 already there\nup.db: 0 added, 4 already there\n2\n");
}

Test (stats, two_runs_may_write_to_one_file)
{
  g_autoptr (Scratch) folder = collection_new ();

  expect_output (folder,
                 "for i in 1 2 3; do " ANALYSE
                 "--db all.db in --json 2> /dev/null > $i.json || echo failed & done;"
                 " wait; cat ?.json | jq -r .database | grep -c added",
                 "4\n");
}

Test (stats, a_run_that_finds_the_disk_full_says_so_and_resumes)
{
  g_autoptr (Scratch) folder = collection_new ();

  expect_output (folder,
                 ANALYSE "--db all.db in/a.mat > /dev/null; (trap '' XFSZ; ulimit -f $(($(wc -c < "
                         "all.db) / 512 + 1));" ANALYSE
                         "--db all.db in 2>&1 | grep -c 'tabla: all.db: ')",
                 "1\n");
  expect_output (folder, ANALYSE "--db all.db in | tail -1",
                 "3 matches analysed, 2 already in the database.\n");
}

Test (stats, the_player_comes_first_with_the_analyses_behind_his_figures)
{
  g_autoptr (Scratch) folder = collection_new ();

  expect_output (folder,
                 FILLED STATS "| sed -n '1s/:.*//p; 2s/ by .*//p'; tabla analyse --plies 1 --db "
                              "all.db \"$TOP\"/tests/data/database/long.mat > /dev/null;" STATS
                              "| grep -oE 'pool several|[01]-ply'",
                 "Ann\nAnalysis: 0-ply\npool several\n0-ply\n1-ply\n");
}
