/* Taking changes back, and what a change of the rules leaves alone. */
#include <criterion/criterion.h>

#include "shell/dialogue.h"

Test (shell_undo, the_cursor_goes_back_too)
{
  g_autoptr (Scratch) folder = scratch_with_match ();

  DIALOGUE_IN (folder, { "undo", "nothing to undo" }, TWO_PEOPLE, { "import mat my match.mat", "" },
               { "goto game 1 2", "" }, { "8/5 6/5", "" }, { "list match", "!Game 2" },
               { "undo", "Undone: 8/5 6/5" }, { "list match", "Game 2" },
               { "list game", "*  2) 31     : 6/5 6/3" }, { "redo", "Redone: 8/5 6/5" },
               { "list match", "!Game 2" }, { "redo", "nothing to redo" }, { "undo", "" },
               { "new match 3", "" }, { "redo", "nothing to redo" }, { "undo", "" },
               { "list match", "Game 2" });
}

Test (shell_undo, redo_is_still_short_for_redouble_until_undo_is_used)
{
  DIALOGUE (TWO_PEOPLE, { "set gnubgid " START ":cAkAAAAAAAAA", "" }, { "double", "" },
            { "redo", "redoubles to 4" }, { "undo", "Cube offered at 2" }, { "take", "" },
            { "undo", "" }, { "redo", "Redone: take" }, { "undo 2", "" }, { "redo", "" },
            { "undo", "" }, { "double", "" }, { "redo", "nothing to redo" });
}

static const char *const CHANGES[] = {
  "roll",
  "roll",
  "hint 1\n=1",
  "hint 1\n=1",
  "double",
  "take",
  "drop",
  "resign",
  "accept",
  "reject",
  "end game",
  "new game",
  "previous 3",
  "next",
  "previous game",
  "goto end",
  "delete",
  "insert double",
  "insert 21: 13/10",
  "replace 43: 13/6",
  "illegal 21: 6/2",
  "repair",
  "swap players",
  "set jacoby off",
  "set cube use off",
  "set cube use on",
  "set score 1 2 9",
  "set score 0 0 0",
  "set turn 0",
  "shift 6/5",
  "analyse game",
  "analyse clear match",
  "annotate move bad",
  "set matchinfo event Cup",
  "set player 0 name Eve",
  "set record off",
  "import mat my match.mat",
  "new session",
};

#define STATE "save match -\nlist game\nshow board\nshow score"

/* The last change cannot fail, so the last step has the cursor where the changes left it. */
Test (shell_undo, any_changes_are_taken_back_and_made_again)
{
  enum
  {
    ROUNDS = 12,
    CHANGES_A_ROUND = 40,
  };
  g_autoptr (Scratch) folder = scratch_with_match ();
  g_autoptr (GRand) random = g_rand_new_with_seed (17);

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (GString) changes = g_string_new (NULL);

      for (int i = 0; i < CHANGES_A_ROUND; i++)
        g_string_append_printf (changes, "%s\n",
                                CHANGES[g_rand_int_range (random, 0, G_N_ELEMENTS (CHANGES))]);
      g_string_append (changes, "set player 1 name Zoe");

      const char *const commands[] = { "set player 0 human\nset seed 1\nnew session",
                                       STATE,
                                       changes->str,
                                       STATE,
                                       "undo 999\nredo",
                                       STATE,
                                       "redo 999",
                                       STATE,
                                       NULL };
      g_auto (GStrv) replies = dialogue_run (folder, "tabla", commands);
      cr_expect_str_neq (replies[1], replies[3]);
      cr_expect_str_eq (replies[5], replies[1], "%s", changes->str);
      cr_expect_str_eq (replies[7], replies[3], "%s", changes->str);
    }
}

#define LAST_ROLL_OF_A_GAMMON                                                                      \
  { "set turn 1", "" }, { "set board 4P8PAAADAAAAAA", "" }, { "21: 1/off(2)", " wins a " }

Test (shell_rules, a_finished_game_keeps_its_rules)
{
  DIALOGUE (TWO_PEOPLE, { "new session", "" }, LAST_ROLL_OF_A_GAMMON, { "set jacoby off", "" },
            { "list match", "Bob wins 1 point" }, { "first game", "" }, { "goto end", "" },
            { "new game", "" }, LAST_ROLL_OF_A_GAMMON, { "new game", "" }, { "set jacoby on", "" },
            { "show score", "Ann 0, Bob 3" }, { "check", ": valid" },
            { "save match session.sgf", "" }, { "load match session.sgf", "!error" },
            { "list match", "Game 2 at 0-1: Bob wins 2 points" }, { "first game", "" },
            { "set jacoby off", "" }, { "show score", "without Jacoby" },
            { "list match", "Game 1 at 0-0: Bob wins 1 point" });
}

Test (shell_rules, another_length_does_not_rewrite_finished_games)
{
  DIALOGUE (TWO_PEOPLE, { "new session", "" }, LAST_ROLL_OF_A_GAMMON, { "new game", "" },
            { "set score 0 0 1", "`undo' keeps them" }, { "check", ": valid" },
            { "list match", "!wins" }, { "undo", "" }, { "list match", "Bob wins 1 point" });
}

Test (shell_rules, with_the_record_off_only_the_score_is_kept)
{
  DIALOGUE (TWO_PEOPLE, { "set record off", "" }, { "new session", "" }, LAST_ROLL_OF_A_GAMMON,
            { "new game", "" }, { "list match", "!wins" },
            { "show score", "(after 1 game) is: Ann 0, Bob 1" }, { "set record on", "" },
            LAST_ROLL_OF_A_GAMMON, { "new game", "" }, { "list match", "Bob wins 1 point" });
}

Test (shell_rules, a_new_rule_waits_while_a_finished_game_is_played_again)
{
  DIALOGUE (TWO_PEOPLE, { "new session", "" }, LAST_ROLL_OF_A_GAMMON, { "set jacoby off", "" },
            { "previous", "" }, { "1/off(2)", "and 1 point" }, { "new game", "" },
            { "show score", "without Jacoby" }, { "check", ": valid" });
}
