/* Setting up positions. */
#include <criterion/criterion.h>

#include "shell/dialogue.h"

#define RACE "mxmAQ4PbAQAAAA"
#define START_XGID "XGID=-b----E-C---eE---c-e----B-"

Test (shell_position, nothing_is_set_without_a_game)
{
  DIALOGUE ({ "set board " START, "There must be a game in progress to set the board." },
            { "hint", "You must set up a board first." },
            { "show board", "No position specified and no game in progress." },
            { "show pipcount " RACE, "16, gnubg 136." });
}

Test (shell_position, every_spelling_of_a_board)
{
  DIALOGUE (TWO_PEOPLE, { "new game", "" }, { "set turn 1", "`Bob' is now on roll." },
            { "set board " RACE, "Position ID: " RACE },
            { "set board simple 0 -2 0 0 0 0 5 0 3 0 0 0 -5 5 0 0 0 -3 0 -5 0 0 0 0 2 0", START },
            { "set board simple 1 -2 0 0 0 0 5 0 3 0 0 0 -5 5 0 0 0 -3 0 -3 0 0 0 0 1 2",
              "4Bx8AGzgc/ABUA" },
            { "set board PPGPAABAAAPHNNAAAAAA", "/28AEAD33QAAAA" },
            { "set board " START ":cIkFAAAAAAAA", START }, { "set dice 3 1", "set to 3 and 1." },
            { "hint 1", "8/5 6/5" }, { "set board =1", "sGfwATDgc/ABMA" },
            { "show turn", "Ann in on roll." });
}

Test (shell_position, a_bad_board_changes_nothing)
{
  DIALOGUE (
      TWO_PEOPLE, { "new game", "" }, { "set board 4HPwATDgc", "Illegal position.\n" },
      { "set board 4HPwATDg////MA", "Illegal position.\n" },
      { "set board simple 0 1 2", "26 numbers, not 3" },
      { "set board simple 9 9 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -1 0", "more than 15" },
      { "set board =1", "no list of plays" }, { "show board", START });
}

Test (shell_position, the_turn_changes_and_the_checkers_stay)
{
  DIALOGUE (TWO_PEOPLE, { "new game", "" }, { "set turn bob", "" }, { "set board " RACE, "" },
            { "set dice 62", "" }, { "show pipcount", "Bob 16, Ann 136." }, { "set turn 0", "" },
            { "show pipcount", "Ann 136, Bob 16." }, { "show dice", "not yet rolled" },
            { "swap players", "" }, { "show pipcount", "Ann 136, Bob 16." },
            { "set turn Eve", "Unknown player `Eve'." });
}

Test (shell_position, an_id_starts_a_match_of_its_own)
{
  DIALOGUE (TWO_PEOPLE, { "set matchid cAngACAACAAE", START },
            { "show score", "Ann 2, Bob 1 (match to 7 points)" },
            { "set gnubgid " RACE, RACE ":cAngACAACAAE" },
            { "set gnubgid cAkAAAAAAAAA:" START, START ":cAkAAAAAAAAA" },
            { "set gnubgid nonsense", "No valid IDs found" },
            { START_XGID ":1:-1:-1:52:1:3:0:7:10", "Rolled 52" },
            { "show turn", "Ann in on move." }, { "show cube", "at 2, and is owned by Ann." },
            { "show score", "Ann 3, Bob 1" }, { "show ids", START_XGID ":1:-1:-1:52:1:3:0:7:10" },
            { "set xgid " START_XGID ":0:0:1:D:0:0:0:0:10", "as it was before the double" },
            { "hint", "Double, pass        +1.000" });
}

Test (shell_position, the_score_implies_the_crawford_game_as_in_gnubg)
{
  DIALOGUE (TWO_PEOPLE, { "new match 7", "" }, { "set score 6 2", "post-Crawford play" },
            { "set score 6 0", "Crawford game" }, { "set score 6 2", "Crawford game" },
            { "set cube value 2", "disabled during the Crawford game" },
            { "set postcrawford on", "" }, { "show crawford", "not the Crawford game" },
            { "set cube value 2", "set to 2" }, { "set crawford on", "" },
            { "set postcrawford on", "" }, { "show cube", "at 1, and is centred" },
            { "set score -2 -3", "Ann 5, Bob 4 (match to 7 points)" },
            { "set crawford on", "one point from winning" },
            { "set score 2 4* 5", "Ann 2, Bob 4 (match to 5 points, Crawford game)" },
            { "set score 5 0", "already over" }, { "set score 1", "two valid scores" },
            { "set score 0 0 0", "money session, with Jacoby rule" }, { "set jacoby off", "" },
            { "show score", "without Jacoby rule" });
}

Test (shell_position, edits_leave_one_set_up_in_the_record)
{
  DIALOGUE (TWO_PEOPLE, { "new game", "" }, { "set turn 0", "" }, { "set board " RACE, "" },
            { "set cube value 4", "" }, { "set dice 2 1", "" },
            { "list game", "(set up)\n*  1) 21     : Rolled\n" },
            { "list game", "!up)\n   1) (set" }, { "set board " START, "" },
            { "set cube value 1", "" }, { "list game", "!set up" }, { "set dice 6 6", "" },
            { "24/18(2) 13/7(2)", "Position ID" }, { "check", ": valid" });
}

Test (shell_position, rules_commands_leave_the_game_alone)
{
  DIALOGUE ({ START, "" }, { "moves", "Roll or set the dice" }, { "moves 65", "24/13\n" },
            { "verify 65: 24/19 24/18", "blocked" }, { "verify 31 8/5 6/5", "legal: 8/5 6/5" },
            { "show dice", "not yet rolled" });
}

Test (shell_position, a_rollout_stands_until_the_position_changes)
{
  DIALOGUE ({ START_XGID ":0:0:1:31:0:0:0:0:10", "" }, { "set rollout trials 2", "" },
            { "set rollout truncation enable on", "" }, { "set rollout truncation plies 1", "" },
            { "cmark move set rollout 1 2 3", "" }, { "cmark move set none 3", "" },
            { "analyse rollout move", "2. Rollout" }, { "hint", "2. Rollout" }, { "hint", "!3. " },
            { "set dice 4 2", "" }, { "hint", "!Rollout" }, { "clear turn", "" },
            { "rollout", "Rollout details" }, { "set rollout player 1 chequerplay plies 1", "" },
            { "rollout", "same settings" });
}

Test (shell_position, the_word_postcrawford_ends_the_crawford_game)
{
  DIALOGUE (TWO_PEOPLE, { "new match 5", "" }, { "set score crawford 0", "" },
            { "show score", "!post-Crawford" }, { "set score postcrawford 0", "" },
            { "show score", "post-Crawford" });
}

Test (shell_position, unmarking_the_cube_keeps_the_marked_plays)
{
  DIALOGUE ({ START_XGID ":0:0:1:31:0:0:0:0:10", "" }, { "set rollout trials 2", "" },
            { "cmark move set rollout 1 2", "" }, { "cmark cube set none", "" },
            { "analyse rollout move", "2. Rollout" }, { "hint", "!3. " });
}

Test (shell_position, a_position_is_named_without_an_id)
{
  DIALOGUE (TWO_PEOPLE, { "start", START }, { "set board " RACE, "" }, { "set board start", START },
            { "start 2a-4a 62 after 31: 8/5 6/5", "sGfwATDgc/ABMA" },
            { "show dice", "Ann has rolled 6 and 2" },
            { "show score", "Ann 2, Bob 0 (match to 4 points)" },
            { "set position 1a-3a crawford", "sGfwATDgc/ABMA" }, { "show score", "Crawford game" },
            { "set score 3a-2a 7", "Ann 4, Bob 5 (match to 7 points)" },
            { "start 2a-4a crawford", "cannot be the Crawford game" },
            { "start after 31: 8/2", "31" }, { "start soon", "Usage" },
            { "show score", "Ann 4, Bob 5" }, { "set xgid start 31", "Rolled 31" });
}

Test (shell_position, shifting_a_checker_keeps_the_question)
{
  DIALOGUE (TWO_PEOPLE, { "start 31", "" }, { "shift 8/5 6/5", "Rolled 31" },
            { "shift opponent 24/20", "holds the 20-point" },
            { "shift 7/6", "no checker on its 7" }, { "shift opp 24/21", "" }, { "shift 6/4", "" },
            { "show pipcount", "Bob 161, Ann 168." }, { "shift Ann bar/24 6/off off/5", "" },
            { "show pipcount", "Bob 161, Ann 166." }, { "undo 4", START }, { "start", "" },
            { "double", "" }, { "shift 13/11", "Cube offered at 2" });
}

#define OWNED_CUBE "XGID=-b----E-C---eE---c-e----B-:1:1:1:00:2:1:0:5:10"

Test (shell_position, an_xgid_as_an_argument_brings_its_cube_and_score)
{
  DIALOGUE ({ "start", "" }, { "show ids " OWNED_CUBE, OWNED_CUBE },
            { "set board " OWNED_CUBE, "" }, { "show score", "money session" });
}

Test (shell_position, a_study_takes_the_plays_of_the_last_hint)
{
  DIALOGUE ({ "start 31", "" }, { "explain =1", "no list of plays" }, { "hint", "" },
            { "explain =1", "8/5 6/5" }, { "rolls =1 or =2", "8/5 6/5" },
            { "explain 42: =1", "no list of plays" }, { "explain 21: 6-3", "6/3" });
}
