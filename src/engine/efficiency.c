#include "engine/efficiency.h"

const Efficiency EFFICIENCY = { {
    { 0.764F, 0.170F, -1.238F, 0.089F, 0.196F, -0.234F, 0.736F, 0.006F },
    { 0.734F, 0.382F, -0.888F, -0.642F, 0.117F, -0.467F, 0.731F, 0.005F },
    { 1.043F, -0.203F, -0.744F, -0.279F, -0.464F, 0.394F, 0.732F, 0.005F },
    { 1.057F, -0.143F, 1.692F, -2.706F, -0.595F, 0.553F, 0.719F, 0.004F },
    { 0.789F, 0.192F, -0.318F, -0.554F, 0.129F, -0.051F, 0.649F, 0.295F },
    { 0.670F, 0.557F, 0.103F, -1.644F, 0.093F, -0.184F, 0.683F, 0.247F },
    { 0.892F, 0.177F, -0.327F, -1.155F, -0.260F, 0.338F, 0.406F, -0.047F },
    { 0.775F, 0.417F, 0.163F, -1.752F, -0.291F, 0.370F, 0.447F, -0.156F },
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
