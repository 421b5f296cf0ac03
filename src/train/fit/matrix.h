/* The little linear algebra that fitting needs. The matrices fit the processor's cache, where this
   keeps up with a BLAS and gives the same bits on any number of threads. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "train/checkpoint.h"

/* So that sums stay in registers. */
#define FLOATS_INLINE static inline __attribute__ ((always_inline))
#define FLOATS_UNROLLED _Pragma ("GCC unroll 16")

enum
{
  /* A cache line. */
  LINE_FLOATS = 16,
  /* A register. The compiler takes wider vectors through memory, which is five times as slow. */
#if defined __AVX512F__
  FLOATS = 16,
#elif defined __AVX__
  FLOATS = 8,
#else
  FLOATS = 4,
#endif
};

typedef float Floats __attribute__ ((vector_size (FLOATS * sizeof (float)), may_alias));

/* A matrix or a part of one. Its columns, and a part's first, are a multiple of LINE_FLOATS. */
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
  typedef float Four __attribute__ ((vector_size (4 * sizeof (float))));
  union
  {
    Floats whole;
    Four parts[FLOATS / 4];
  } all = { *values };
  Four four = all.parts[0];

  for (int i = 1; i < FLOATS / 4; i++)
    four += all.parts[i];
  four += (Four){ four[2], four[3], four[0], four[1] };
  return four[0] + four[1];
}

/* FROM where GATE is positive, and zero elsewhere. */
static inline Floats
floats_gated (Floats from, Floats gate)
{
  typedef int32_t Mask __attribute__ ((vector_size (sizeof (Floats))));

  return (Floats) ((Mask) from & (gate > 0));
}

/* VALUES become FROM where they are positive, and zero elsewhere. */
void matrix_gate (Matrix values, Matrix from);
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
