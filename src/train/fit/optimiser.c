#include "train/fit/optimiser.h"

#include <math.h>

enum
{
  MAX_BLOCKS = 32,
  /* Covariances are kept within blocks of this many rows or columns, for their cost is cubic. */
  ROW_BLOCK = 416,
  COLUMN_BLOCK = 128,
  STEPS_TO_OBSERVE = 4,
  STEPS_TO_REFRESH = 40,
};

static const float MOMENTUM = 0.9F;
static const float VARIANCE_MEMORY = 0.99F;
static const float COVARIANCE_MEMORY = 0.97F;

typedef struct
{
  int first;
  int size;
  Matrix covariance;
  Matrix vectors; /* an eigenvector in each row */
  Matrix transposed;
} Block;

typedef struct
{
  int count;
  Block blocks[MAX_BLOCKS];
} Basis;

struct Optimiser
{
  Basis rows;
  Basis columns;
  Matrix momentum; /* in the eigenbases, as is the variance */
  Matrix variance;
  Matrix scratch;
  Matrix flipped;
  int steps;
};

static void
basis_init (Basis *basis, int size, int most)
{
  int units = size / LINE_FLOATS;

  basis->count = (size + most - 1) / most;
  for (int i = 0; i < basis->count; i++)
    {
      int first = units * i / basis->count * LINE_FLOATS;
      int n = units * (i + 1) / basis->count * LINE_FLOATS - first;
      Block *block = &basis->blocks[i];

      *block = (Block){ first, n, matrix_new (n, n), matrix_new (n, n), matrix_new (n, n) };
      for (int k = 0; k < n; k++)
        matrix_row (block->vectors, k)[k] = matrix_row (block->transposed, k)[k] = 1;
    }
}

static void
basis_free (Basis *basis)
{
  for (Block *block = basis->blocks; block < basis->blocks + basis->count; block++)
    {
      matrix_free (block->covariance);
      matrix_free (block->vectors);
      matrix_free (block->transposed);
    }
}

static void
basis_transfer (Checkpoint *checkpoint, Basis *basis)
{
  for (Block *block = basis->blocks; block < basis->blocks + basis->count; block++)
    {
      matrix_transfer (checkpoint, block->covariance);
      matrix_transfer (checkpoint, block->vectors);
      matrix_transfer (checkpoint, block->transposed);
    }
}

/* Each column of SAMPLES is one of the basis's axes. */
static void
basis_observe (Basis *basis, Matrix samples)
{
  for (Block *block = basis->blocks; block < basis->blocks + basis->count; block++)
    {
      Matrix part = matrix_columns (samples, block->first, block->size);

      matrix_multiply_transposed (block->covariance, COVARIANCE_MEMORY, part, part);
    }
}

/* One step of orthogonal iteration. The shift keeps it sound where an input is never active. */
static void
basis_refresh (Basis *basis)
{
  for (Block *block = basis->blocks; block < basis->blocks + basis->count; block++)
    {
      float trace = 1e-6F;

      for (int k = 0; k < block->size; k++)
        trace += matrix_row (block->covariance, k)[k];
      matrix_multiply_transposed (block->vectors, 1e-5F * trace, block->transposed,
                                  block->covariance);
      matrix_blend (block->vectors, 1 / trace, block->vectors, 0);
      matrix_orthonormalise_rows (block->vectors);
      matrix_transpose (block->transposed, block->vectors);
    }
}

Optimiser *
optimiser_new (int rows, int columns)
{
  Optimiser *optimiser = g_new0 (Optimiser, 1);

  /* Hidden units are far less alike than the checkers' rows, so smaller blocks serve for them. */
  basis_init (&optimiser->rows, rows, rows <= ROW_BLOCK ? ROW_BLOCK : COLUMN_BLOCK);
  basis_init (&optimiser->columns, columns, COLUMN_BLOCK);
  optimiser->momentum = matrix_new (rows, columns);
  optimiser->variance = matrix_new (rows, columns);
  optimiser->scratch = matrix_new (rows, columns);
  optimiser->flipped = matrix_new (optimiser->scratch.columns, optimiser->scratch.rows);
  return optimiser;
}

void
optimiser_free (Optimiser *optimiser)
{
  basis_free (&optimiser->rows);
  basis_free (&optimiser->columns);
  matrix_free (optimiser->momentum);
  matrix_free (optimiser->variance);
  matrix_free (optimiser->scratch);
  matrix_free (optimiser->flipped);
  g_free (optimiser);
}

void
optimiser_transfer (Checkpoint *checkpoint, Optimiser *optimiser)
{
  basis_transfer (checkpoint, &optimiser->rows);
  basis_transfer (checkpoint, &optimiser->columns);
  matrix_transfer (checkpoint, optimiser->momentum);
  matrix_transfer (checkpoint, optimiser->variance);
  checkpoint_transfer (checkpoint, &optimiser->steps, sizeof optimiser->steps);
}

/* Into the eigenbases, or BACK out of them. */
static void
rotate (Optimiser *optimiser, Matrix matrix, bool back)
{
  for (int i = 0; i < optimiser->rows.count; i++)
    {
      const Block *block = &optimiser->rows.blocks[i];

      matrix_multiply (matrix_rows (optimiser->scratch, block->first, block->size), 0,
                       back ? block->transposed : block->vectors,
                       matrix_rows (matrix, block->first, block->size));
    }
  for (int i = 0; i < optimiser->columns.count; i++)
    {
      const Block *block = &optimiser->columns.blocks[i];

      matrix_multiply (matrix_columns (matrix, block->first, block->size), 0,
                       matrix_columns (optimiser->scratch, block->first, block->size),
                       back ? block->vectors : block->transposed);
    }
}

static void
update_bases (Optimiser *optimiser, Matrix gradient)
{
  bool starting = optimiser->steps < STEPS_TO_REFRESH / 2;

  if (starting || optimiser->steps % STEPS_TO_OBSERVE == 0)
    {
      matrix_transpose (optimiser->flipped, gradient);
      basis_observe (&optimiser->rows, optimiser->flipped);
      basis_observe (&optimiser->columns, gradient);
    }
  if (starting || optimiser->steps % STEPS_TO_REFRESH == 0)
    {
      rotate (optimiser, optimiser->momentum, true);
      basis_refresh (&optimiser->rows);
      basis_refresh (&optimiser->columns);
      rotate (optimiser, optimiser->momentum, false);
    }
}

/* Turns GRADIENT into Adam's step. */
static void
apply_adam (Optimiser *optimiser, Matrix gradient)
{
  float steps = (float) optimiser->steps;
  float unbias = sqrtf (1 - powf (VARIANCE_MEMORY, steps)) / (1 - powf (MOMENTUM, steps));

  for (int row = 0; row < gradient.rows; row++)
    {
      float *restrict slope = matrix_row (gradient, row);
      float *restrict momentum = matrix_row (optimiser->momentum, row);
      float *restrict variance = matrix_row (optimiser->variance, row);

      for (int i = 0; i < gradient.columns; i++)
        {
          momentum[i] = MOMENTUM * momentum[i] + (1 - MOMENTUM) * slope[i];
          variance[i] = VARIANCE_MEMORY * variance[i] + (1 - VARIANCE_MEMORY) * slope[i] * slope[i]
                        + 1e-10F;
          slope[i] = unbias * momentum[i] / sqrtf (variance[i]);
        }
    }
}

void
optimiser_step (Optimiser *optimiser, Matrix weights, Matrix gradient, float rate, float decay)
{
  update_bases (optimiser, gradient);
  optimiser->steps++;
  rotate (optimiser, gradient, false);
  apply_adam (optimiser, gradient);
  rotate (optimiser, gradient, true);
  matrix_blend (weights, 1 - rate * decay, gradient, -rate);
}
