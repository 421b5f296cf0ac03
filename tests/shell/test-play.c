/* Playing and transcribing. */
#include <criterion/criterion.h>

#include "shell/dialogue.h"
#include "support/timeout.h"

Test (shell_play, a_transcribed_match_is_a_valid_record)
{
  DIALOGUE (TWO_PEOPLE, { "set rng manual", "" }, { "new match 2", "Enter dice: " },
            { "2 2", "Ann rolls 2, Bob rolls 2.\nEnter dice: " }, { "1 3", "Rolled 31" },
            { "8/5 6/5", "On roll" }, { "roll", "Enter dice: " }, { "7 1", "between 1 and 6" },
            { "42", "Rolled 42" }, { "8 4 6 4", "On roll" }, { "65: 24/13", "On roll" },
            { "double", "Ann doubles." }, { "roll", "Please wait for Bob" },
            { "beaver", "money play only" },
            { "drop", "Bob refuses the cube and gives up 1 point.\nAnn wins a single game and 1 "
                      "point.\nThe score (after 1 game) is: Ann 1, Bob 0 (match to 2 points, "
                      "Crawford game)" },
            { "new game", "" }, { "6 1", "" }, { "13/7 8/7", "" }, { "double", "Crawford rule" },
            { "resign gammon", "Bob offers to resign a gammon." },
            { "accept", "Ann has won the match." }, { "new game", "already over" },
            { "check", "match: valid: Ann 3, Bob 0" },
            { "export match mat -", "  2) 42: 8/4 6/4                 65: 24/" });
}

Test (shell_play, an_illegal_play_is_refused_with_its_rule)
{
  DIALOGUE (TWO_PEOPLE, { START, "" }, { "8/5 6/5", "You must roll the dice" },
            { "set dice 6 5", "" }, { "24/18", "[dice-unused]" }, { "24/19 24/18", "[blocked]" },
            { "6/off 6/1", "Illegal or unparsable move.\n" }, { "13/x", "Illegal or unparsable" },
            { "move", "You must specify a move" }, { "31: 24/13", "[wrong-distance]" },
            { "show dice", "6 and 5" }, { "show board", START });
}

Test (shell_play, beavers_stop_at_their_limit)
{
  DIALOGUE (TWO_PEOPLE, { "set gnubgid " START ":cAkAAAAAAAAA", "" }, { "set beavers 2", "" },
            { "double", "Cube offered at 2" }, { "beaver", "Cube offered at 4" },
            { "roll", "Please wait for Bob" }, { "redouble", "immediately redoubles to 8" },
            { "redouble", "No more beavers" }, { "take", "Ann accepts the cube at 8." },
            { "show cube", "at 8, and is owned by Ann" }, { "double", "You do not own the cube." });
}

Test (shell_play, a_declined_resignation_leaves_no_trace)
{
  DIALOGUE (TWO_PEOPLE, { START, "" }, { "set dice 3 1", "" }, { "resign", "single game" },
            { "8/5 6/5", "resolve the resignation" }, { "hint", "Correct resign decision" },
            { "reject", "Ann declines" }, { "resign 1", "already declined" }, { "8/5 6/5", "" },
            { "list game", "!Resigns" });
}

Test (shell_play, a_seed_gives_gnubgs_dice)
{
  DIALOGUE ({ "set seed 3", "Seed set to 3." }, { "dicerolls 4", "4 1\n5 6\n2 1\n4 4\n" });
}

Test (shell_play, dice_come_from_a_file)
{
  g_autoptr (Scratch) folder = scratch_new ();

  scratch_write (folder, "dice", "3 1, 6-6\n");
  scratch_write (folder, "none", "7 8 9\n");
  DIALOGUE_IN (folder, { "set rng file none", "no digit" }, { "set rng file dice", "" },
               { "dicerolls 3", "3 1\n6 6\n3 1\n" });
}

Test (shell_play, the_computer_answers)
{
  DIALOGUE ({ "set seed 3", "" }, { "new match 5", "gnubg moves " }, { "set board " START, "" },
            { "double", "gnubg accepts the cube at 2." }, { "resign b", "gnubg accepts and wins" },
            { "set xgid XGID=-A----------------------e-:0:0:1:00:0:0:0:0:10", "" },
            { "set automatic game off", "" }, { "double", "gnubg refuses the cube" },
            { "set xgid XGID=-------O----------------a-:0:0:1:00:0:0:0:0:10", "" },
            { "resign 1", "gnubg declines the single game." }, { "set turn 0", "" },
            { "roll", "It is the computer's turn" }, { "play", "gnubg wins a gammon" });
}

Test (shell_play, two_computers_play_valid_games_to_the_end)
{
  DIALOGUE ({ "set player 1 gnubg", "" }, { "set display off", "" }, { "set seed 1", "" },
            { "new match 3", "has won the match." }, { "check", ": valid" },
            { "check", "!warning" }, { "set automatic doubles 1", "" },
            { "set variation nackgammon", "" }, { "new session 3", "The score (after 3 games)" },
            { "show turn", "No game" }, { "check", ": valid" }, { "first game", "4Dl4ADbgOXgANg" });
}

Test (shell_play, what_is_automatic)
{
#define BEAR_OFF "set xgid XGID=-BBB-A------------------e-:1:-1:1:00:0:0:0:0:10"
  g_autoptr (Scratch) folder = scratch_new ();

  scratch_write (folder, "dice", "21");
  DIALOGUE_IN (
      folder, TWO_PEOPLE, { "set rng file dice", "" }, { BEAR_OFF, "" }, { "roll", "!moves" },
      { "set automatic bearoff on", "" }, { BEAR_OFF, "" }, { "roll", "Bob moves 2/off 1/off." },
      { "set xgid XGID=-N-----------------bbbbbbA:0:0:1:00:0:0:0:0:10", "" },
      { "roll", "Bob cannot move." }, { "set automatic roll on", "" }, { "set cube use off", "" },
      { "31: 6/5 6/3", "Bob cannot move." }, { "end game", " wins a " });
}

Test (shell_play, the_tutor_warns_of_mistakes_alone)
{
  DIALOGUE (TWO_PEOPLE, { START, "" }, { "set tutor mode on", "" }, { "31: 8/5 6/5", "!Tutor" },
            { "31: 6/5 6/3", "Best is 8/5 6/5." }, { "set board " START, "" },
            { "double", "Tutor: doubling is very bad" }, { "set confirm default no", "" },
            { "drop", "Cancelled." }, { "set tutor cube off", "" }, { "drop", "refuses the cube" });
}

Test (shell_play, another_tabla_plays_a_side_over_a_socket, .timeout = TEST_TIMEOUT)
{
  g_autoptr (Outcome) outcome = program_run (
      "printf 'set eval %%s eval plies 0\\n' chequer cube >serve; echo external 127.0.0.1:0 "
      ">>serve; "
      "mkfifo said; tabla -c serve >said & server=$!; exec 3<said; "
      "address=$(grep -m 1 Waiting <&3 | sed 's/.*from //; s/[.]*$//'); "
      "{ printf 'set player 0 %%s eval plies 0\\n' chequer cube; "
      "printf '%%s\\n' \"set player 1 external $address\" 'set seed 2' 'new match 2' check; } "
      "| tabla --strict; status=$?; kill $server; exit $status");

  cr_expect_eq (outcome->status, 0, "%s", outcome->err);
  expect_contains (outcome->out, "has won the match.");
}

Test (shell_play, the_tutor_gives_its_reasons_if_asked)
{
  DIALOGUE (TWO_PEOPLE, { START, "" }, { "set tutor mode on", "" },
            { "31: 6/5 6/3", "!8/5 6/5.\n  " }, { "undo", "" }, { "set tutor explain on", "" },
            { "31: 6/5 6/3", "Best is 8/5 6/5.\n  " });
}

#define COMPUTERS_TURN(board)                                                                      \
  {                                                                                                \
    "set xgid XGID=" board ":1:1:-1:00:0:0:0:0:10", ""                                             \
  }

Test (shell_play, the_computer_resigns_what_is_lost_and_no_more)
{
  DIALOGUE ({ "set automatic game off", "" }, COMPUTERS_TURN ("-B--------eee-------------"),
            { "play", "gnubg offers to resign a gammon." }, { "accept", "4 points" },
            COMPUTERS_TURN ("-B-----------------eed----"),
            { "play", "gnubg offers to resign a single game." }, { "reject", "gnubg moves" },
            /* It may yet bear off a checker, or win with a double. */
            COMPUTERS_TURN ("-B----------------aeed----"), { "play", "!resign" },
            COMPUTERS_TURN ("-B----------------------d-"), { "play", "!resign" },
            { "set automatic resign off", "" }, COMPUTERS_TURN ("-B-----------------eed----"),
            { "play", "!resign" });
}

Test (shell_play, a_strength_lasts_until_its_settings_change)
{
  DIALOGUE ({ "set player 0 strength casual", "`casual'" }, { "show player", "Strength: casual" },
            { "set player 0 level normal", "" }, { "show player", "!Strength" },
            { "set player 0 strength feeble", "beginner|casual" });
}

Test (shell_play, an_offer_stands_until_it_is_answered)
{
  DIALOGUE (TWO_PEOPLE, { "set gnubgid " START ":cAlgAAAAAAAE", "" }, { "resign normal", "" },
            { "set turn 0", "resolve the resignation" }, { "show turn", "Bob in on roll" },
            { "accept", "Ann 1, Bob 0" }, { "show board", "cCNgABAAAAAE" });
}

Test (shell_play, a_dead_cube_is_turned_only_in_a_transcript)
{
  DIALOGUE (TWO_PEOPLE, { "start 1a-1a", "" }, { "double", "The cube is dead" },
            { "set rng manual", "" }, { "double", "Bob doubles." });
}

Test (shell_play, dice_that_can_open_no_game_are_refused)
{
  g_autoptr (Scratch) folder = scratch_new ();

  scratch_write (folder, "doubles", "33 55\n");
  scratch_write (folder, "odd", "335\n");
  DIALOGUE_IN (folder, TWO_PEOPLE, { "set rng file doubles", "" }, { "new game", "only doubles" },
               { "end game", "only doubles" }, { "set rng file odd", "" },
               { "new game", "Ann rolls 5, Bob rolls 3." });
}
