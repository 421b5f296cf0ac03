/* The pairs that the judge's second and third layers give the next (see Tower), in floats. */
#pragma once

#include "train/fit/matrix.h"

void pairs_forward (Matrix pairs, Matrix sums, int partner_bit);
/* Replaces SUMS by their slopes, from those of the pairs. */
void pairs_backward (Matrix sums, Matrix slopes, int partner_bit);
