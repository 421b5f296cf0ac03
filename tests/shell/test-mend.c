/* Transcribing, and mending its slips. */
#include <criterion/criterion.h>

#include "shell/dialogue.h"

#define TRANSCRIPT                                                                                 \
  {                                                                                                \
    "new transcript 5 Ann Bob", "Ann's die is first"                                               \
  }
#define FOUR_TURNS                                                                                 \
  TRANSCRIPT, { "31: 8/5 6/5", "" }, { "42: 8/4 6/4", "" }, { "65: 24/13", "" },                   \
  {                                                                                                \
    "61: 13/7 8/7", ""                                                                             \
  }

Test (shell_mend, replace_keeps_the_rest_and_says_where_it_breaks)
{
  DIALOGUE (FOUR_TURNS, { "goto 1", "Game 1, move 1, Ann: 31" },
            { "replace 31: 24/20", "The rest of the match is kept" },
            { "list game", "*  1) 31     : 24/20" }, { "list game", "   2) 65     : 24/13" },
            { "replace 31: 24/23 24/21", "breaks a rule in game 1, move 2, Ann" },
            { "replace 31: 24/13", "[wrong-distance]" }, { "replace 33: 8/5(2) 6/3(2)", "double" },
            { "replace 8/5 6/5", "!breaks" }, { "goto end", "" }, { "replace 13/6", "!breaks" },
            { "list game", "61     : 13/6" }, { "show turn", "Ann in on roll" });
}

Test (shell_mend, goto_takes_the_numbers_of_the_list)
{
  g_autoptr (Scratch) folder = scratch_with_match ();

  DIALOGUE_IN (folder, { "import mat my match.mat", "" }, { "goto 2", "Game 2, move 2, Ann" },
               { "goto game 1 3 bob", "Game 1, move 3, Bob: Doubles" }, { "list game", "*  3) 64" },
               { "goto 9", "Game 1 has no move 9" }, { "goto game 3", "3" }, { "goto", "Usage" },
               { "goto end", "" }, { "next", "no later move" });
}

Test (shell_mend, a_missed_turn_goes_in_and_the_rest_changes_sides)
{
  DIALOGUE (TRANSCRIPT, { "31: 8/5 6/5", "" }, { "65: 24/13", "" }, { "61: 13/7 8/7", "" },
            { "goto 1 Bob", "" }, { "insert 42: 8/4 6/4", "is legal" },
            { "export match mat -", "  2) 65: 24/" }, { "previous", "Bob: 42" }, { "delete", "" },
            { "list game", "!42" }, { "list game", "   2) 61" }, { "check", ": valid" });
}

Test (shell_mend, a_missed_double_changes_the_result_and_the_later_scores)
{
  DIALOGUE (FOUR_TURNS, { "resign", "" }, { "accept", "" }, { "31: 8/5 6/5", "" },
            { "goto game 1 2", "" }, { "insert double", "Bob now wins 2 points in game 1" },
            { "list match", "Game 2 at 0-2" }, { "check", ": valid" }, { "previous", "Takes" },
            { "delete", "Bob now wins 1 point in game 1" }, { "list match", "Game 2 at 0-1" });
}

Test (shell_mend, a_replaced_play_keeps_only_the_analysis_that_still_holds)
{
  g_autoptr (Scratch) folder = scratch_with_match ();

  DIALOGUE_IN (folder, { "import mat my match.mat", "" }, { "analyse match", "" },
               { "goto game 1 2", "Very bad" }, { "goto 2 Bob", "" }, { "replace 24/16", "" },
               { "goto 2", "Very bad" }, { "goto 1", "" }, { "replace 13/7", "" },
               { "goto 2", "!Very bad" }, { "undo", "" }, { "goto 2", "Very bad" });
}

Test (shell_mend, the_dice_of_a_refused_play_stay)
{
  DIALOGUE (TRANSCRIPT, { "13: 8/5 6/4", "The 31 stays" }, { "8/5 6/5", "" },
            { "show turn", "Ann in on roll" }, { "43: 8/4 6/4", "repair 1: with 42 for 43" },
            { "42", "Rolled 42" }, { "8/4 6/4", "" }, { "list game", "   2) 42     : 8/4 6/4" });
}

Test (shell_mend, an_earlier_slip_is_repaired_as_check_would)
{
  DIALOGUE (TRANSCRIPT, { "21: 13/11 6/5", "" }, { "42: 8/4 6/4", "" },
            { "63: 23/14", "at move 1 of Ann" }, { "repair", "Repaired: with 24/23" },
            { "list game", "24/23 13/11" }, { "list game", "63     : 23/14" },
            { "show turn", "Bob in on roll" }, { "repair", "no repair" });
}

Test (shell_mend, repair_mends_an_imported_match)
{
  g_autoptr (Scratch) folder = scratch_new ();

  scratch_write (folder, "bad.mat",
                 " 1 point match\n Game 1\n Ann : 0   Bob : 0\n  1) 65: 8/5 6/5     42: 8/4 6/4\n");
  DIALOGUE_IN (folder, { "import mat bad.mat", "error" }, { "repair", "with 31 for 65" },
               { "check", ": valid" });
}

Test (shell_mend, an_illegal_play_stands_and_survives_saving_and_mending)
{
  DIALOGUE (TRANSCRIPT, { "31: 8/5 6/5", "" }, { "42: 8/4 6/3", "Illegal" },
            { "illegal", "marked as illegal" }, { "illegal 61: 13/7 8/7", "That play is legal" },
            { "illegal 21: 9/7", "cannot be made" }, { "21: 4/2 3/2", "!Illegal" },
            { "illegal 65:", "marked as illegal" }, { "show turn", "Bob in on roll" },
            { "goto 1", "" }, { "replace 24/20", "is legal" }, { "save match kept.sgf", "" },
            { "load match kept.sgf", "" }, { "list game", "8/4 6/3 (illegal)" },
            { "list game", "4/2 3/2" });
}

#define LAST_CHECKERS                                                                              \
  {                                                                                                \
    "set xgid XGID=-AA-C------------------ee-:0:0:1:00:0:0:0:5:10", ""                             \
  }
#define ON_THE_BAR(board)                                                                          \
  {                                                                                                \
    "set xgid XGID=-----N-------------" board "A:0:0:1:00:0:0:0:5:10", ""                          \
  }

Test (shell_mend, a_forced_play_needs_only_its_dice)
{
  DIALOGUE (TRANSCRIPT, LAST_CHECKERS, { "65", "Bob moves 4/off(2)." }, { "4/off(2)", "!You" },
            { "show turn", "Ann in on roll" }, { "21", "!moves" }, { "2/off 1/off", "" },
            { "roll", "" }, { "65", "!moves" }, { "move", "Bob moves 4/off 2/off." });
}

Test (shell_mend, a_player_who_is_closed_out_needs_no_dice)
{
  DIALOGUE (TRANSCRIPT, ON_THE_BAR ("bbbbbb"), { "21: 6/4 6/5", "!Illegal" },
            { "show turn", "Bob in on roll" }, { "check", ": valid" });
}

Test (shell_mend, either_player_can_resign)
{
  DIALOGUE (FOUR_TURNS, { "resign gammon Bob", "Bob offers" }, { "reject", "Ann declines" },
            { "show turn", "Ann in on roll" }, { "resign gammon Bob", "" },
            { "accept", "Ann 2, Bob 0" }, { "check", "!error" });
}

Test (shell_mend, a_word_too_many_is_not_passed_over)
{
  DIALOGUE ({ "new transcript 5 Ann Lee Bob", "Usage" }, { "new transcript 5 Ann Bob", "" },
            { "31: 8/5 6/5", "" }, { "42: 8/4 6/4", "" }, { "delete 1", "at the cursor" },
            { "list game", "8/4 6/4" }, { "race " START, "Usage: race\n" });
}
