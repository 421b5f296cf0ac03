/* Reading, walking through, analysing and writing matches. */
#include <criterion/criterion.h>

#include "shell/dialogue.h"

#define IMPORT                                                                                     \
  {                                                                                                \
    "import mat \"my match.mat\"", "X: Bob"                                                        \
  }

Test (shell_records, a_path_may_be_quoted_escaped_or_bare)
{
  g_autoptr (Scratch) folder = scratch_with_match ();

  DIALOGUE_IN (folder, IMPORT, { "import auto 'my match.mat'", "X: Bob" },
               { "import auto my\\ match.mat", "X: Bob" }, { "load match my match.mat", "X: Bob" },
               { "import mat ~/my match.mat", "X: Bob" }, { "save match O'Brien.sgf", "" },
               { "load match \"O'Brien.sgf\"", "X: Bob" },
               { "import mat", "Usage: import mat FILE" });
}

Test (shell_records, a_failed_import_leaves_no_match_behind)
{
  g_autoptr (Scratch) folder = scratch_with_match ();

  scratch_write (folder, "letter.txt", "Dear Bob,\n");
  DIALOGUE_IN (folder, IMPORT, { "import mat none.mat", "none.mat: No such file" },
               { "show statistics match", "No game" }, IMPORT,
               { "import auto letter.txt", "letter.txt: " }, { "show score", "!Ann" });
}

Test (shell_records, an_illegal_play_is_reported_on_import)
{
  g_autoptr (Scratch) folder = scratch_new ();

  scratch_write (folder, "bad.mat",
                 " 1 point match\n Game 1\n Ann : 0   Bob : 0\n  1) 65: 24/19 24/18\n");
  DIALOGUE_IN (folder, { "import mat bad.mat", "bad.mat:4: error" }, { "check", "[blocked]" });

  g_autoptr (Outcome) strict = program_run_in (folder, "tabla --strict bad.mat </dev/null");
  cr_expect_eq (strict->status, 2);
}

Test (shell_records, walking_by_moves_games_and_errors)
{
  g_autoptr (Scratch) folder = scratch_with_match ();

  DIALOGUE_IN (folder, IMPORT, { "list match", "* Game 2 at 0-1: unfinished" },
               { "next", "no later move" }, { "p", "Game 2, move 4, Ann: 43: 13/10 13/9" },
               { "previous 2", "Ann: Doubles to 2" }, { "first move", "Bob: 61: 13/7 8/7" },
               { "previous game", "Game 1, move 1, Ann: 42" }, { "previous", "no earlier" },
               { "next roll", "Rolled 42" }, { "next roll", "On roll" },
               { "next rolled", "Rolled 31" }, { "previous rolled", "Rolled 53" },
               { "next marked", "no later marked move" }, { "analyse match", "" },
               { "next marked", "Very bad: 6/5 6/3 loses" }, { "hint 1", "8/5 6/5" },
               { "list game", "6/5 6/3 ??" }, { "next game", "Game 2, move 1" },
               { "previous marked", "Game 1, move 4, Ann: Drops" }, { "analyse clear match", "" },
               { "previous marked", "no earlier marked move" }, { "next sideways", "Usage" });
}

Test (shell_records, a_play_in_the_middle_replaces_the_rest)
{
  g_autoptr (Scratch) folder = scratch_with_match ();

  DIALOGUE_IN (folder, TWO_PEOPLE, IMPORT, { "first game", "" }, { "next 2", "" },
               { "set confirm default no", "" }, { "8/5 6/5", "Cancelled." },
               { "list match", "Game 2" }, { "set confirm default yes", "" }, { "8/5 6/5", "" },
               { "list match", "!Game 2" }, { "list game", "31     : 8/5 6/5\n" });
}

Test (shell_records, analysis_marks_and_comments_survive_saving)
{
  g_autoptr (Scratch) folder = scratch_with_match ();
  const char *const commands[] = { "import mat my match.mat",
                                   "analyse match",
                                   "show statistics match",
                                   "save match kept.sgf",
                                   "load match kept.sgf",
                                   "show statistics match",
                                   NULL };
  g_auto (GStrv) replies = dialogue_run (folder, "tabla", commands);

  expect_contains (replies[2], "Wrong passes");
  cr_expect_eq (strlen (replies[2]), strlen (replies[5]));
  DIALOGUE_IN (folder, { "load match kept.sgf", "" }, { "first game", "" },
               { "annotate move doubtful", "" }, { "annotate roll verylucky", "" },
               { "annotate move comment Too early?", "" }, { "set matchinfo event Club night", "" },
               { "set matchinfo date soon", "A date is written" }, { "save game one.sgf", "" },
               { "load game one.sgf", "" }, { "list match", "!Game 2" },
               { "first game", "Too early?" }, { "list game", "42++   : 8/4 6/4 ?!" },
               { "show matchinfo", "Event: Club night" });
}

Test (shell_records, a_position_comes_back_from_each_format)
{
  g_autoptr (Scratch) folder = scratch_new ();

  DIALOGUE_IN (folder, { "set gnubgid GW+DAUi03ZABBg:UYnlACAACAAE", "" },
               { "save position p.sgf", "" }, { "export position pos p.pos", "" },
               { "export position snowietxt p.txt", "" }, { "hint 1", "" },
               { "export position text -", "1. Cubeful 0-ply" },
               { "load position p.sgf", "GW+DAUi03ZABBg" }, { "show dice", "3 and 1" },
               { "import pos p.pos", "GW+DAUi03ZABBg" },
               { "import snowietxt p.txt", "GW+DAUi03ZABBg" }, { "hint 1", "1. Cubeful" });
}

Test (shell_records, the_text_export_has_a_file_for_each_game)
{
  g_autoptr (Scratch) folder = scratch_with_match ();

  DIALOGUE_IN (folder, IMPORT, { "analyse game", "" }, { "export match text out.txt", "" },
               { "export match text none/out.txt", "none" }, { "export game gam -", "Takes" },
               { "export game gam -", "!Drops" });

  g_autoptr (Outcome) found
      = program_run_in (folder, "grep -l 'Cubeful 0-ply' out.txt out_002.txt");
  cr_expect_str_eq (found->out, "out_002.txt\n");
  cr_expect_str_empty (found->err);
}

Test (shell_records, the_database_is_that_of_the_verbs)
{
  g_autoptr (Scratch) folder = scratch_with_match ();

  DIALOGUE_IN (folder, IMPORT, { "relational setup SQLite-database=club.db", "" },
               { "relational add match", "no analysis yet" }, { "analyse match", "" },
               { "relational add match", "is in the database" },
               { "relational add match quiet", "is in the database" },
               { "relational show players", "Bob" }, { "relational show details ann", "1 match" });

  g_autoptr (Outcome) stats = program_run_in (folder, "tabla stats --db club.db --json");
  g_autoptr (json_t) player = outcome_json (stats, 0);
  cr_expect_eq (json_integer_value (json_object_get (player, "matches")), 1);
}

Test (shell_records, names_cannot_steer_the_terminal)
{
  DIALOGUE ({ "set player 0 name A\033[2Jnn", "!\033" }, { "set seed 3", "" },
            { "new game", "!\033" }, { "show score", "!\033" }, { "analyse game", "" },
            { "show statistics game", "!\033" }, { "set player 1 name Ren\xe9", "Ren\xc3\xa9" },
            { "set player 1 name", "must specify a name" },
            { "set player 1 name 0", "not a valid" });
}

Test (shell_records, an_unreadable_play_is_listed_as_such)
{
  g_autoptr (Scratch) folder = scratch_new ();

  scratch_write (folder, "smudged.mat",
                 " 5 point match\n\n Game 1\n Ann : 0                        Bob : 0\n"
                 "  1) 31: 8/5 6/5                 42: 8/x y/4\n");
  DIALOGUE_IN (folder, { "import auto smudged.mat", "" }, { "list game", "(unreadable)" });
}
