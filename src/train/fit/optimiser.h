/* Adam in the eigenbases of the gradient's row and column covariances, the method known as SOAP.
   Checker inputs are strongly correlated, which plain Adam copes with slowly. */
#pragma once

#include "train/fit/matrix.h"

typedef struct Optimiser Optimiser;

/* For one matrix of weights, of this shape. */
Optimiser *optimiser_new (int rows, int columns);
void optimiser_free (Optimiser *optimiser);
void optimiser_transfer (Checkpoint *checkpoint, Optimiser *optimiser);

/* Moves WEIGHTS against GRADIENT, which it overwrites. */
void optimiser_step (Optimiser *optimiser, Matrix weights, Matrix gradient, float rate,
                     float decay);
