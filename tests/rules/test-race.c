#include <criterion/criterion.h>

#include "ids/gnubg_id.h"
#include "rules/race.h"

static Board
board_of (const char *id)
{
  Board board;

  cr_assert (position_id_parse (id, &board, NULL));
  return board;
}

static void
expect_count (RaceCount count, const int wanted[3], const char *id)
{
  cr_expect (count.mover == wanted[0] && count.other == wanted[1]
                 && (int) count.action == wanted[2],
             "%s: %d, %d, advice %d", id, count.mover, count.other, count.action);
}

/* The figures are GNU Backgammon 1.07's, but for Keith's verdicts, where the seventh is rounded
 * down. */
Test (race, counts_and_advice)
{
  static const struct
  {
    const char *id;
    int keith[3], thorp[3], isight[3];
  } CASES[] = {
    { "t20DAMC2bQAAAA",
      { 45, 48, RACE_REDOUBLE },
      { 62, 66, RACE_NO_DOUBLE },
      { 42, 46, RACE_REDOUBLE } },
    { "5/gAAPDe4wAAAA",
      { 54, 48, RACE_NO_DOUBLE },
      { 72, 64, RACE_NO_DOUBLE },
      { 53, 44, RACE_NO_DOUBLE } },
    { "dHdXAADc3ZUAAA",
      { 79, 86, RACE_DOUBLE },
      { 105, 112, RACE_NO_DOUBLE },
      { 79, 88, RACE_REDOUBLE } },
    { "uLurAADc3ZUAAA", { 79, 93, RACE_CASH }, { 105, 120, RACE_CASH }, { 79, 96, RACE_CASH } },
    { "27YBAGAAAAAAAA", { 7, 45, RACE_CASH }, { 7, 62, RACE_CASH }, { 5, 52, RACE_CASH } },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      Board board = board_of (CASES[i].id);

      expect_count (race_keith (&board), CASES[i].keith, CASES[i].id);
      expect_count (race_thorp (&board), CASES[i].thorp, CASES[i].id);
      expect_count (race_isight (&board), CASES[i].isight, CASES[i].id);
    }
}

Test (race, a_lead_between_8_and_9_percent_doubles_but_does_not_redouble)
{
  Board board = board_of ("dHdXAADc3ZUAAA");

  expect_count (race_8_9_12 (&board), (const int[]){ 79, 86, RACE_DOUBLE }, "8.9%");
}

Test (race, kleinman)
{
  Board long_race = board_of ("2N2tAADc3ZUAAA");
  Board last_roll = board_of ("AQAABAAAAAAAAA");

  cr_expect_float_eq (race_kleinman (&long_race).win, 0.8822, 1e-4);
  cr_expect_eq (race_kleinman (&last_roll).win, 1);
}
