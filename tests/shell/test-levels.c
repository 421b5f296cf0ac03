/* The shell searches as the verbs do. */
#include <criterion/criterion.h>

#include "shell/dialogue.h"
#include "shell/settings/settings.h"

Test (shell_levels, a_level_holds_while_the_plies_are_its_own)
{
  g_autofree Settings *settings = g_new (Settings, 1);

  settings_init (settings);
  for (Level level = LEVEL_QUICK; LEVEL_NAMES[level]; level++)
    {
      SearchPair wanted = search_pair_for_level (level);

      search_options_set_level (&settings->evaluation, level);
      SearchPair pair = search_options_without_rollouts (&settings->evaluation);

      cr_expect (pair.play.plies == wanted.play.plies && pair.cube.plies == wanted.cube.plies);
      cr_expect_eq (pair.play.second_look, wanted.play.second_look);
    }
  settings->evaluation.play.plies = 0;
  cr_expect_not (search_options_without_rollouts (&settings->evaluation).play.second_look);
  cr_expect (search_options_without_rollouts (&settings->evaluation).cube.second_look);
}

Test (shell_levels, a_saved_level_does_not_undo_the_plies_that_were_set_after_it)
{
  g_autoptr (Outcome) outcome
      = program_run ("printf 'set analysis level deep\\nset analysis cubedecision evaluation plies "
                     "4\\nsave settings\\n' | tabla >/dev/null && echo show analysis | tabla");

  expect_contains (outcome->out, "set analysis level deep\n");
  expect_contains (outcome->out, "set analysis cubedecision evaluation plies 4\n");
}

Test (shell_levels, the_shell_takes_another_network)
{
  g_autoptr (Outcome) good
      = program_run ("echo show engine | tabla --network \"$TOP/src/engine/tabla.net\"");
  g_autoptr (Outcome) bad = program_run ("echo show engine | tabla --network missing.net");

  cr_expect_eq (good->status, 0);
  expect_contains (good->out, "Network tabla-");
  cr_expect_eq (bad->status, 2);
  expect_contains (bad->err, "missing.net");
}

Test (shell_levels, a_level_ends_the_mistakes_of_a_strength)
{
  DIALOGUE ({ "set player 0 strength beginner", "" }, { "save settings -", "noise 0.058" },
            { "set player 0 level deep", "" }, { "save settings -", "!noise 0.058" });
}
