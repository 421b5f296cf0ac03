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

/* These would end the run, or open a socket. */
static bool
must_be_left_out (const Row *row)
{
  static const char *const names[] = { "exit", "quit", "external", NULL };

  return g_strv_contains (names, row->command->name);
}

Test (shell_table, every_example_is_understood)
{
  static const char *const COMPLAINTS[]
      = { "Usage: ", "Unknown ", "Incomplete", "is not a whole", "can only be ", "Illegal" };
  g_autoptr (GArray) rows = walk_table (true);
  g_autoptr (GPtrArray) commands = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = walk_row (rows, i);

      if (row->command->children || row->command->support > SUPPORT_OURS || must_be_left_out (row))
        continue;
      /* One example's settings must not make the next one slow. */
      g_ptr_array_add (commands,
                       g_strdup ("set player both human\nset rollout trials 1\n"
                                 "set xgid -b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"));
      g_ptr_array_add (commands, command_example (row->command, row->path));
    }
  g_ptr_array_add (commands, NULL);

  g_auto (GStrv) replies = dialogue_run (NULL, "tabla", (const char *const *) commands->pdata);
  for (guint i = 0; i + 1 < commands->len; i++)
    for (size_t k = 0; k < G_N_ELEMENTS (COMPLAINTS); k++)
      cr_expect (g_str_has_prefix (commands->pdata[i], "help")
                     || !strstr (replies[i], COMPLAINTS[k]),
                 "%s: %s", (char *) commands->pdata[i], replies[i]);
}

Test (shell_table, help_has_an_example_and_echoes_an_unknown_topic)
{
  DIALOGUE ({ "help set dice", "Usage:   set dice DICE\nExample: set dice 3 1\n" },
            { "? set player 0 name", "Example: set player 0 name Ann Lee" },
            { "help set", "Accepted, with no effect: annotation" }, { "help copy", "Not in tabla" },
            { "help MARKER-17", "No help available for topic `MARKER-17'\n" },
            { "pipcount", "Did you mean `show pipcount'?" }, { "new", "Incomplete command." });
}
