#include <criterion/criterion.h>

#include "analysis/phase.h"
#include "support/boards.h"

Test (phase, names_the_textbook_positions_from_either_side)
{
  static const struct
  {
    const char *mover, *other;
    Phase phase;
  } cases[] = {
    { "24x2 13x5 8x3 6x5", "24x2 13x5 8x3 6x5", PHASE_OPENING },
    { "24x2 23x2 13x4 8x3 6x4", "24x2 23x2 13x4 8x3 6x4", PHASE_OPENING },
    { "24x2 13x5 8 6x3 3x2 1x2", "25x2 13x5 8x3 6x5", PHASE_BLITZ },
    { "23x2 13x2 8x2 7x2 6x3 5x2 4x2", "24x2 13x2 8x2 7x2 6x3 5x2 4x2", PHASE_PRIME },
    { "13x3 8x3 7x2 6x3 4x2 3x2", "20x2 13x3 8x3 6x4 5x3", PHASE_HOLDING_GAME },
    { "11x2 9x2 8x2 7x2 6x3 5x2 4x2", "24x2 22x2 13x3 8x3 6x3 5x2", PHASE_BACK_GAME },
    { "24 21 13x3 8x2 6x4 5x2 3x2", "23 16 13x3 8x2 6x4 4x2 2x2", PHASE_MIDDLE_GAME },
    { "11x3 8x4 6x5 4x3", "10x4 8x3 6x5 5x3", PHASE_RACE },
    { "6x3 5x3 2x2", "4x3 3x3 1", PHASE_BEAR_OFF },
    { "6x2 5x2 4x2 3x3 2x3", "25 6x5 5x5 4x4", PHASE_BEAR_OFF },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Board board = board_of_points (cases[i].mover, cases[i].other);
      Board swapped = board_swapped (&board);

      cr_expect_str_eq (phase_name (phase_of (&board)), phase_name (cases[i].phase), "case %zu", i);
      cr_expect_eq (phase_of (&swapped), cases[i].phase, "case %zu", i);
    }
}
