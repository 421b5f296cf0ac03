/* What every verb does to keep a user from a loss or a false belief. */
#include <criterion/criterion.h>

#include "support/matches.h"
#include "support/program.h"

#define START "4HPwATDgc/ABMA"
#define ANALYSE "tabla analyse --plies 0 --brief "
#define SHELL(command) "printf 'import auto a.mat\\n" command "\\n' | tabla -t -q -r --strict"

static Scratch *
folder_of_records (void)
{
  Scratch *folder = scratch_new ();

  match_save_random (folder, "a.mat", 1, "Ann", "Bob", NULL);
  match_save_random (folder, "b.mat", 2, "Ann", "Cy", NULL);
  g_autoptr (Outcome) made = program_run_in (
      folder,
      ANALYSE "a.mat -o a.sgf --db a.db && cp a.db b.db && gzip -k b.mat &&"
              "tar cf all.tar a.mat b.mat && tabla convert - -o list.id <<EOF\n" START "\nEOF");

  cr_assert_eq (made->status, 0, "%s", made->err);
  return folder;
}

Test (guards, no_output_replaces_a_record_or_a_database_of_another_kind)
{
  static const char *const WRITERS[] = {
    ANALYSE "a.mat --html FILE",
    "tabla stats --db a.db --html FILE",
    "tabla stats --db a.db --worst 1 --anki FILE",
    "tabla convert list.id --to pos -o FILE",
    SHELL ("export match html FILE"),
    SHELL ("export match text FILE"),
    SHELL ("export position svg FILE"),
    SHELL ("save settings FILE"),
  };
  static const char *const FILES[] = { "b.mat", "a.sgf", "b.mat.gz", "all.tar", "list.id", "b.db" };
  g_autoptr (Scratch) folder = folder_of_records ();

  for (size_t i = 0; i < G_N_ELEMENTS (WRITERS); i++)
    for (size_t j = 0; j < G_N_ELEMENTS (FILES); j++)
      {
        g_autoptr (GString) command = g_string_new (WRITERS[i]);

        g_string_replace (command, "FILE", FILES[j], 1);
        g_autoptr (Outcome) run
            = program_run_in (folder, "cp %s before; %s >&2; echo $?; cmp before %s", FILES[j],
                              command->str, FILES[j]);

        cr_expect_str_eq (run->out, "2\n", "%s: %s", command->str, run->out);
        expect_contains (run->err, "would replace");
      }
}

Test (guards, an_output_replaces_its_own_kind_and_any_other_file)
{
  static const char *const WRITERS[] = {
    ANALYSE "a.mat --html out",
    "tabla stats --db a.db --worst 1 --html out",
    "tabla stats --db a.db --worst 1 --anki out",
    "tabla convert a.mat --to sgf -o out",
    SHELL ("export match mat out"),
    SHELL ("export game gam out"),
    SHELL ("export match text out"),
    SHELL ("export position text out"),
    SHELL ("export position svg out"),
    SHELL ("save settings out"),
  };
  g_autoptr (Scratch) folder = folder_of_records ();

  for (size_t i = 0; i < G_N_ELEMENTS (WRITERS); i++)
    {
      g_autoptr (Outcome) run
          = program_run_in (folder, "echo my notes >out; %s && %s", WRITERS[i], WRITERS[i]);

      cr_expect_eq (run->status, 0, "%s: %s", WRITERS[i], run->err);
    }
}

Test (guards, a_record_replaces_another_format_only_under_its_own_ending)
{
  g_autoptr (Scratch) folder = folder_of_records ();
  g_autoptr (Outcome) refused = program_run_in (folder, SHELL ("save match b.mat"));
  g_autoptr (Outcome) allowed
      = program_run_in (folder, "cp b.mat b.sgf; tabla convert a.mat -o b.sgf");

  expect_contains (refused->err, "would replace the record of a match");
  cr_expect_eq (allowed->status, 0);
}

Test (guards, an_option_without_effect_draws_one_warning)
{
  static const char *const CASES[][2] = {
    { "hint " START " 31 --plies 1 --plies 0", "--plies 1 has no effect, since --plies 0 follows" },
    { "hint " START " 31 --level deep --plies 0", "--level has no effect with --plies" },
    { "show " START " --jacoby --no-jacoby", "--jacoby has no effect when --no-jacoby follows" },
    { "show " START " --met any.xml", "--met has no effect on 'show', which judges nothing" },
    { "show " START " --match 7 --cube 2",
      "--cube has no effect on who holds the cube, which stays in the middle; add --owner" },
    { "show " START " --json --colour always", "--colour has no effect with --json" },
    { "analyse --plies 0 a.mat --csv --worst 2", "--worst has no effect with --csv" },
    { "analyse --plies 0 a.mat --trials 9", "--trials has no effect without --rollout" },
    { "analyse --plies 0 a.mat --exercise", "--exercise has no effect without --html" },
    { "analyse --plies 0 . --player Ann",
      "--player has no effect on a folder without --worst or --min-loss" },
  };
  g_autoptr (Scratch) folder = scratch_new ();

  match_save_random (folder, "a.mat", 1, "Ann", "Bob", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (Outcome) run = program_run_in (folder, "tabla %s", CASES[i][0]);
      g_autofree char *warning = g_strdup_printf ("tabla: warning: %s\n", CASES[i][1]);

      cr_expect_eq (run->status, 0, "%s", CASES[i][0]);
      cr_expect_str_eq (run->err, warning);
    }
}

Test (guards, a_folder_without_records_draws_a_warning)
{
  static const char *const VERBS[] = { "check", "analyse", "convert --to sgf -o out/" };

  for (size_t i = 0; i < G_N_ELEMENTS (VERBS); i++)
    {
      g_autoptr (Outcome) run
          = program_run ("mkdir in; echo words > in/notes.txt; tabla %s in", VERBS[i]);

      cr_expect_eq (run->status, 0, "%s", VERBS[i]);
      cr_expect_str_eq (run->err, "tabla: warning: there is no record in in\n");
    }
}

Test (guards, a_record_on_standard_output_has_no_report_in_it)
{
  g_autoptr (Scratch) folder = scratch_new ();

  match_save_random (folder, "a.mat", 1, "Ann", "Bob", NULL);
  g_autoptr (Outcome) run
      = program_run_in (folder, "tabla convert a.mat --to sgf -o - > plain &&"
                                "tabla convert a.mat --to sgf -o /dev/stdout | cmp - plain");

  cr_expect_eq (run->status, 0, "%s%s", run->out, run->err);
}

Test (guards, numbers_are_decimal)
{
  g_autoptr (Outcome) zeros
      = program_run ("tabla hint " START " 31 --plies 00 --top 010 --json | jq '.plays | length';"
                     "tabla hint " START " 31 --plies 0 -n 08 --json | jq '.plays | length'");
  g_autoptr (Outcome) hex
      = program_run ("tabla rollout " START " --trials 0x10 --truncate 1 --json");
  g_autoptr (Outcome) huge = program_run ("tabla rollout " START " --trials=9999999999");

  cr_expect_str_eq (zeros->out, "10\n8\n");
  expect_contains (hex->out, "\"trials\":16");
  expect_contains (huge->err, "out of range");
}

#define DEADLOCK "XGID=aBBBBBB------------bbbbbbA:0:0:1:00:0:0:0:0:10"

Test (guards, a_board_on_which_nobody_can_move_is_refused)
{
  static const char *const COMMANDS[] = {
    "tabla rollout " DEADLOCK,
    "tabla hint --level deep " DEADLOCK,
    "printf 'set xgid " DEADLOCK "\\nset player both gnubg\\nplay\\n' | tabla -t -q -r --strict",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (COMMANDS); i++)
    {
      g_autoptr (Outcome) run = program_run ("%s", COMMANDS[i]);

      cr_expect_eq (run->status, 2, "%s", COMMANDS[i]);
      expect_contains (run->err, "either side can ever move");
    }
}

Test (guards, an_option_that_is_taken_for_a_value_draws_a_warning)
{
  g_autoptr (Scratch) folder = scratch_new ();

  match_save_random (folder, "a.mat", 1, "Ann", "Bob", NULL);

  g_autoptr (Outcome) run = program_run_in (
      folder, "tabla analyse --plies 0 a.mat --html --brief && test -s ./--brief");

  cr_expect_eq (run->status, 0);
  cr_expect (strstr (run->err, "--brief has no effect, since it is taken as the OUT of --html"),
             "%s", run->err);
}
