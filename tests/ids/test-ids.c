#include <criterion/criterion.h>

#include "ids/ids.h"
#include "rules/stakes.h"
#include "support/boards.h"
#include "support/program.h"

#define XG_START "-b----E-C---eE---c-e----B-"
#define GNUBG_START "4HPwATDgc/ABMA"
/* The bottom player is on roll at 6-2 in the Crawford game of a match to 7, as gnubg writes it. */
#define CRAWFORD_MATCH "8AngACAAMAAE"
#define CRAWFORD_XGID XG_START ":0:0:1:00:6:2:1:7:10"

static void
expect_crawford (const char *text)
{
  Position position;

  cr_assert (text && ids_parse (text, &position, NULL), "%s", text ? text : "no ID");

  IdText id = gnubg_id_write (&position);

  cr_expect_str_eq (id.text, GNUBG_START ":" CRAWFORD_MATCH, "%s", text);
}

Test (ids, reads_every_pasted_form)
{
  static const char *const FORMS[] = {
    "XGID=" CRAWFORD_XGID,
    CRAWFORD_XGID,
    " xgid: " CRAWFORD_XGID ".\r\n",
    "\"XGID=" CRAWFORD_XGID "\"",
    "XGID=-b—-E-C—eE—c-e––B-:0:0:1:00:6:2:1:7:10",
    GNUBG_START ":" CRAWFORD_MATCH,
    CRAWFORD_MATCH ":" GNUBG_START,
    GNUBG_START "\u00a0" CRAWFORD_MATCH,
    "GNUbg ID: " GNUBG_START ":" CRAWFORD_MATCH,
    " GNU Backgammon  Position ID: " GNUBG_START "\n Match ID   : " CRAWFORD_MATCH "\n",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (FORMS); i++)
    {
      g_autofree char *prose = g_strdup_printf ("What would you do?\n%s\nThanks.", FORMS[i]);
      g_autofree char *found = ids_find (strstr (FORMS[i], "\u00a0") ? FORMS[i] : prose);

      expect_crawford (FORMS[i]);
      expect_crawford (found);
      cr_expect (ids_resembles (FORMS[i]), "%s", FORMS[i]);
    }
}

Test (ids, words_and_paths_are_not_ids)
{
  static const char *const WORDS[] = {
    "",
    "hint",
    "--no-variance-reduction",
    "Championship",
    "matches/finals",
    "xgid.txt",
    "xgids/one.mat",
    "24/18/13/8/5",
    "xgid",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (WORDS); i++)
    {
      cr_expect_not (ids_resembles (WORDS[i]), "%s", WORDS[i]);
      cr_expect_null (ids_find (WORDS[i]));
    }
}

Test (ids, refuses_with_the_cause)
{
  static const char *const CASES[][2] = {
    { "", "empty" },
    { "4HPwATDgc/ABM", "has 13" },
    { "4HPwATDgc/AB!A", "only letters" },
    { "AAAAAAAAAAAAAA", "no checkers" },
    { "//8AAAAAAAAAAA", "16 checkers" },
    { "AQAAAAAAAgAAAA", "both players" },
    { GNUBG_START ":cAk", "Match ID has 12" },
    { GNUBG_START ":cIkfAAAAAAAA", "the dice are 7" },
    { GNUBG_START ":YAkAAAAAAAAA", "neither player" },
    { GNUBG_START ":8AkAAAAAAAAA", "Crawford" },
    { "XGID=" XG_START ":0:0:1:00:0:0:0:0", "has 9" },
    { "XGID=" XG_START "-:0:0:1:00:0:0:0:0:10", "has 27" },
    { "XGID=" XG_START ":x:0:1:00:0:0:0:0:10", "the cube 'x'" },
    { "XGID=" XG_START ":0:0:0:00:0:0:0:0:10", "the turn" },
    { "XGID=" XG_START ":0:0:1:70:0:0:0:0:10", "the dice" },
    { "XGID=" XG_START ":0:0:1:00:7:0:0:7:10", "match is over" },
    { "XGID=" XG_START ":1:-1:1:D:0:0:0:7:10", "does not own" },
    { "XGID=" XG_START ":0:0:1:B:0:0:0:7:10", "no beavers" },
    { "XGID=Ab----E-C---eE---c-e----A-:0:0:1:00:0:0:0:0:10", "other player's bar" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autoptr (GError) error = NULL;
      Position position;

      cr_assert_not (ids_parse (CASES[i][0], &position, &error), "%s", CASES[i][0]);
      expect_contains (error->message, CASES[i][1]);
    }
}

Test (ids, half_an_id_changes_half_the_position)
{
  Position position = position_new (stakes_new (0), 1);

  position.board = board_nackgammon ();
  cr_assert (ids_update (CRAWFORD_MATCH, &position, NULL));
  cr_expect_eq (position.board.mover.on[23], 2);
  cr_assert (ids_update (GNUBG_START, &position, NULL));
  expect_crawford (gnubg_id_write (&position).text);
}

Test (ids, a_beaver_is_read_as_accepted)
{
  Position position;

  cr_assert (ids_parse (XG_START ":0:0:1:B:0:0:2:0:10", &position, NULL));
  cr_expect (position.stakes.cube == 4 && position.stakes.cube_owner == 0 && !position.doubled);
}

static Position
position_at_random (GRand *random)
{
  int length = g_rand_boolean (random) ? g_rand_int_range (random, 1, 30) : 0;
  Position position = position_new (stakes_new (length), g_rand_boolean (random));
  Stakes *stakes = &position.stakes;

  position.board = board_at_random (random);
  for (int side = 0; side < 2; side++)
    stakes->score[side] = g_rand_int_range (random, 0, length ? length : 500);
  stakes->crawford_game = stakes_at_match_point (stakes) && g_rand_boolean (random);
  stakes->jacoby = length == 0 && g_rand_boolean (random);
  while (g_rand_boolean (random))
    stakes_take (stakes, g_rand_boolean (random));
  if (g_rand_boolean (random))
    position.dice = dice_at_random (random);
  else
    position.doubled = stakes_double_breaks (stakes, position.turn) == RULE_NONE;
  return position;
}

Test (ids, any_position_survives_both_forms)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int i = 0; i < 2000; i++)
    {
      Position position = position_at_random (random);
      IdText id = gnubg_id_write (&position);
      Position read;

      if (!ids_parse (id.text, &read, NULL) || !ids_parse (xgid_write (&read).text, &read, NULL)
          || !board_equal (&read.board, &position.board)
          || !g_str_equal (gnubg_id_write (&read).text, id.text))
        cr_assert_fail ("%s", id.text);
    }
}

Test (ids, a_damaged_id_is_refused_or_sound)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int i = 0; i < 5000; i++)
    {
      Position position = position_at_random (random);
      IdText id = i % 2 ? xgid_write (&position) : gnubg_id_write (&position);

      id.text[g_rand_int_range (random, 0, (int) strlen (id.text))] = (char) g_rand_int (random);
      if (ids_parse (id.text, &position, NULL)
          && !(position_validate_board (&position.board, NULL)
               && position_validate_turn (&position, NULL)))
        cr_assert_fail ("%s", id.text);
    }
}
