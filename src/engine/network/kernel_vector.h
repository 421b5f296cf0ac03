/* The body of every vector kernel. The file that includes it defines:

     TARGET, INLINE      attributes that enable its instructions
     Vector, LANES       a register, and the 32-bit lanes in it
     REGISTERS           how many may hold sums at once
     vector_load, vector_store, vector_zero, vector_add16, vector_sub16, vector_add32, vector_relu16
     vector_scale16      products over 2 to the 15, rounded; the first factor is not negative
     vector_broadcast    32 bits in every lane
     vector_dot          adds to each lane the products of two pairs of 16-bit values
     vector_zip_low      pairs up the values of two vectors: the low half of each 128 bits
     vector_zip_high     the other half
     vector_narrow       two vectors of sums as one of activations, undoing the zips' order
     vector_unshuffle    mends that order for sums that came from no zips
     vector_list_active  lists the places of the positive values, and may write a vector's worth
   more vector_total        the sum of the lanes  */
#pragma once

#include "engine/network/features_compute.h"
#include "engine/network/kernel.h"

#define UNROLLED _Pragma ("GCC unroll 16")

enum
{
  SHORTS = 2 * LANES,
  /* Vectors of a first layer that are summed together. */
  STRIP = WIDTH_UNIT / SHORTS < REGISTERS ? WIDTH_UNIT / SHORTS : REGISTERS,
  USUAL_RANKER_WIDTH = 256,
  HEAD_VECTORS = HEAD_HIDDEN / LANES,
  /* Vectors of the second layer that are summed together. */
  LONGEST_RUN = 6,
};

G_STATIC_ASSERT (FEATURES % LAYER_UNIT == 0);

/* The second layer's inputs, and which of them are positive: about a tenth. */
typedef struct
{
  _Alignas(KERNEL_ALIGNMENT) int16_t values[MAX_WIDTH + FEATURES];
  uint16_t active[MAX_WIDTH + FEATURES + 2 * SHORTS];
  int count;
} SparseInputs;

INLINE Vector
broadcast_pair (const int16_t *pair)
{
  int32_t both;

  memcpy (&both, pair, sizeof both);
  return vector_broadcast (both);
}

INLINE void
sum_strip (Vector strip[STRIP], const int16_t *sums, const int16_t *rows, size_t width,
           const RowChange *change)
{
  UNROLLED
  for (size_t v = 0; v < STRIP; v++)
    strip[v] = vector_load (sums + v * SHORTS);
  for (int i = 0; i < change->count; i++)
    {
      const int16_t *added = rows + change->added[i] * width;
      const int16_t *removed = rows + change->removed[i] * width;

      UNROLLED
      for (size_t v = 0; v < STRIP; v++)
        strip[v] = vector_sub16 (vector_add16 (strip[v], vector_load (added + v * SHORTS)),
                                 vector_load (removed + v * SHORTS));
    }
}

TARGET static void
update (int16_t *sums, const int16_t *rows, int width, const RowChange *change)
{
  for (int first = 0; first < width; first += STRIP * SHORTS)
    {
      Vector strip[STRIP];

      sum_strip (strip, sums + first, rows + first, width, change);
      UNROLLED
      for (size_t v = 0; v < STRIP; v++)
        vector_store (sums + first + v * SHORTS, strip[v]);
    }
}

TARGET static void
features (const EscapeTable *table, const Board *board, int16_t values[FEATURES])
{
  features_compute (table, board, values);
}

INLINE void
sum_first_layer (const Network *network, const int16_t *sums, const RowChange *change,
                 const int16_t values[FEATURES], SparseInputs *out)
{
  int width = network->shape.width;

  memcpy (out->values + width, values, FEATURES * sizeof *values);
  for (int first = 0; first < width; first += STRIP * SHORTS)
    {
      Vector strip[STRIP];

      sum_strip (strip, sums + first, network->rows + first, width, change);
      UNROLLED
      for (size_t v = 0; v < STRIP; v++)
        vector_store (out->values + first + v * SHORTS, strip[v]);
    }
  out->count = vector_list_active (out->active, out->values, width + FEATURES);
}

/* Two active inputs' rows are zipped, so that no multiplication is spent on a zero. */
INLINE void
add_two_rows (Vector *sums, const int16_t *row, const int16_t *other_row, int32_t both_values,
              const size_t vectors)
{
  Vector values = vector_broadcast (both_values);

  UNROLLED
  for (size_t v = 0; v < vectors; v++)
    {
      Vector a = vector_load (row + v * SHORTS);
      Vector b = vector_load (other_row + v * SHORTS);

      sums[2 * v] = vector_dot (sums[2 * v], values, vector_zip_low (a, b));
      sums[2 * v + 1] = vector_dot (sums[2 * v + 1], values, vector_zip_high (a, b));
    }
}

/* Does as many of the units from FIRST on as fill whole runs of VECTORS. Returns the next. */
INLINE size_t
sum_second_layer (const Tower *tower, const SparseInputs *in, int16_t *out, size_t first,
                  const size_t vectors)
{
  size_t size = tower->third.inputs;

  for (; first + vectors * SHORTS <= size; first += vectors * SHORTS)
    {
      const int16_t *rows = tower->second_rows + first;
      const uint16_t *unit = in->active;
      Vector sums[2 * LONGEST_RUN];

      UNROLLED
      for (size_t v = 0; v < 2 * vectors; v++)
        sums[v] = vector_broadcast (ROUNDING);
      for (; unit + 2 <= in->active + in->count; unit += 2)
        add_two_rows (sums, rows + unit[0] * size, rows + unit[1] * size,
                      in->values[unit[0]] | in->values[unit[1]] << 16, vectors);
      if (in->count % 2)
        add_two_rows (sums, rows + *unit * size, rows, in->values[*unit], vectors);
      UNROLLED
      for (size_t v = 0; v < vectors; v++)
        vector_store (out + first + v * SHORTS,
                      vector_relu16 (vector_narrow (sums[2 * v], sums[2 * v + 1])));
    }
  return first;
}

/* VECTORS of the layer's sums, from output FIRST on. The spare registers hold partial sums, so
   that a multiplication need not wait for the one before. */
INLINE void
sum_layer (Vector sums[REGISTERS], const Layer *layer, const int16_t *in, size_t first,
           const size_t vectors)
{
  const int16_t *weights = layer->weights + first * 2;
  size_t stride = (size_t) layer->outputs * 2;

  UNROLLED
  for (size_t v = 0; v < REGISTERS; v++)
    sums[v] = v < vectors ? vector_load (layer->biases + first + v * LANES) : vector_zero ();
  for (size_t pair = 0; pair < (size_t) layer->inputs / 2; pair += REGISTERS / vectors)
    {
      UNROLLED
      for (size_t v = 0; v < REGISTERS; v++)
        sums[v] = vector_dot (
            sums[v], broadcast_pair (in + 2 * (pair + v / vectors)),
            vector_load (weights + (pair + v / vectors) * stride + v % vectors * SHORTS));
    }
  UNROLLED
  for (size_t v = vectors; v < REGISTERS; v++)
    sums[v % vectors] = vector_add32 (sums[v % vectors], sums[v]);
}

TARGET static void
judge (const Network *network, const Tower *tower, const int16_t *sums, const RowChange *change,
       const int16_t values[FEATURES], int32_t outputs[OUTPUT_SLOTS])
{
  SparseInputs first;
  _Alignas(KERNEL_ALIGNMENT) int16_t second[MAX_LAYER];
  _Alignas(KERNEL_ALIGNMENT) int16_t third[MAX_LAYER];
  Vector results[REGISTERS];

  sum_first_layer (network, sums, change, values, &first);

  size_t done = sum_second_layer (tower, &first, second, 0, LONGEST_RUN);

  done = sum_second_layer (tower, &first, second, done, 4);
  done = sum_second_layer (tower, &first, second, done, 3);
  done = sum_second_layer (tower, &first, second, done, 2);
  sum_second_layer (tower, &first, second, done, 1);
  for (size_t unit = 0; unit < (size_t) network->shape.third; unit += LAYER_UNIT)
    {
      sum_layer (results, &tower->third, second, unit, LAYER_UNIT / LANES);
      UNROLLED
      for (size_t v = 0; v < LAYER_UNIT / LANES; v += 2)
        vector_store (third + unit + v * LANES, vector_relu16 (vector_unshuffle (
                                                    vector_narrow (results[v], results[v + 1]))));
    }
  sum_layer (results, &tower->output, third, 0, OUTPUT_SLOTS / LANES);
  UNROLLED
  for (size_t v = 0; v < OUTPUT_SLOTS / LANES; v++)
    vector_store (outputs + v * LANES, results[v]);
}

INLINE void
add_head_half (Vector sums[HEAD_VECTORS], const int16_t *weights, const float *inputs)
{
  _Alignas(KERNEL_ALIGNMENT) int16_t activations[HEAD_HALF];

  kernel_convert_inputs (inputs, activations);
  for (size_t pair = 0; pair < HEAD_HALF / 2; pair++, weights += (size_t) 2 * HEAD_HIDDEN)
    {
      Vector both = broadcast_pair (activations + 2 * pair);

      UNROLLED
      for (size_t v = 0; v < HEAD_VECTORS; v++)
        sums[v] = vector_dot (sums[v], both, vector_load (weights + v * SHORTS));
    }
}

TARGET static void
cube (const CubeHead *head, const float *inputs, int states, int32_t (*outputs)[HEAD_OUTPUTS])
{
  Vector shared[HEAD_VECTORS];

  UNROLLED
  for (size_t v = 0; v < HEAD_VECTORS; v++)
    shared[v] = vector_load (head->hidden.biases + v * LANES);
  add_head_half (shared, head->hidden.weights, inputs);
  for (int state = 0; state < states; state++)
    {
      Vector sums[HEAD_VECTORS];
      Vector first = vector_zero ();
      Vector second = vector_zero ();

      UNROLLED
      for (size_t v = 0; v < HEAD_VECTORS; v++)
        sums[v] = shared[v];
      inputs += HEAD_HALF;
      add_head_half (sums, head->hidden.weights + (size_t) HEAD_HALF * HEAD_HIDDEN, inputs);
      UNROLLED
      for (size_t v = 0; v < HEAD_VECTORS; v += 2)
        {
          Vector hidden = vector_relu16 (vector_unshuffle (vector_narrow (sums[v], sums[v + 1])));

          first = vector_dot (first, hidden, vector_load (head->outputs + v * LANES));
          second
              = vector_dot (second, hidden, vector_load (head->outputs + HEAD_HIDDEN + v * LANES));
        }
      outputs[state][0] = vector_total (first);
      outputs[state][1] = vector_total (second);
    }
}

/* The ranker's sums after each number of a play's first steps, and the checkers that go with
   them. Plays are listed so that neighbours share most of their steps. */
typedef struct
{
  _Alignas(KERNEL_ALIGNMENT) int16_t sums[MAX_STEPS][MAX_RANKER_WIDTH];
  Side sides[MAX_STEPS];
} SharedSteps;

/* Applies the STEP'th of PLAY to FROM. With a SCORING it returns the score, and otherwise it
   stores the sums in TO. */
INLINE int32_t
take_step (const int16_t *rows, const size_t width, const int16_t *from, int16_t *to,
           const Side *side, int on_bar, const Play *play, int number, const int16_t *scoring)
{
  Step step = play->steps[number];
  const int16_t *removed
      = rows + (ROWS_A_SIDE + INPUT_ROW[step.from][side->on[step.from] - 1]) * width;
  const int16_t *added = rows + (ROWS_A_SIDE + INPUT_ROW[step.to][side->on[step.to]]) * width;
  Vector totals[2] = { vector_zero (), vector_zero () };

  if (play->hits >> number & 1)
    {
      int place = on_bar + __builtin_popcount (play->hits & ((1U << number) - 1));
      const int16_t *blot = rows + INPUT_ROW[point_opposite (step.to)][0] * width;
      const int16_t *barred = rows + INPUT_ROW[BAR][place] * width;

      for (size_t i = 0; i < width; i += SHORTS)
        vector_store (to + i,
                      vector_sub16 (vector_add16 (vector_load (from + i), vector_load (barred + i)),
                                    vector_load (blot + i)));
      from = to;
    }
  UNROLLED
  for (size_t i = 0; i < width; i += SHORTS)
    {
      Vector sum = vector_sub16 (vector_add16 (vector_load (from + i), vector_load (added + i)),
                                 vector_load (removed + i));
      Vector active = vector_relu16 (sum);
      Vector *total = &totals[i / SHORTS % 2];

      if (scoring)
        *total = vector_dot (*total, active, vector_scale16 (active, vector_load (scoring + i)));
      else
        vector_store (to + i, sum);
    }
  return vector_total (vector_add32 (totals[0], totals[1]));
}

/* The number of the first step in which two plays differ, or one past the last. */
INLINE int
first_difference (const Play *a, const Play *b)
{
  uint64_t steps[2];

  memcpy (&steps[0], a->steps, sizeof steps[0]);
  memcpy (&steps[1], b->steps, sizeof steps[1]);
  return steps[0] == steps[1] ? MAX_STEPS : __builtin_ctzll (steps[0] ^ steps[1]) / 16;
}

INLINE void
rank_at_width (const int16_t *rows, const int16_t *sums, const Board *board, const Play *plays,
               int count, const int16_t *scoring, int32_t *scores, const size_t width)
{
  SharedSteps shared;
  int last = plays[0].length - 1;
  int on_bar = board->mover.on[BAR];

  shared.sides[0] = board->other;
  for (int i = 0; i < count; i++)
    {
      const Play *play = &plays[i];

      for (int step = i ? first_difference (play - 1, play) : 0; step < last; step++)
        {
          take_step (rows, width, step ? shared.sums[step - 1] : sums, shared.sums[step],
                     &shared.sides[step], on_bar, play, step, NULL);
          shared.sides[step + 1] = shared.sides[step];
          shared.sides[step + 1].on[play->steps[step].from]--;
          shared.sides[step + 1].on[play->steps[step].to]++;
        }
      scores[i] = take_step (rows, width, last ? shared.sums[last - 1] : sums, shared.sums[last],
                             &shared.sides[last], on_bar, play, last, scoring);
    }
}

__attribute__ ((nonnull)) TARGET static void
rank (const Network *network, const int16_t *sums, const Board *board, const Play *plays, int count,
      const int16_t *scoring, int32_t *scores)
{
  const int16_t *rows = network->ranker_rows;

  if (count == 0)
    return;
  /* A constant width unrolls the loops. */
  if (network->shape.ranker_width == USUAL_RANKER_WIDTH)
    rank_at_width (rows, sums, board, plays, count, scoring, scores, USUAL_RANKER_WIDTH);
  else
    rank_at_width (rows, sums, board, plays, count, scoring, scores, network->shape.ranker_width);
}
