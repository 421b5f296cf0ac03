/* The same commands through tabla and GNU Backgammon, where that is installed. */
#include <criterion/criterion.h>

#include "shell/command.h"
#include "shell/dialogue.h"

static char *
require_gnubg (void)
{
  char *found = g_find_program_in_path ("gnubg");

  if (!found)
    found = g_find_program_in_path ("/usr/games/gnubg");
  if (!found)
    skip_test_aloud ("gnubg is not installed");
  return found;
}

/* What two engines may differ in: figures, the plays in a ranking, and the words for a rating. */
static char *
shape_of (const char *reply)
{
  static const char *const BLURS[][2] = {
    /* gnubg draws each step on the way to a position, and the same board twice. */
    { "(?s)\\A.*( GNU Backgammon  Position ID)", "\\1" },
    { "(?<=-ply    ).{29}", "PLAY " },
    { "(?<=Evaluator: \t).*", "" },
    { "(?m)^((?:Chequerplay|Luck|Cube decision|Overall) rating).*", "\\1" },
    { "[ +-]?\\d+\\.\\d", "#." },
    { "(?<=#\\.)\\d+", "" },
    { " +(?=#)|(?<=\\() +", " " },
    { "(?m) +$", "" },
    { "\n+\\z", "" },
  };
  char *shape = g_strdup (reply);

  for (size_t i = 0; i < G_N_ELEMENTS (BLURS); i++)
    {
      g_autoptr (GRegex) pattern = g_regex_new (BLURS[i][0], 0, 0, NULL);
      g_autofree char *before = shape;

      shape = g_regex_replace (pattern, before, -1, 0, BLURS[i][1], 0, NULL);
    }
  return shape;
}

/* A line that starts with a blank is run, but tabla words its reply in its own way. */
static void
expect_same_shapes (const char *name)
{
  g_autofree char *gnubg = require_gnubg ();
  g_autofree char *path = g_build_filename (TOP_SRCDIR, "tests/data/shell", name, NULL);
  g_autoptr (Scratch) folder = scratch_with_match ();
  g_autofree char *text = NULL;

  cr_assert (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) commands = g_strsplit (g_strchomp (text), "\n", -1);
  g_auto (GStrv) theirs = dialogue_run (folder, gnubg, (const char *const *) commands);
  g_auto (GStrv) ours = dialogue_run (folder, "tabla", (const char *const *) commands);
  for (size_t i = 0; commands[i]; i++)
    {
      g_autofree char *wanted = shape_of (theirs[i]);
      g_autofree char *got = shape_of (ours[i]);

      cr_expect (*commands[i] == ' ' || g_str_equal (got, wanted),
                 "%s:%zu: %s\ngnubg:\n%s\ntabla:\n%s", name, i + 1, commands[i], wanted, got);
    }
}

Test (shell_gnubg, setting_up_positions) { expect_same_shapes ("positions.txt"); }

Test (shell_gnubg, judging) { expect_same_shapes ("judging.txt"); }

Test (shell_gnubg, playing) { expect_same_shapes ("playing.txt"); }

Test (shell_gnubg, its_saved_settings_load)
{
  g_autofree char *gnubg = require_gnubg ();
  g_autoptr (Outcome) outcome
      = program_run ("mkdir .gnubg; echo save settings | %s -t -q >/dev/null 2>&1; "
                     "echo show rollout | tabla --strict -s .gnubg",
                     gnubg);

  cr_expect_eq (outcome->status, 0, "%s", outcome->err);
  expect_contains (outcome->out, "set rollout player 0 cubedecision plies 2");
}

Test (shell_gnubg, it_shows_the_analysis_that_we_save)
{
  g_autofree char *gnubg = require_gnubg ();
  g_autoptr (Scratch) folder = scratch_with_match ();

  DIALOGUE_IN (folder, { "import mat my match.mat", "" }, { "analyse match", "" },
               { "save match ours.sgf", "" });

  const char *const commands[] = { "load match ours.sgf", "show statistics match", NULL };
  g_auto (GStrv) replies = dialogue_run (folder, gnubg, commands);
  cr_expect (g_regex_match_simple ("Moves marked very bad +[1-9]", replies[1], 0, 0), "%s",
             replies[1]);
}

/* Checks one listing of gnubg's help, and adds the paths whose own listings matter. */
static void
check_listing (const char *path, const char *listing, GPtrArray *deeper)
{
  const Command *parent = command_find (path + strlen ("help"), NULL, NULL);
  const char *available = strstr (listing, "Available");
  g_auto (GStrv) lines = g_strsplit (available ? available : "", "\n", -1);

  for (char **line = lines; *line; line++)
    {
      g_autofree char *word = g_strndup (*line, strcspn (*line, " \t"));
      const Command *child = *word && strchr (*line, '\t') ? command_child (parent, word) : NULL;

      if (!*word || !strchr (*line, '\t'))
        continue;
      cr_expect (child && g_str_equal (child->name, word), "'%s %s' is missing", path, word);
      if (child && child->children)
        g_ptr_array_add (deeper, command_path (path, word));
    }
}

Test (shell_gnubg, its_whole_help_tree_is_in_the_table)
{
  g_autofree char *gnubg = require_gnubg ();
  g_autoptr (GPtrArray) level = g_ptr_array_new_with_free_func (g_free);
  guint branches = 0;

  g_ptr_array_add (level, g_strdup ("help"));
  while (level->len > 0)
    {
      g_autoptr (GPtrArray) paths = level;

      branches += paths->len;
      g_ptr_array_add (paths, NULL);
      level = g_ptr_array_new_with_free_func (g_free);

      g_auto (GStrv) listings = dialogue_run (NULL, gnubg, (const char *const *) paths->pdata);
      for (guint i = 0; paths->pdata[i]; i++)
        check_listing (paths->pdata[i], listings[i], level);
    }
  cr_expect_gt (branches, 50);
}
