#include <criterion/criterion.h>

#include "ids/ids.h"
#include "report/text/board.h"
#include "support/program.h"

static char *
draw (const char *id, BoardStyle style)
{
  GString *out = g_string_new (NULL);
  Position position;

  cr_assert (ids_parse (id, &position, NULL));
  board_text_append (out, &position, &style);
  return g_string_free (out, FALSE);
}

Test (board_text, of_a_finding_has_the_player_at_fault_at_the_bottom)
{
  g_autoptr (Outcome) outcome = program_run (
      "printf ' 1 point match\\n Game 1\\n Ann : 0          Bob : 0\\n  1) 31: 8/4 6/5\\n'"
      " >a.mat; tabla check a.mat");

  expect_contains (outcome->out, "-2--1-+     O: Ann\n");
  cr_expect_lt (strstr (outcome->out, "X: Bob"), strstr (outcome->out, "O: Ann"));
}

Test (board_text, has_gnubgs_layout_to_the_last_blank)
{
  g_autofree char *board = draw ("AADA/2tAAAD+AA:cAkTAAAAAAAA",
                                 (BoardStyle){ .names = { "Ann", "Bob" }, .ids = true });

  cr_expect_str_eq (board, " GNU Backgammon  Position ID: AADA/2tAAAD+AA\n"
                           "                 Match ID   : cAkTAAAAAAAA\n"
                           " +13-14-15-16-17-18------19-20-21-22-23-24-+     O: Ann\n"
                           " |                  | O |                  |     0 points\n"
                           " |                  | O |                  |     \n"
                           " |                  |   |                  |     \n"
                           " |                  |   |                  |     \n"
                           " |                  |   |                  |    \n"
                           "v|                  |BAR|                  |     (Cube: 1)\n"
                           " |                  | 7 |             C    | X  \n"
                           " |                  | X |             O    | X   \n"
                           " |                  | X |             O    | X   \n"
                           " |                  | X |             O    | XX  Rolled 64\n"
                           " |                X | X |             O  O | XX  0 points\n"
                           " +12-11-10--9--8--7-------6--5--4--3--2--1-+     X: Bob\n");
}

Test (board_text, numbers_the_points_for_the_side_on_roll)
{
  g_autofree char *board = draw ("BwIAoAEAAAAAAA:MBkAAAAAAAAA", (BoardStyle){ .clockwise = true });

  cr_expect (g_str_has_prefix (board, "    +-1--2--3--4--5--6-------7--8--9-10-11-12-+  O\n"
                                      "OOO | O  O             |   |"),
             "%s", board);
  expect_contains (board, "|  Cube offered at 2\n");
}

Test (board_text, fits_a_narrow_terminal_and_keeps_names_harmless)
{
  g_autofree char *board = draw ("4HPwATDgc/ABMA:8AngACAAMAAE",
                                 (BoardStyle){ .names = { "\033[2J", "Bob" }, .width = 50 });
  g_auto (GStrv) lines = g_strsplit (board, "\n", -1);

  for (char **line = lines; *line; line++)
    cr_expect_leq (strlen (*line), 50);
  expect_contains (board, " X: Bob, 6 points, On roll\n 7 points match (Crawford game)\n");
  cr_expect_null (strchr (board, '\033'));
}
