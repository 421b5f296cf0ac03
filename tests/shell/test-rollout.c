/* The shell's rollouts, their settings and their marks. */
#include <criterion/criterion.h>

#include "shell/dialogue.h"
#include "shell/settings/settings.h"

#define BEFORE_ROLL "set gnubgid " START ":cAkAAAAAAAAE"
#define ROLLED_31 "set gnubgid " START ":cIkFAAAAAAAE"
#define SHORT_ROLLOUTS                                                                             \
  { "set rollout trials 2", "" }, { "set rollout truncation enable on", "" },                      \
      { "set rollout truncation plies 2", "" }, { "set rollout cubedecision plies 0", "" },        \
  {                                                                                                \
    "set rollout truncation cubedecision plies 0", ""                                              \
  }
#define ANALYSED                                                                                   \
  { "import mat " SAMPLE_MATCH, "" }, { "analyse match", "" }, { "first game", "" }

Test (shell_rollout, the_options_reach_the_search)
{
  RolloutOptions options = rollout_options_default ();

  options.later = options.opening = options.precise.on = true;
  options.precise.min_trials = 72;
  options.stop_at_exact_bearoff = options.players[0].cubeful_play = false;
  options.later_players[0].play_plies = 2;

  RolloutSettings settings = rollout_options_settings (&options);

  cr_expect (settings.opening && settings.table_stop == TABLE_STOP_NEVER && settings.cubeless_play);
  cr_expect (settings.later_turn == 5 && settings.later_play_plies == 2);
  cr_expect (settings.stop_error == 0.01F && settings.min_trials == 72);
  cr_expect (settings.stop_margin == 0 && !settings.later_cubeless_play);
  cr_expect_not (rollout_options_check (&options, NULL));
  options.cubeful = false;
  options.later_turn = 0;
  settings = rollout_options_settings (&options);
  cr_expect (settings.table_stop == TABLE_STOP_ANY && settings.play_plies == 2);
}

Test (shell_rollout, a_rollout_says_how_it_was_made)
{
  DIALOGUE (SHORT_ROLLOUTS, { BEFORE_ROLL, "" }, { "rollout", "results.\n\nCurrent Position:\n" },
            { "set rollout initial on", "" }, { "rollout", "rollout as initial position" },
            { "set rollout later enable on", "" }, { "set rollout later plies 1", "" },
            { "set rollout later chequerplay cubeful off", "" },
            { "rollout", "after 1 plies:\nPlay: 0-ply cubeless" },
            { "set rollout trials 5000", "" }, { "set rollout limit enable on", "" },
            { "set rollout limit minimumgames 2", "" }, { "set rollout limit maxerror 1", "" },
            { "rollout", "limit 1.0000 (min. 2 games)" }, { "rollout", "!5000 games" },
            { "set rollout cubeful off", "" }, { "rollout", "!CF" });
}

Test (shell_rollout, type_rollout_follows_set_rollout_until_it_has_settings_of_its_own)
{
  DIALOGUE (SHORT_ROLLOUTS, { ROLLED_31, "" }, { "set eval chequer type rollout", "" },
            { "hint 1", "1. Rollout" }, { "hint 1", " 2 games" },
            { "show evaluation", "!rollout trials" }, { "set eval chequer rollout trials 3", "" },
            { "set rollout trials 4", "" }, { "hint 1", " 3 games" }, { "hint 1", "(depth 2)" },
            { "show evaluation", "chequerplay rollout trials 3" }, { BEFORE_ROLL, "" },
            { "hint", "!Rollout" }, { "set eval cube type rollout", "" },
            { "hint", "Rollout details" }, { "eval", "\n4 games" },
            { "set eval cube rollout player 0 cube plies 1", "" }, { "hint", "same settings" },
            { "set eval level quick", "" }, { "hint", "!Rollout" });
}

Test (shell_rollout, an_analysis_can_be_of_rollouts)
{
  DIALOGUE (SHORT_ROLLOUTS, { "set analysis chequerplay type rollout", "" },
            { "set analysis cubedecision type rollout", "" }, ANALYSED,
            { "export game text -", "1. Rollout" }, { "export game text -", "\n [CF " });
}

Test (shell_rollout, marks_last_and_their_rollouts_enter_the_analysis)
{
  DIALOGUE (SHORT_ROLLOUTS, ANALYSED, { "next 2", "" }, { "cmark move set rollout 1 2", "" },
            { "cmark cube set rollout", "" }, { "next game", "" },
            { "cmark move set rollout 3", "" }, { "cmark game show", "!cube" },
            { "cmark match show", "Game 1, move 2, Ann:\nThe cube is marked" },
            { "analyse rollout game", "!2. Rollout" }, { "first game", "" },
            { "export game text -", "!Rollout" }, { "analyse rollout match", "2. Rollout" },
            { "export game text -", "3. Cubeful 0-ply" }, { "export game text -", "2. Rollout" },
            { "export game text -", "Rollout details" }, { "next 2", "" }, { "hint", "1. Rollout" },
            { "cmark match clear", "" }, { "cmark match show", "!marked" });
}

Test (shell_rollout, without_marks_the_errors_are_rolled_out)
{
  DIALOGUE (SHORT_ROLLOUTS, ANALYSED, { "analyse rollout game", "Nothing is marked" },
            { "export game text -", "Rollout          6/5 6/3" }, { "next game", "" },
            { "export game text -", "!Rollout" });
}

Test (shell_rollout, whatever_would_roll_out_with_unlike_sides_is_refused)
{
  DIALOGUE (SHORT_ROLLOUTS, { "set rollout player 1 chequerplay cubeful off", "" },
            { "set player 0 chequerplay type rollout", "" }, { ROLLED_31, "" },
            { "8/5 6/5", "same settings" }, { "set player 0 chequerplay type evaluation", "" },
            { "play", "gnubg " }, { "set eval chequer type rollout", "" }, { ROLLED_31, "" },
            { "explain", "same settings" }, { "show marketwindow", "same settings" },
            { "external 127.0.0.1:none", "same settings" }, { "set tutor mode on", "" },
            { "8/5 6/5", "same settings" });
}

Test (shell_rollout, numbers_hold_for_one_rollout_and_leave_the_marks)
{
  DIALOGUE (SHORT_ROLLOUTS, { ROLLED_31, "" }, { "rollout 1 2 1", "!3. Rollout" },
            { "cmark move show", "!marked" }, { "rollout", "4. Rollout" },
            { "cmark move set rollout 1", "" }, { "rollout 2 99", "!Rollout" },
            { "cmark move show", "is marked" }, { "swap players", "" },
            { "cmark move show", "is marked" }, { "new game", "" },
            { "cmark match show", "!marked" });
}

Test (shell_rollout, a_mark_is_rolled_out_at_the_score_that_its_game_now_has)
{
  static const char *const commands[]
      = { "set rollout trials 2\nset rollout cubedecision plies 0\nset rollout cubeful off",
          (ROLLED_31 "\nset score 0 0 7\ncmark cube set rollout"),
          "set score 5 1",
          "analyse rollout game",
          "cmark cube set rollout",
          "analyse rollout game",
          NULL };
  g_auto (GStrv) replies = dialogue_run (NULL, "tabla", commands);

  expect_contains (replies[3], "Rollout done");
  cr_expect_str_eq (replies[3], replies[5]);
}
