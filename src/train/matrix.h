/* The little linear algebra that fitting needs. The matrices fit the processor's cache, where this
   keeps up with a BLAS and gives the same bits on any number of threads. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "train/checkpoint.h"

enum
{
  FLOATS = 16,
};

typedef float Floats __attribute__ ((vector_size (FLOATS * sizeof (float)), may_alias));

/* A matrix or a part of one. Its columns, and a part's first, are a multiple of FLOATS. */
typedef struct
{
  float *data;
  int rows;
  int columns;
  size_t stride;
} Matrix;

/* All zero. */
Matrix matrix_new (int rows, int columns);
Matrix matrix_new_like (Matrix other);
void matrix_free (Matrix matrix);
void matrix_transfer (Checkpoint *checkpoint, Matrix matrix);

static inline float *
matrix_row (Matrix matrix, int row)
{
  return matrix.data + row * matrix.stride;
}

static inline Floats *
matrix_vectors (Matrix matrix, int row)
{
  return (Floats *) matrix_row (matrix, row);
}

static inline Matrix
matrix_rows (Matrix matrix, int first, int count)
{
  return (Matrix){ matrix_row (matrix, first), count, matrix.columns, matrix.stride };
}

static inline Matrix
matrix_columns (Matrix matrix, int first, int count)
{
  return (Matrix){ matrix.data + first, matrix.rows, count, matrix.stride };
}

static inline float
floats_total (const Floats *values)
{
  typedef float Eight __attribute__ ((vector_size (8 * sizeof (float))));
  typedef float Four __attribute__ ((vector_size (4 * sizeof (float))));
  union
  {
    Floats whole;
    Eight halves[2];
  } sixteen = { *values };
  union
  {
    Eight whole;
    Four halves[2];
  } eight = { sixteen.halves[0] + sixteen.halves[1] };
  Four four = eight.halves[0] + eight.halves[1];

  four += (Four){ four[2], four[3], four[0], four[1] };
  return four[0] + four[1];
}

void matrix_zero (Matrix matrix);
/* TO = KEEP * TO + SHARE * FROM. */
void matrix_blend (Matrix to, float keep, Matrix from, float share);
void matrix_transpose (Matrix to, Matrix from);
/* TO = KEEP * TO + A * B. */
void matrix_multiply (Matrix to, float keep, Matrix a, Matrix b);
/* The same with A transposed. */
void matrix_multiply_transposed (Matrix to, float keep, Matrix a, Matrix b);
/* Gram-Schmidt, from the first row down. */
void matrix_orthonormalise_rows (Matrix matrix);
