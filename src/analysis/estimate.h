/* Means and ratios with their uncertainty, from sums that can be kept in constant memory. */
#pragma once

/* A mean, and the half width of its 95% confidence interval. Either is NAN with too few cases. */
typedef struct
{
  double mean;
  double margin;
} MeanEstimate;

/* Independent cases, such as games, each with a VALUE and a WEIGHT. Starts as all zeros. */
typedef struct
{
  int cases;
  double value, weight;
  double value_squares, weight_squares, products;
} Sample;

void sample_add (Sample *sample, double value, double weight);
/* The sum of the values for each unit of weight, times SCALE. With weights of 1 that is the mean.
 */
MeanEstimate sample_estimate (const Sample *sample, double scale);
