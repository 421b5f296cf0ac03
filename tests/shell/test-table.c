/* The command table as a whole. */
#include <criterion/criterion.h>

#include "shell/dialogue.h"
#include "shell/walk.h"

Test (shell_table, every_command_is_found_by_its_name)
{
  g_autoptr (GArray) rows = walk_table (true);

  for (guint i = 0; i < rows->len; i++)
    cr_expect_eq (command_find (walk_row (rows, i)->path, NULL, NULL), walk_row (rows, i)->command,
                  "%s", walk_row (rows, i)->path);
}

Test (shell_table, abbreviations_mean_what_they_do_in_gnubg)
{
  static const char *const CASES[][2] = {
    { "r", "r" },
    { "h", "help" },
    { "hi", "hint" },
    { "mov", "move" },
    { "c", "calibrate" },
    { "ne g", "new game" },
    { "sh b", "show beavers" },
    { "SET Eval CHEQUER eval pl", "set evaluation chequerplay evaluation plies" },
    { "set analysis cube", "set analysis cube" },
    { "set player 1 cube eval", "set player PLAYER cubedecision evaluation" },
    { "set export move n", "set export moves number" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (GString) path = g_string_new (NULL);

      command_find (CASES[i][0], path, NULL);
      cr_expect_str_eq (path->str, CASES[i][1]);
    }
}

/* These would end the run or open a socket, or need an earlier command to have failed or a
   terminal to have closed. */
static bool
must_be_left_out (const Row *row)
{
  static const char *const names[] = { "exit", "quit", "external", "repair", "recover", NULL };

  return g_strv_contains (names, row->command->name);
}

#define QUICKLY                                                                                    \
  "set player both human\nset automatic roll off\nset automatic game off\n"                        \
  "set evaluation level quick\nset analysis level quick\nset rollout trials 2\n"                   \
  "set rollout truncation enable on\nset rollout truncation plies 1\n"
#define AT_THE_START QUICKLY "new match 7\nset turn 1\nset board " START "\n"
#define IN_A_MATCH QUICKLY "import auto \"my match.mat\"\n"

/* What comes before an example. Each must succeed after one of these. */
static const char *const SCENES[] = {
  AT_THE_START "set dice 3 1\n",
  AT_THE_START,
  AT_THE_START "set dice 3 1\nhint\n",
  AT_THE_START "double\n",
  AT_THE_START "resign\n",
  AT_THE_START "set player 1 gnubg\n",
  QUICKLY "new session\nset turn 1\n",
  QUICKLY "new session\nset turn 1\ndouble\n",
  QUICKLY "set xgid -BBA------------------abb-:0:0:1:00:6:2:0:7:10\n",
  IN_A_MATCH "first game\n",
  IN_A_MATCH "analyse match\nfirst game\nnext 3\n",
  IN_A_MATCH "analyse match\nrelational add match\n",
  AT_THE_START "set dice 3 1\n8/5 6/5\nundo\n",
};

/* With the file that ROW's example reads. A record's format is told by its content. */
static Scratch *
scratch_for (const Row *row)
{
  Scratch *folder = scratch_with_match ();
  g_autofree char *match = NULL;

  scratch_write (folder, "study.txt", "show board\n");
  scratch_write (folder, "report.py", "print(gnubg.matchid())\n");
  scratch_write (folder, "dice.txt", "3 1 4 2\n");
  cr_assert (g_file_get_contents (SAMPLE_MATCH, &match, NULL, NULL));
  if (g_str_has_prefix (row->path, "import ")
      || (g_str_has_prefix (row->path, "load ")
          && g_str_has_suffix (row->command->example, ".sgf")))
    scratch_write (folder, row->command->example, match);
  return folder;
}

static bool
succeeds (const char *folder, const char *scene, const char *example, GString *complaints)
{
  g_autofree char *commands = g_strconcat (scene, example, "\n", NULL);

  scratch_write (folder, "commands", commands);

  g_autoptr (Outcome) outcome = program_run_in (folder, "tabla -t -q -r --strict -c commands");

  g_string_append (complaints, outcome->err);
  return outcome->status == 0;
}

Test (shell_table, every_example_succeeds)
{
  g_autoptr (GArray) rows = walk_table (false);

  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = walk_row (rows, i);

      if (row->command->children || row->command->support > SUPPORT_OURS || must_be_left_out (row))
        continue;

      g_autofree char *example = command_example (row->command, row->path);
      g_autoptr (GString) complaints = g_string_new (NULL);
      g_autoptr (Scratch) folder = scratch_for (row);
      size_t scene = 0;

      while (scene < G_N_ELEMENTS (SCENES)
             && !succeeds (folder, SCENES[scene], example, complaints))
        scene++;
      cr_expect_lt (scene, G_N_ELEMENTS (SCENES), "%s: %.150s", example, complaints->str);
    }
}

Test (shell_table, help_has_an_example_and_echoes_an_unknown_topic)
{
  DIALOGUE ({ "help set dice", "Usage:   set dice DICE\nExample: set dice 3 1\n" },
            { "? set player 0 name", "Example: set player 0 name Ann Lee" },
            { "help set", "Accepted, with no effect: annotation" }, { "help copy", "Not in tabla" },
            { "help MARKER-17", "No help available for topic `MARKER-17'\n" },
            { "pipcount", "Did you mean `show pipcount'?" }, { "new", "Incomplete command." });
}
