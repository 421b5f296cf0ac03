#include "analysis/estimate.h"

#include <glib.h>
#include <math.h>

/* The 97.5th percentile of Student's t: a table, then the Cornish-Fisher series. */
static double
student_t (int freedom)
{
  static const double first[] = { 12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306 };

  if (freedom <= (int) G_N_ELEMENTS (first))
    return first[freedom - 1];
  return 1.95996 + (2.3723 + (2.8225 + 2.5558 / freedom) / freedom) / freedom;
}

void
sample_add (Sample *sample, double value, double weight)
{
  sample->cases++;
  sample->value += value;
  sample->weight += weight;
  sample->value_squares += value * value;
  sample->weight_squares += weight * weight;
  sample->products += value * weight;
}

MeanEstimate
sample_estimate (const Sample *sample, double scale)
{
  if (sample->weight <= 0)
    return (MeanEstimate){ NAN, NAN };
  double ratio = sample->value / sample->weight;

  if (sample->cases < 2)
    return (MeanEstimate){ scale * ratio, NAN };
  double residuals = sample->value_squares - 2 * ratio * sample->products
                     + ratio * ratio * sample->weight_squares;
  double error = sqrt (MAX (residuals, 0) * sample->cases / (sample->cases - 1)) / sample->weight;

  return (MeanEstimate){ scale * ratio, scale * error * student_t (sample->cases - 1) };
}
