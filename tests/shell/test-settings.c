/* Settings take effect, and are kept. */
#include <criterion/criterion.h>

#include "shell/dialogue.h"

Test (shell_settings, what_is_saved_is_what_the_next_run_has)
{
  g_autoptr (Scratch) folder = scratch_new ();

  DIALOGUE_IN (
      folder, { "set analysis movefilter 2 0 3 9 0.25", "" },
      { "set rollout chequerplay plies 1", "" }, { "set export cube display close no", "" },
      { "set defaultnames 'Ann \"Ace\" Lee' Bob", "" }, { "set prompt \"\\s> \"", "" },
      { "set analysis cubedecision rollout trials 5", "" }, { "set player 0 human", "" },
      { "set export show player 1", "" }, { "relational setup SQLite-database=my club.db", "" },
      { "save settings", "Settings saved to " });

  g_autoptr (Outcome) same = program_run_in (
      folder, "echo save settings again | tabla --strict && cmp again .config/tabla/settings");
  g_autoptr (Outcome) without = program_run_in (folder, "echo show score | tabla -r");
  g_autoptr (Outcome) with = program_run_in (
      folder, "echo set jacoby off >.config/tabla/tablarc; echo show score | tabla");
  cr_expect_eq (same->status, 0, "%s%s", same->out, same->err);
  expect_contains (without->out, "gnubg 0");
  expect_contains (with->out, "details.\n\nThe score (after 0 games) is: Ann \"Ace\" Lee 0, Bob 0 "
                              "(money session, without");
}

Test (shell_settings, every_format_still_loads)
{
  for (int format = 1; format <= 2; format++)
    {
      g_autoptr (Outcome) outcome
          = program_run ("cp \"$TOP/tests/data/shell/settings-format-%d\" settings; "
                         "echo save settings again | tabla --strict -s . >/dev/null "
                         "&& grep -v '^#' settings | grep -vxFf again",
                         format);

      cr_expect_str_empty (outcome->err);
      cr_expect_str_empty (outcome->out, "these were lost:\n%s", outcome->out);
      cr_expect_eq (outcome->status, 1);
    }
}

Test (shell_settings, a_later_format_is_left_alone)
{
  g_autoptr (Outcome) outcome
      = program_run ("printf '# tabla settings, format 99\\nset matchlength 9\\n' >settings; "
                     "echo show matchlength | tabla -s .");

  expect_contains (outcome->err, "later release");
  expect_contains (outcome->out, "set matchlength 7");
}

Test (shell_settings, a_setting_takes_effect_or_is_refused)
{
  DIALOGUE ({ "set xgid XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:10", "" },
            { "set eval chequer eval plies 1", "" }, { "hint 1", "Cubeful 1-ply" },
            { "set eval chequer eval plies 9", "from 0 to 4" }, { "hint 1", "Cubeful 1-ply" },
            { "set eval chequer eval cubeful off", "" }, { "hint 1", "Cubeless 1-ply" },
            { "set eval sameasanalysis on", "" }, { "set output mwc on", "" },
            { "hint 1", "Cubeful 0-ply    8/5 6/5                      MWC" },
            { "set eval cube type rollout", "is now rollout" },
            { "set eval cube type eval", "is now evaluation" },
            { "set rollout chequerplay noise 0.1", "can only be 0" },
            { "set variation 3-chequer-hypergammon", "hypergammon" },
            { "set cubeefficiency os 0.6", "tabla has no" }, { "set gui beep off", "no effect" },
            { "set met none.xml", "No such file" }, { "show met 2", "Kazaross" },
            { "set eval chequer plies 2", "`set evaluation chequerplay evaluation plies'?" });
}

Test (shell_settings, noise_changes_only_if_it_is_not_deterministic)
{
  static const char *const commands[] = { ("set gnubgid " START ":cIkFAAAAAAAA"),
                                          "set eval chequer eval noise 0.1",
                                          "hint",
                                          "hint",
                                          "set eval chequer eval deterministic off",
                                          "hint",
                                          "hint",
                                          NULL };
  g_auto (GStrv) replies = dialogue_run (NULL, "tabla", commands);

  expect_contains (replies[2], "Cubeful 0-ply");
  cr_expect_str_eq (replies[2], replies[3]);
  cr_expect_str_neq (replies[5], replies[6]);
}

Test (shell_settings, luck_can_be_judged_more_deeply)
{
  static const char *const commands[] = { ("import mat " SAMPLE_MATCH),
                                          "analyse game",
                                          "export game text -",
                                          "set analysis luckanalysis plies 1",
                                          "analyse game",
                                          "export game text -",
                                          NULL };
  g_auto (GStrv) replies = dialogue_run (NULL, "tabla", commands);
  const char *plain = strstr (replies[2], "Luck total");
  const char *deeper = strstr (replies[5], "Luck total");

  cr_assert (plain && deeper);
  cr_expect_neq (strncmp (plain, deeper, strcspn (plain, "\n")), 0);
}

Test (shell_settings, a_start_up_file_can_turn_the_output_off)
{
  g_autoptr (Outcome) outcome
      = program_run ("echo set output output off >tablarc; printf 'show score\\nset output output "
                     "on\\nshow cube\\n' | tabla -s .");

  expect_contains (outcome->out, "details.\n\nThere is no game");
}
