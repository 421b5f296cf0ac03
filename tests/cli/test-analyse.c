#include <criterion/criterion.h>

#include "support/matches.h"
#include "support/program.h"

#define ANALYSE "tabla analyse --plies 0 "
#define WRITE_MATCH(last_row)                                                                      \
  "printf ' 3 point match\\n\\n Game 1\\n Ann : 0    Bob : 0\\n"                                   \
  "  1) 31: 24/20                   42: 8/4 6/4\\n  2) " last_row "\\n' > m.mat; "
#define BLUNDERS WRITE_MATCH (" Doubles => 2                Drops\\n      Wins 1 point")

Test (analyse, the_report_has_the_players_and_then_the_worst_errors)
{
  g_autoptr (Outcome) run = program_run (BLUNDERS ANALYSE "m.mat");
  const char *parts[] = { "Ann 1 - 0 Bob",
                          "m.mat: the record is valid",
                          "\nPR ",
                          "gnubg error rate",
                          "Rating",
                          "Wrong pass",
                          "Luck",
                          "1. Bob, game 1, move 2: take or pass",
                          "Played pass; best is take",
                          "X: Bob",
                          "XGID=",
                          "Played 24/20; best is 8/5 6/5" };
  const char *rest = run->out;

  cr_expect_eq (run->status, 0);
  for (size_t i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      rest = strstr (rest, parts[i]);
      cr_assert_not_null (rest, "'%s' is missing or out of order in:\n%s", parts[i], run->out);
    }
}

Test (analyse, player_and_min_loss_narrow_the_list)
{
  g_autoptr (Outcome) text = program_run (BLUNDERS ANALYSE "m.mat --player ann --min-loss 0.1");
  g_autoptr (Outcome) json = program_run (
      BLUNDERS ANALYSE "m.mat --json --player Bob --min-loss 0.5 | jq -c '[.decisions[].played]'");
  g_autoptr (Outcome) stranger = program_run (BLUNDERS ANALYSE "m.mat --player Cy");

  expect_contains (text->out, "2 errors by Ann of 0.100 or more");
  cr_expect_null (strstr (text->out, "take or pass"));
  cr_expect_str_eq (json->out, "[\"pass\"]\n");
  cr_expect_eq (stranger->status, 2);
  expect_contains (stranger->err, "they are 'Ann' and 'Bob'");
}

Test (analyse, a_player_is_named_as_in_a_database)
{
  g_autoptr (Outcome) run = program_run (BLUNDERS ANALYSE "m.mat --player \uff21\uff4e\uff4e");

  cr_expect_eq (run->status, 0, "%s", run->err);
  expect_contains (run->out, "errors by Ann");
}

Test (analyse, json_has_the_promised_keys_and_its_totals_add_up)
{
  g_autoptr (Outcome) run = program_run (
      BLUNDERS ANALYSE
      "- --json < m.mat | jq -c '"
      "([\"file\",\"status\",\"format\",\"players\",\"length\",\"score\",\"games\",\"findings\","
      "\"engine\",\"plies\"] - keys)"
      "+ "
      "([\"player\",\"pr\",\"error_rate_memg\",\"snowie_error_rate\",\"equity_lost\",\"decisions\","
      "\"luck\",\"rating\"] - (.statistics[0] | keys))"
      "+ "
      "[[\"game\",\"move\",\"player\",\"side\",\"kind\",\"gnubg_id\",\"xgid\",\"dice\",\"played\","
      "\"best\",\"equity\",\"loss\",\"skill\",\"luck\",\"counted\"] - (.decisions[] | keys) | .[]],"
      "(.statistics[0].pr - ([.decisions[] | select(.side == 0 and .counted).loss] | 500 * add / "
      "length)"
      " | fabs < 0.001)'");

  cr_expect_str_eq (run->out, "[]\ntrue\n", "%s%s", run->out, run->err);
}

Test (analyse, an_invalid_record_is_analysed_as_far_as_it_goes)
{
  g_autoptr (Outcome) run
      = program_run (WRITE_MATCH ("65: 24/14                   61: 13/7 8/7") ANALYSE "m.mat");

  cr_expect_eq (run->status, 1);
  expect_contains (run->out, "m.mat:6: error: game 1, move 2, Ann");
  expect_contains (run->out,
                   "Left out of the analysis: 1 action\n  game 1, move 2, Ann: against the rules");
}

Test (analyse, a_saved_analysis_gives_the_same_ratings_without_searching)
{
  g_autoptr (Scratch) folder = scratch_new ();

  match_save_random (folder, "m.mat", 1, "Ann", "Bob", NULL);
  g_autoptr (Outcome) run = program_run_in (
      folder,
      "pr() { jq -c '[.statistics[] | .decisions, (.pr, .luck | . * 10 | round)]'; };" ANALYSE
      "m.mat -o m.sgf --json | pr > fresh; tabla analyse --stored --json m.sgf | pr | cmp - fresh"
      " && test -s fresh");
  g_autoptr (Outcome) none = program_run_in (folder, "tabla analyse --stored m.mat");
  g_autoptr (Outcome) onto_input = program_run_in (folder, ANALYSE "m.sgf -o ./m.sgf");

  cr_expect_eq (run->status, 0, "%s%s", run->out, run->err);
  cr_expect_eq (none->status, 2);
  expect_contains (none->err, "m.mat: holds no analysis");
  cr_expect_eq (onto_input->status, 2);
  cr_expect_str_empty (onto_input->out);
}

Test (analyse, a_batch_is_the_same_on_any_threads_and_outlives_a_bad_file)
{
  g_autoptr (Scratch) folder = scratch_new ();

  for (guint32 seed = 1; seed <= 5; seed++)
    {
      g_autofree char *name = g_strdup_printf ("in/%u.mat", seed);

      match_save_random (folder, name, seed, "Ann", "Bob", NULL);
    }
  g_autoptr (Outcome) one = program_run_in (folder, "echo hello > in/notes.txt;" ANALYSE
                                                    "--json --threads 1 --cache 0 gone.mat in");
  g_autoptr (Outcome) four = program_run_in (folder, ANALYSE "--json --threads 4 gone.mat in");
  g_autoptr (Outcome) text = program_run_in (folder, ANALYSE "gone.mat in");
  g_autoptr (json_t) last = outcome_json (one, 5);

  cr_expect_str_eq (json_string_value (json_object_get (last, "file")), "in/5.mat");
  cr_expect (g_str_equal (one->out, four->out));
  cr_expect_eq (text->status, 2);
  expect_contains (text->err, "gone.mat");
  expect_contains (
      text->out, "in/5.mat\n5 matches analysed, 1 could not be analysed, 1 other file skipped.\n");
}

Test (analyse, names_stay_text_in_a_spreadsheet_and_a_terminal)
{
  g_autoptr (Scratch) folder = scratch_new ();

  match_save_random (folder, "-1.mat", 1, "=SUM(1,\"2\")", "@Bob", NULL);
  g_autoptr (Outcome) csv = program_run_in (folder, ANALYSE "--csv -- -1.mat");
  g_autoptr (Outcome) text
      = program_run (BLUNDERS "sed \"s/Ann/A$(printf '\\033')[2Jnn/\" m.mat |" ANALYSE "-");

  expect_contains (csv->out, "\n'-1.mat,1,,,1,valid,0,\"'=SUM(1,\"\"2\"\")\",'@Bob,");
  expect_contains (text->out, "[2Jnn, game 1");
  cr_expect_null (strchr (text->out, '\033'));
}

Test (analyse, a_closed_pipe_is_no_news_and_does_not_cost_the_saved_file)
{
  g_autoptr (Outcome) run
      = program_run (BLUNDERS "mkfifo pipe; : < pipe & exec 3> pipe; wait;" ANALYSE
                              "m.mat m.mat --json >&3;" ANALYSE "m.mat -o m.sgf >&3; ls m.sgf");

  cr_expect_str_eq (run->out, "m.sgf\n");
  cr_expect_str_empty (run->err);
}

Test (analyse, options_that_contradict_each_other_are_refused)
{
  static const char *const cases[][2] = {
    { "--csv --json", "choose one" },   { "--stored", "searches nothing" },
    { "--redo", "needs --db" },         { "-o out.mat", "ends in .sgf" },
    { "-o out.sgf m.mat", "one file" }, { "--min-loss lots", "--min-loss" },
    { "--shard 3/2", "--shard" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Outcome) run = program_run (BLUNDERS ANALYSE "m.mat %s", cases[i][0]);

      cr_expect_eq (run->status, 2, "%s", cases[i][0]);
      expect_contains (run->err, cases[i][1]);
    }
}

Test (analyse, a_resignation_stands_apart_from_the_errors)
{
  g_autoptr (Outcome) run = program_run (
      WRITE_MATCH ("61: 13/7 8/7\\n      Wins 2 points") ANALYSE
      "m.mat --json | jq -c '.statistics[1].equity_lost < 0.1,"
      "(.decisions[-1] | [.kind, .player, .best, .points, .counted, .loss > 1])';" ANALYSE "m.mat");

  expect_contains (run->out, "true\n[\"resign\",\"Bob\",\"play-on\",2,false,true]\n");
  expect_contains (run->out, "1 resignation, kept out of the PR");
  expect_contains (run->out, "Rating, on gnubg's scale");
}

Test (analyse, every_marked_error_has_reasons)
{
  g_autoptr (Outcome) run = program_run (
      BLUNDERS ANALYSE "m.mat --json | jq -c '[.decisions[] | select(.skill != \"ok\")"
                       "| .reasons | length > 0]'");

  cr_expect_str_eq (run->out, "[true,true,true]\n");
}

Test (analyse, comments_reach_the_text_and_the_json)
{
  g_autoptr (Outcome) run = program_run (
      "printf '(;FF[4]GM[6]PW[Ann]PB[Bob];W[31hefe]C[Book\\033 move\\nAlways])' > c.sgf;" ANALYSE
      "c.sgf;" ANALYSE "c.sgf --json | jq -c '[.comments[0].move, .decisions[0].comment[:4]]'");

  expect_contains (run->out, "Game 1, move 1, Ann:\n  Book");
  expect_contains (run->out, " move\n  Always\n");
  expect_contains (run->out, "[1,\"Book\"]\n");
  cr_expect_null (strchr (run->out, '\033'));
}

Test (analyse, compare_finds_where_a_stored_analysis_differs)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autoptr (Outcome) same = program_run_in (
      folder, BLUNDERS ANALYSE "m.mat -o m.sgf >/dev/null;" ANALYSE
                               "m.sgf --compare --json | jq -c '.comparison.disagreements'");
  /* The stored figures of a 3-point match, set beside ours for a 2-point match. */
  g_autoptr (Outcome) other = program_run_in (
      folder, "sed -i 's/length:3/length:2/' m.sgf;" ANALYSE "m.sgf --compare;" ANALYSE
              "m.sgf --compare --json | jq '.comparison.disagreements[0] | .size > 0.02"
              " and .ours.loss != .stored.loss'");
  g_autoptr (Outcome) none = program_run_in (folder, ANALYSE "m.mat --compare");

  cr_expect_str_eq (same->out, "[]\n");
  expect_contains (other->out, "The file  lost ");
  expect_contains (other->out, "\ntrue\n");
  expect_contains (none->err, "holds no analysis");
}

#define ROLLOUT "--rollout --trials 4 --truncate 2 "

Test (analyse, rollouts_are_marked_and_are_the_same_on_any_threads)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autoptr (Outcome) json = program_run_in (folder, BLUNDERS ANALYSE ROLLOUT
                                             "m.mat --json --threads 1 >one;" ANALYSE ROLLOUT
                                             "m.mat --json --threads 3 | cmp - one &&"
                                             "jq -c '[.decisions[] | select(.loss > 0.1) | "
                                             "[.trials, .loss_standard_error > 0]] | unique' one");
  g_autoptr (Outcome) text = program_run_in (folder, ANALYSE ROLLOUT "m.mat");

  cr_expect_str_eq (json->out, "[[4,true]]\n");
  expect_contains (text->out, "decisions rolled out");
  expect_contains (text->out, " by rollout");
  expect_contains (text->out, "SE  Trials");
}

Test (analyse, a_match_that_got_no_rollouts_does_not_replace_a_deeper_analysis)
{
  g_autoptr (Outcome) run
      = program_run (BLUNDERS "tabla analyse --plies 1 m.mat --db m.db >/dev/null;" ANALYSE ROLLOUT
                              "m.mat --db m.db --player Cat --json | jq .database;" ANALYSE ROLLOUT
                              "m.mat --db m.db --player Ann --json | jq .replaced");

  cr_expect_str_eq (run->out, "\"known\"\ntrue\n");
}

Test (analyse, rollouts_for_one_player_do_not_keep_out_those_for_both)
{
  g_autoptr (Outcome) run = program_run (
      BLUNDERS "for who in '--player Ann' '--player Ann' '' '--player Ann'; do " ANALYSE
               "--rollout --trials 648 --truncate 1 m.mat --db m.db $who --json"
               " | jq '.replaced // false'; done");

  cr_expect_str_eq (run->out, "false\nfalse\ntrue\nfalse\n");
}

Test (analyse, a_reader_is_told_of_the_analysis_in_the_file)
{
  g_autoptr (Outcome) run = program_run (
      BLUNDERS ANALYSE "m.mat -o m.sgf; tabla analyse m.sgf --json; tabla analyse m.sgf");

  cr_expect_str_eq (
      run->err,
      "tabla: m.sgf has an analysis: --stored uses it, and --compare sets it beside ours\n");
}

/* The search takes milliseconds, so after a second of work the rollouts are under way. */
Test (analyse, ctrl_c_among_the_rollouts_keeps_the_analysis)
{
  if (!g_file_test ("/proc/self/stat", G_FILE_TEST_EXISTS))
    skip_test_aloud ("there is no /proc to tell how long the program has worked");
  g_autoptr (Outcome) run = program_run (
      BLUNDERS "env --default-signal=INT " ANALYSE
               "m.mat --rollout --trials 100000000 --threads 1 --brief -o m.sgf --db m.db & "
               "while awk '{ exit $3 == \"Z\" || $14 >= 100 }' /proc/$!/stat; do sleep 0.05; done;"
               "kill -INT $!; wait $!; echo $?;"
               "tabla analyse --stored --json m.sgf | jq '.decisions | length';"
               "tabla stats --db m.db --player Ann --json | jq .matches");

  expect_contains (run->out, "m.mat\n130\n5\n1\n");
  expect_contains (run->err, "rollouts; the rest keep their search");
}

Test (analyse, a_folder_is_saved_as_a_folder)
{
  g_autoptr (Outcome) run = program_run (
      BLUNDERS
      "mkdir -p in/sub; cp m.mat in; cp m.mat in/sub; echo words > in/notes.txt;" ANALYSE
      "in -o out >/dev/null; find out -type f | sort; tabla analyse --stored out | tail -1");

  cr_expect_str_eq (run->out, "out/m.sgf\nout/sub/m.sgf\n2 matches analysed.\n");
}

Test (analyse, redo_needs_no_files_and_says_what_it_replaced)
{
  g_autoptr (Outcome) run
      = program_run (BLUNDERS ANALYSE
                     "m.mat --db m.db >/dev/null; rm m.mat;"
                     "tabla analyse --db m.db --redo --plies 1 --json | jq -c '[.file, .replaced]';"
                     "tabla analyse --db missing.db --redo; echo $?; ls");

  cr_expect_str_eq (run->out, "[\"m.mat\",true]\n2\nm.db\n");
  expect_contains (run->err, "1 replaced in the database");
}
