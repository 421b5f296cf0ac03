#include "train/fit/matrix.h"

#include <math.h>
#include <string.h>

enum
{
  /* A tile's sums fill three quarters of the registers, and its columns whole cache lines. */
  TILE_ROWS = 6,
  TILE_VECTORS = FLOATS == 16 ? 4 : 2,
};

/* The left factor of a product, which is read one number at a time and so in either direction. */
typedef struct
{
  const float *data;
  size_t row_step;
  size_t column_step;
} Factor;

Matrix
matrix_new (int rows, int columns)
{
  /* An odd number of cache lines, so that a column does not crowd into a few cache sets. */
  size_t stride = (size_t) (columns / LINE_FLOATS | 1) * LINE_FLOATS;

  return (Matrix){ g_aligned_alloc0 (rows * stride, sizeof (float), LINE_FLOATS * sizeof (float)),
                   rows, columns, stride };
}

Matrix
matrix_new_like (Matrix other)
{
  return matrix_new (other.rows, other.columns);
}

void
matrix_free (Matrix matrix)
{
  g_aligned_free (matrix.data);
}

void
matrix_transfer (Checkpoint *checkpoint, Matrix matrix)
{
  checkpoint_transfer (checkpoint, matrix.data, matrix.rows * matrix.stride * sizeof (float));
}

void
matrix_gate (Matrix values, Matrix from)
{
  for (int row = 0; row < values.rows; row++)
    {
      Floats *value = matrix_vectors (values, row);

      for (int v = 0; v < values.columns / FLOATS; v++)
        value[v] = floats_gated (matrix_vectors (from, row)[v], value[v]);
    }
}

void
matrix_zero (Matrix matrix)
{
  for (int row = 0; row < matrix.rows; row++)
    memset (matrix_row (matrix, row), 0, matrix.columns * sizeof (float));
}

void
matrix_blend (Matrix to, float keep, Matrix from, float share)
{
  for (int row = 0; row < to.rows; row++)
    {
      Floats *target = matrix_vectors (to, row);
      const Floats *source = matrix_vectors (from, row);

      for (int v = 0; v < to.columns / FLOATS; v++)
        target[v] = keep * target[v] + share * source[v];
    }
}

void
matrix_transpose (Matrix to, Matrix from)
{
  for (int first = 0; first < to.columns; first += FLOATS)
    for (int row = 0; row < to.rows; row++)
      for (int column = first; column < first + FLOATS; column++)
        matrix_row (to, row)[column] = matrix_row (from, column)[row];
}

FLOATS_INLINE void
multiply_tile (Matrix to, float keep, Factor a, Matrix b, const int rows, const int vectors)
{
  Floats sums[TILE_ROWS][TILE_VECTORS] = { 0 };

#pragma GCC unroll 4
  for (int k = 0; k < b.rows; k++)
    {
      const Floats *right = matrix_vectors (b, k);

      FLOATS_UNROLLED
      for (int i = 0; i < rows * vectors; i += vectors)
        {
          float left = a.data[i / vectors * a.row_step + k * a.column_step];

          FLOATS_UNROLLED
          for (int v = 0; v < vectors; v++)
            sums[i / vectors][v] += left * right[v];
        }
    }
  FLOATS_UNROLLED
  for (int row = 0; row < rows; row++)
    {
      Floats *target = matrix_vectors (to, row);

      FLOATS_UNROLLED
      for (int v = 0; v < vectors; v++)
        target[v] = keep * target[v] + sums[row][v];
    }
}

/* Does as many rows from FIRST on as fill whole tiles of ROWS. Returns the next. */
FLOATS_INLINE int
multiply_strip (Matrix to, float keep, Factor a, Matrix b, int first, const int rows,
                const int vectors)
{
  for (; first + rows <= to.rows; first += rows)
    multiply_tile (matrix_rows (to, first, rows), keep,
                   (Factor){ a.data + first * a.row_step, a.row_step, a.column_step }, b, rows,
                   vectors);
  return first;
}

/* The same for columns, in strips of VECTORS. */
FLOATS_INLINE int
multiply_strips (Matrix to, float keep, Factor a, Matrix b, int first, const int vectors)
{
  for (int width = vectors * FLOATS; first + width <= to.columns; first += width)
    {
      Matrix strip = matrix_columns (to, first, width);
      Matrix right = matrix_columns (b, first, width);
      int done = multiply_strip (strip, keep, a, right, 0, TILE_ROWS, vectors);

      done = multiply_strip (strip, keep, a, right, done, 4, vectors);
      multiply_strip (strip, keep, a, right, done, 2, vectors);
    }
  return first;
}

FLOATS_INLINE void
multiply (Matrix to, float keep, Factor a, Matrix b)
{
  g_assert (to.rows % 2 == 0);

  int done = multiply_strips (to, keep, a, b, 0, TILE_VECTORS);

  multiply_strips (to, keep, a, b, done, 1);
}

void
matrix_multiply (Matrix to, float keep, Matrix a, Matrix b)
{
  multiply (to, keep, (Factor){ a.data, a.stride, 1 }, b);
}

void
matrix_multiply_transposed (Matrix to, float keep, Matrix a, Matrix b)
{
  multiply (to, keep, (Factor){ a.data, 1, a.stride }, b);
}

static float
dot (const Floats *a, const Floats *b, int vectors)
{
  Floats sum = { 0 };

  for (int v = 0; v < vectors; v++)
    sum += a[v] * b[v];
  return floats_total (&sum);
}

void
matrix_orthonormalise_rows (Matrix matrix)
{
  int vectors = matrix.columns / FLOATS;

  for (int row = 0; row < matrix.rows; row++)
    {
      Floats *unit = matrix_vectors (matrix, row);
      float scale = 1 / sqrtf (dot (unit, unit, vectors));

      for (int v = 0; v < vectors; v++)
        unit[v] *= scale;
      for (int later = row + 1; later < matrix.rows; later++)
        {
          Floats *rest = matrix_vectors (matrix, later);
          float overlap = dot (unit, rest, vectors);

          for (int v = 0; v < vectors; v++)
            rest[v] -= overlap * unit[v];
        }
    }
}
