/* find and quiz. */
#include <criterion/criterion.h>

#include "analysis/season/schedule.h"
#include "formats/write.h"
#include "support/matches.h"
#include "support/program.h"

#define FIND "tabla find --db a.db "
#define QUIZ "tabla quiz --db a.db --threads 1 "

/* Its a.db has two matches to 5 points of random plays, and so many errors. */
static Scratch *
season_new (void)
{
  Scratch *folder = scratch_new ();

  for (guint32 seed = 1; seed <= 2; seed++)
    {
      g_autoptr (Record) record = match_at_random (seed, 5, seed == 1 ? "Ann" : "Cy", "Bob",
                                                   seed == 1 ? "2024.02.01" : "2024.01.01");
      g_autofree char *path = g_strdup_printf ("%s/%u.mat", folder, seed);

      cr_assert (
          records_save ((const Record *const *) &record, 1, &FORMAT_MAT, path, NULL, NULL, NULL));
    }
  g_autoptr (Outcome) run
      = program_run_in (folder, "tabla analyse --plies 0 --brief --db a.db ?.mat && " FIND
                                "--limit 9999 --json > all");

  cr_assert_eq (run->status, 0, "%s", run->err);
  return folder;
}

static void
expect_printed (const char *folder, const char *command, const char *expected)
{
  g_autoptr (Outcome) run = program_run_in (folder, "%s", command);

  cr_expect_str_eq (run->out, expected, "%s\ngave:\n%s%s", command, run->out, run->err);
}

/* The XGID's fields as the one who decides sees them; his checkers are by his own points. */
static const char READ_XGID[]
    = "def field($n): .xgid[5:] | split(\":\")[$n];"
      " def on($side): field(0) | explode | if $side == 1 then map(if . > 64 and . < 91 then . - 64"
      "  else 0 end) else reverse | map(if . > 96 then . - 96 else 0 end) end;"
      " def me: on(.side); def opp: on(1 - .side);"
      " def pips: to_entries | map(.key * .value) | add;"
      " def away($side): 5 - (field(6 - $side) | tonumber);"
      " def owner: (field(2) | tonumber) * (2 * .side - 1);";

Test (find, each_filter_keeps_what_the_ids_say)
{
  static const char *const cases[][2] = {
    { "--away 5-5", "away(0) == 5 and away(1) == 5" },
    { "--away '1..4-*'", "away(.side) <= 4" },
    { "--away '*-5a'", "away(1 - .side) == 5" },
    { "--cube 2 --owner me", "field(1) == \"1\" and owner == 1" },
    { "--owner opponent", "owner == -1" },
    { "--owner centre --kind cube", "owner == 0 and .kind != \"play\"" },
    { "--dice 36", ".dice == [6, 3]" },
    { "--move 2..3 --player bob", ".move >= 2 and .move <= 3 and .player == \"Bob\"" },
    { "--pips ..150", "(me | pips) <= 150" },
    { "--lead -20..-5", "(opp | pips) - (me | pips) | . >= -20 and . <= -5" },
    { "--pattern 'me:6>=3 opp:bar>0'", "me[6] >= 3 and opp[25] > 0" },
    { "--pattern 'opp:24!=2, me:1..6<7'", "opp[24] != 2 and (me[1:7] | add) < 7" },
    { "--pattern me:off=0 --min-loss 0.2", "(me | add) == 15 and .loss >= 0.2" },
    { "--last 1", ".file == \"1.mat\"" },
    { "--last 1 --opponent Cy", ".opponent == \"Cy\"" },
  };
  g_autoptr (Scratch) folder = season_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *command = g_strdup_printf (
          FIND "--limit 9999 --json %s | jq -s --slurpfile all all '%s length > 0"
               " and length < ($all | length) and . == ($all | map(select(%s)))'",
          cases[i][0], READ_XGID, cases[i][1]);

      expect_printed (folder, command, "true\n");
    }
}

Test (find, a_short_list_is_the_start_of_the_long_one_and_stats_agrees)
{
  g_autoptr (Scratch) folder = season_new ();

  expect_printed (folder,
                  "head -n 7 all > top; " FIND "--limit 7 --json | cmp - top &&"
                  " tabla stats --db a.db --worst 7 --json | cmp - top &&"
                  " jq -s 'map(-.loss) | . == sort' all",
                  "true\n");
  expect_printed (folder,
                  "tabla stats --db a.db --player Bob --dice 63 --json | jq --slurpfile all all"
                  " '.errors == ($all | map(select(.player == \"Bob\" and .dice == [6, 3] and"
                  " .skill != \"ok\")) | length)'",
                  "true\n");
  expect_printed (
      folder,
      "tabla stats --db a.db --json | jq -s 'all(.cube.errors == ([.cube_errors[].count]"
      " | add) and .decisions == ([.scores[].decisions] | add) and"
      " .match_results.actual_margin == null)'",
      "true\n");
  expect_printed (folder, FIND "--limit 2 | grep -c ' Pips: '; " FIND "2>&1 | grep -c 'are 20 of'",
                  "2\n1\n");
}

Test (find, a_position_is_nearest_to_itself_and_its_query_has_the_play)
{
  g_autoptr (Scratch) folder = season_new ();

  expect_printed (folder,
                  "for n in 3 40 90; do id=$(sed -n ${n}p all | jq -r .xgid); " FIND
                  "--like $id --limit 1 --queries | grep -cF -- $id; done",
                  "1\n1\n1\n");
  expect_printed (folder,
                  FIND "--kind play --limit 1 --queries | tabla hint - --plies 0 --json |"
                       " jq --slurpfile all all '[.plays[] | select(.played).play] =="
                       " [first($all[] | select(.kind == \"play\")).played]'",
                  "true\n");
}

Test (find, a_bad_filter_is_named)
{
  static const char *const cases[][2] = {
    { "--away 2", "--away: '2' is not the points" },
    { "--away 0-4", "--away: " },
    { "--cube 3", "not a power of two" },
    { "--move 3..1", "runs backwards" },
    { "--pips many", "--pips: 'many' is not a number or a range" },
    { "--pattern 'me:5>=2 me:26=1'", "'me:26=1' is not a term" },
    { "--pattern ''", "is not a term" },
    { "--since 05/03/2024", "ambiguous" },
    { "--like nonsense", "--like: " },
    { "--queries --json", "choose one" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Outcome) run = program_run (FIND "%s", cases[i][0]);

      cr_expect_eq (run->status, 2);
      expect_contains (run->err, cases[i][1]);
    }
}

#define ASK                                                                                        \
  "nth () { jq -rs \"map(select(.kind == \\\"play\\\"))[$1].$2\" all; };"                          \
  " ask () { " QUIZ "--kind play --limit 1 --json | jq -c --arg first $(nth 0 xgid)"               \
  " '[.xgid == $first, .right, .due_in_days]'; }; "

Test (quiz, a_miss_comes_back_at_once_and_results_outlive_redo_and_merge)
{
  g_autoptr (Scratch) folder = season_new ();

  expect_printed (folder,
                  ASK "nth 0 played | ask; echo '?' | ask; echo skip | ask;"
                      " { echo nonsense; echo 1/24; nth 0 best; } | ask;"
                      " tabla analyse --db a.db --redo --plies 0 > /dev/null; mv a.db b.db;"
                      " tabla merge --db a.db b.db b.db > /dev/null; nth 1 best | ask",
                  "[true,false,0]\n[true,false,0]\n[true,true,1]\n[false,true,1]\n");
}

Test (quiz, any_legal_answer_is_told_what_it_lost)
{
  g_autoptr (Scratch) folder = season_new ();

  expect_printed (
      folder,
      ASK
      "tabla hint $(nth 0 xgid) --plies 0 --top 999 --json > hint; cp a.db b.db;"
      " for rank in 1 4 -1; do cp b.db a.db; jq -r \".plays | .[$rank % length].play\" hint | " QUIZ
      "--kind play --limit 1 --json | jq --slurpfile hint hint \".answer_loss - "
      "(\\$hint[0].plays | .[0].equity - .[$rank % length].equity) | fabs < 0.0001\"; done",
      "true\ntrue\ntrue\n");
  expect_printed (folder,
                  FIND
                  "--kind take --limit 1 --json > take; { jq -r .played take; jq -r .best take;"
                  " } | " QUIZ "--kind take --limit 1 | grep -oE '^(Wrong|Right|Once|0 of 1)'",
                  "Wrong\nOnce\nRight\n0 of 1\n");
}

Test (quiz, intervals_grow_only_with_answers_that_were_due)
{
  Schedule schedule = { 0 };
  int days = 0;

  for (int i = 0; i < 8; i++)
    {
      gint64 now = schedule.due + 1;

      schedule_answer (&schedule, now, true);
      schedule_answer (&schedule, now + G_TIME_SPAN_HOUR, true);
      cr_expect (schedule.streak == i + 1 && schedule_days (&schedule) > days);
      days = schedule_days (&schedule);
    }
  schedule_answer (&schedule, 1, false);
  cr_expect (schedule.due == 0 && schedule_days (&schedule) == 0);
}
