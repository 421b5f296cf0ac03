#include "engine/efficiency.h"

const Efficiency EFFICIENCY = { {
    { 0.751F, 0.187F, -1.133F, -0.126F, 0.224F, -0.255F, 0.730F, 0.006F },
    { 0.753F, 0.315F, -0.989F, -0.363F, 0.129F, -0.534F, 0.717F, 0.004F },
    { 1.060F, -0.197F, -0.747F, -0.410F, -0.141F, 0.049F, 0.713F, 0.004F },
    { 1.112F, -0.202F, 2.170F, -3.207F, -0.483F, 0.447F, 0.704F, 0.003F },
    { 0.800F, 0.181F, -0.328F, -0.555F, 0.116F, -0.036F, 0.686F, 0.281F },
    { 0.689F, 0.530F, 0.058F, -1.573F, 0.075F, -0.156F, 0.705F, 0.303F },
    { 0.923F, 0.137F, -0.439F, -1.003F, -0.296F, 0.392F, 0.428F, -0.036F },
    { 0.804F, 0.384F, 0.091F, -1.664F, -0.346F, 0.450F, 0.459F, -0.110F },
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
