#include "train/fit/pairs.h"

#include <string.h>

#include "engine/network/network.h"

static const float MOST_FACTOR = (float) LARGEST_FACTOR / ACTIVATION_ONE;

FLOATS_INLINE float
factor_of (float sum)
{
  float capped = MIN (sum, MOST_FACTOR);

  return MAX (capped, -MOST_FACTOR);
}

FLOATS_INLINE void
pair_run (float *restrict pairs, const float *restrict sums, const float *restrict partners)
{
  for (size_t i = 0; i < PARTNER_BIT; i++)
    {
      float activation = MAX (sums[i], 0);

      pairs[2 * i] = activation;
      pairs[2 * i + 1] = MIN (activation, MOST_FACTOR) * factor_of (partners[i]);
    }
}

void
pairs_forward (Matrix pairs, Matrix sums, int partner_bit)
{
  for (int row = 0; row < sums.rows; row++)
    for (size_t first = 0; first < (size_t) sums.columns; first += PARTNER_BIT)
      pair_run (matrix_row (pairs, row) + 2 * first, matrix_row (sums, row) + first,
                matrix_row (sums, row) + (first ^ partner_bit));
}

/* A sum acts in its own pair, and as a factor in its partner's. */
FLOATS_INLINE void
slope_run (float *restrict results, const float *restrict sums, const float *restrict partners,
           const float *restrict slopes, const float *restrict partner_slopes)
{
  for (size_t i = 0; i < PARTNER_BIT; i++)
    {
      float partner = factor_of (partners[i]);
      float active = sums[i] > 0 ? 1 : 0;
      float unclipped = factor_of (sums[i]) == sums[i] ? 1 : 0;

      results[i] = active * slopes[2 * i]
                   + unclipped
                         * (active * partner * slopes[2 * i + 1]
                            + MAX (partner, 0) * partner_slopes[2 * i + 1]);
    }
}

void
pairs_backward (Matrix sums, Matrix slopes, int partner_bit)
{
  float before[MAX_LAYER];

  for (int row = 0; row < sums.rows; row++)
    {
      const float *slope = matrix_row (slopes, row);

      memcpy (before, matrix_row (sums, row), sums.columns * sizeof *before);
      for (size_t first = 0; first < (size_t) sums.columns; first += PARTNER_BIT)
        slope_run (matrix_row (sums, row) + first, before + first, before + (first ^ partner_bit),
                   slope + 2 * first, slope + 2 * (first ^ partner_bit));
    }
}
