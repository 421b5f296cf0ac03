#include "engine/efficiency.h"

const Efficiency EFFICIENCY = { {
    { 0.873F, 0.041F, 0.358F, -1.116F, 0.006F, -0.669F },
    { 0.972F, -0.116F, 0.606F, -2.183F, 1.662F, -4.025F },
    { 0.984F, -0.167F, 0.414F, -0.978F, 0.031F, -1.032F },
    { 0.871F, 0.026F, 0.269F, 1.816F, -2.641F, -0.977F },
    { 0.849F, 0.218F, -0.399F, -0.316F, -0.603F, 1.382F },
    { 0.724F, 0.444F, -0.549F, 0.056F, -1.489F, 2.126F },
    { 0.766F, 0.357F, -0.713F, -0.568F, -0.862F, 1.202F },
    { 0.617F, 0.631F, -0.896F, 0.028F, -1.604F, 1.564F },
} };

/* With contact the network knows the swing. In a race it shrinks with the rolls still to come. */
Pace
pace_of (const Board *board, const Estimate *estimate)
{
  if (board_has_contact (board))
    return (Pace){ true, estimate->volatility };

  int checkers = 2 * CHECKERS - board->mover.on[OFF] - board->other.on[OFF];
  int length = side_pips (&board->mover) + side_pips (&board->other) + checkers;

  return (Pace){ false, 16 / (float) (length + 8) };
}
