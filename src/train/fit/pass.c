#include "train/fit/pass.h"

#include <math.h>
#include <string.h>

#ifdef __AVX__
#include <immintrin.h>
#endif

#include "train/fit/pairs.h"

enum
{
  STACK_STRIP = 8,
  MAX_VECTORS = MAX_LAYER / FLOATS,
};

/* How many matrices a board goes through. */
static int
depth_of (const Model *model)
{
  return model->towers > 0 ? 1 + TOWER_LAYERS : 2;
}

Pass *
pass_new (const Model *model)
{
  Pass *pass = g_new0 (Pass, 1);

  for (int i = 0; i < depth_of (model) - 1; i++)
    {
      int inputs = model->matrices[i + 1].rows;

      pass->values[i] = matrix_new (CHUNK, inputs);
      pass->sums[i + 1] = matrix_new (CHUNK, model->matrices[i + 1].columns);
      for (int row = 0; row < CHUNK; row++)
        matrix_row (pass->values[i], row)[inputs - 1] = 1;
    }
  pass->slopes = matrix_new (CHUNK, MAX_RANKER_WIDTH);
  pass->flipped = matrix_new (MAX_LAYER, MAX_RANKER_WIDTH);
  pass->head = head_pass_new ();
  pass->gradient = model_new_like (model);
  return pass;
}

void
pass_free (Pass *pass)
{
  for (int i = 0; i < depth_of (&pass->gradient) - 1; i++)
    {
      matrix_free (pass->values[i]);
      matrix_free (pass->sums[i + 1]);
    }
  matrix_free (pass->slopes);
  matrix_free (pass->flipped);
  head_pass_free (&pass->head);
  model_free (&pass->gradient);
  g_free (pass);
}

void
pass_set_board (Pass *pass, int index, const Board *board, const int16_t *features)
{
  float *extra = matrix_row (pass->values[0], index) + pass->gradient.matrices[0].columns;

  pass->stack_count[index] = stacks_list (board, pass->stacks[index]);
  for (int i = 0; features && i < FEATURES; i++)
    extra[i] = (float) features[i] / ACTIVATION_ONE;
}

static void
sum_stacks (Pass *pass, Matrix stacks, bool squared)
{
  float power = squared;

  for (int first = 0; first < stacks.columns / FLOATS; first += STACK_STRIP)
    for (int board = 0; board < CHUNK; board++)
      {
        Floats sums[STACK_STRIP] = { 0 };

        for (int i = 0; i < pass->stack_count[board]; i++)
          {
            const Floats *row = matrix_vectors (stacks, pass->stacks[board][i]) + first;

            FLOATS_UNROLLED
            for (int v = 0; v < STACK_STRIP; v++)
              sums[v] += row[v];
          }
        FLOATS_UNROLLED
        for (int v = 0; v < STACK_STRIP; v++)
          matrix_vectors (pass->values[0], board)[first + v]
              = floats_gated (sums[v] * (sums[v] * power + (1 - power)), sums[v]);
      }
}

static void
sum_boards (Floats *gradient, Matrix slopes, const uint8_t *boards, int count)
{
  Floats sums[STACK_STRIP];

  FLOATS_UNROLLED
  for (int v = 0; v < STACK_STRIP; v++)
    sums[v] = gradient[v];
  for (int i = 0; i < count; i++)
    {
      FLOATS_UNROLLED
      for (int v = 0; v < STACK_STRIP; v++)
        sums[v] += matrix_vectors (slopes, boards[i])[v];
    }
  FLOATS_UNROLLED
  for (int v = 0; v < STACK_STRIP; v++)
    gradient[v] = sums[v];
}

/* Stack by stack rather than board by board, so that the sums stay in registers. */
static void
spread_to_stacks (Pass *pass, Matrix gradient)
{
  int counts[WHOLE_STACKS] = { 0 };

  for (int board = 0; board < CHUNK; board++)
    for (int i = 0; i < pass->stack_count[board]; i++)
      {
        int stack = pass->stacks[board][i];

        pass->boards_with[stack][counts[stack]++] = (uint8_t) board;
      }
  for (int stack = 0; stack < WHOLE_STACKS; stack++)
    for (int first = 0; counts[stack] && first < gradient.columns; first += STACK_STRIP * FLOATS)
      sum_boards (matrix_vectors (gradient, stack) + first / FLOATS,
                  matrix_columns (pass->values[0], first, STACK_STRIP * FLOATS),
                  pass->boards_with[stack], counts[stack]);
}

#ifdef __AVX512F__

static int
list_active (const float *values, int count, uint32_t *units)
{
  __m512i numbers = _mm512_setr_epi32 (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  int length = 0;

  for (int first = 0; first < count; first += FLOATS)
    {
      __mmask16 mask = _mm512_cmplt_ps_mask (_mm512_setzero_ps (), _mm512_load_ps (values + first));

      _mm512_storeu_si512 (units + length, _mm512_mask_compress_epi32 (numbers, mask, numbers));
      length += __builtin_popcount (mask);
      numbers = _mm512_add_epi32 (numbers, _mm512_set1_epi32 (FLOATS));
    }
  return length;
}

#elif defined __AVX__

static int
list_active (const float *values, int count, uint32_t *units)
{
  int length = 0;

  for (int first = 0; first < count; first += 64)
    {
      uint64_t mask = 0;

      FLOATS_UNROLLED
      for (int i = 0; i < 64; i += FLOATS)
        mask |= (uint64_t) _mm256_movemask_ps (_mm256_cmp_ps (
                    _mm256_setzero_ps (), _mm256_load_ps (values + first + i), _CMP_LT_OQ))
                << i;
      for (; mask; mask &= mask - 1)
        units[length++] = first + __builtin_ctzll (mask);
    }
  return length;
}

#else

static int
list_active (const float *values, int count, uint32_t *units)
{
  int length = 0;

  for (int unit = 0; unit < count; unit++)
    {
      units[length] = unit;
      length += values[unit] > 0;
    }
  return length;
}

#endif

/* The judge's second layer, which visits only the first layer's few active units. */
FLOATS_INLINE void
sparse_forward (Pass *pass, Matrix weights, int width, const int vectors)
{
  uint32_t units[MAX_WIDTH + FLOATS] = { 0 };
  int total = 0;

  memset (pass->active, 0, width * sizeof *pass->active);
  for (int board = 0; board < CHUNK; board++)
    {
      const float *values = matrix_row (pass->values[0], board);
      int count = list_active (values, width, units);
      Floats sums[MAX_VECTORS] = { 0 };

      for (int i = 0; i < count; i++)
        {
          const Floats *row = matrix_vectors (weights, (int) units[i]);
          float value = values[units[i]];

          pass->active[units[i]][board / 64] |= (uint64_t) 1 << board % 64;
          FLOATS_UNROLLED
          for (int v = 0; v < vectors; v++)
            sums[v] += value * row[v];
        }
      FLOATS_UNROLLED
      for (int v = 0; v < vectors; v++)
        matrix_vectors (pass->sums[1], board)[v] = sums[v];
      total += count;
    }
  tally_add (&pass->activity, (Tally){ total, CHUNK * width });
}

FLOATS_INLINE void
sparse_backward (Pass *pass, Matrix weights, Matrix gradients, int width, float activity_cost,
                 const int vectors)
{
  Matrix inputs = pass->values[0];
  Matrix outputs = pass->sums[1];

  for (int unit = 0; unit < width; unit++)
    {
      Floats *gradient = matrix_vectors (gradients, unit);
      Floats row[MAX_VECTORS];
      Floats sums[MAX_VECTORS];

      FLOATS_UNROLLED
      for (int v = 0; v < vectors; v++)
        {
          row[v] = matrix_vectors (weights, unit)[v];
          sums[v] = gradient[v];
        }
      for (int word = 0; word < CHUNK / 64; word++)
        for (uint64_t rest = pass->active[unit][word]; rest; rest &= rest - 1)
          {
            int board = word * 64 + __builtin_ctzll (rest);
            const Floats *slopes = matrix_vectors (outputs, board);
            float *value = matrix_row (inputs, board) + unit;
            Floats slope = { 0 };

            FLOATS_UNROLLED
            for (int v = 0; v < vectors; v++)
              {
                sums[v] += *value * slopes[v];
                slope += row[v] * slopes[v];
              }
            *value = floats_total (&slope) + activity_cost;
          }
      FLOATS_UNROLLED
      for (int v = 0; v < vectors; v++)
        gradient[v] = sums[v];
    }
}

/* Calls FUNCTION with the number of vectors as a constant, so that they stay in registers. */
#define WITH_VECTORS(columns, function, ...)                                                       \
  ((columns) == 32   ? function (__VA_ARGS__, 32 / FLOATS)                                         \
   : (columns) == 64 ? function (__VA_ARGS__, 64 / FLOATS)                                         \
   : (columns) == 96 ? function (__VA_ARGS__, 96 / FLOATS)                                         \
                     : function (__VA_ARGS__, 128 / FLOATS))

/* How many of matrix LAYER's inputs go the sparse way. */
static int
sparse_inputs (const Model *model, int layer)
{
  return layer == 1 && model->towers > 0 ? model->matrices[0].columns : 0;
}

static int
partner_bit_of (int layer)
{
  return layer == 1 ? 0 : PARTNER_BIT;
}

Matrix
pass_forward (Pass *pass, const Model *model, Stage stage)
{
  int depth = depth_of (model);

  sum_stacks (pass, model->matrices[0], model->towers == 0);
  for (int i = 1; i < depth; i++)
    {
      Matrix weights = model->matrices[model_tower (model, stage) + i - 1];
      Matrix outputs = pass->sums[i];
      int sparse = sparse_inputs (model, i);
      int dense = weights.rows - sparse;

      if (sparse)
        WITH_VECTORS (weights.columns, sparse_forward, pass, weights, sparse);
      matrix_multiply (outputs, sparse > 0, matrix_columns (pass->values[i - 1], sparse, dense),
                       matrix_rows (weights, sparse, dense));
      if (i < depth - 1)
        pairs_forward (pass->values[i], outputs, partner_bit_of (i));
    }
  return pass->sums[depth - 1];
}

/* The slopes of a layer's first INPUTS, from those of its OUTPUTS. */
static Matrix
input_slopes (Pass *pass, Matrix weights, int inputs, Matrix outputs)
{
  Matrix flipped = matrix_columns (matrix_rows (pass->flipped, 0, weights.columns), 0, inputs);
  Matrix slopes = matrix_columns (pass->slopes, 0, inputs);

  matrix_transpose (flipped, weights);
  matrix_multiply (slopes, 0, outputs, flipped);
  return slopes;
}

/* Replaces SQUARES by the slopes of what was squared. */
static void
squares_backward (Matrix squares, Matrix slopes)
{
  for (int row = 0; row < CHUNK; row++)
    {
      const float *restrict slope = matrix_row (slopes, row);
      float *restrict square = matrix_row (squares, row);

      for (int i = 0; i < slopes.columns; i++)
        square[i] = 2 * sqrtf (square[i]) * slope[i];
    }
}

void
pass_backward (Pass *pass, const Model *model, Stage stage, float activity_cost)
{
  for (int i = depth_of (model) - 1; i > 0; i--)
    {
      Matrix gradient = pass->gradient.matrices[model_tower (model, stage) + i - 1];
      Matrix weights = model->matrices[model_tower (model, stage) + i - 1];
      Matrix outputs = pass->sums[i];
      int sparse = sparse_inputs (model, i);
      int dense = weights.rows - sparse;

      matrix_multiply_transposed (matrix_rows (gradient, sparse, dense), 1,
                                  matrix_columns (pass->values[i - 1], sparse, dense), outputs);
      if (sparse)
        WITH_VECTORS (weights.columns, sparse_backward, pass, weights, gradient, sparse,
                      activity_cost);
      else if (model->towers == 0)
        squares_backward (pass->values[0], input_slopes (pass, weights, weights.rows, outputs));
      else
        pairs_backward (pass->sums[i - 1],
                        input_slopes (pass, weights, 2 * pass->sums[i - 1].columns, outputs),
                        partner_bit_of (i - 1));
    }
  spread_to_stacks (pass, pass->gradient.matrices[0]);
}
