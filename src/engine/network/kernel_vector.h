/* The body of every vector kernel. The file that includes it defines:

     TARGET, INLINE      attributes that enable its instructions
     Vector, LANES       a register, and the 32-bit lanes in it
     REGISTERS           how many may hold sums at once
     vector_load, vector_store, vector_zero, vector_add16, vector_sub16, vector_add32
     vector_load_once    for a value with several uses, which GCC would load again for each
     vector_min16, vector_max16
     vector_scale16      products over 2 to the 15, rounded; the first factor is not negative
     vector_broadcast    32 bits in every lane
     vector_dot          adds to each lane the products of two pairs of 16-bit values
     vector_zip_low      pairs up the values of two vectors: the low half of each 128 bits
     vector_zip_high     the other half
     vector_narrow       two vectors of sums as one of activations, undoing the zips' order
     vector_unshuffle    mends that order for sums that came from no zips
     vector_list_active  lists the places of the positive values, and may write a vector more
     vector_total        the sum of the lanes  */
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
  LONGEST_RUN = 4,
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

INLINE Vector
vector_relu16 (Vector a)
{
  return vector_max16 (a, vector_zero ());
}

INLINE Vector
times_four (Vector a)
{
  return vector_add16 (vector_add16 (a, a), vector_add16 (a, a));
}

/* The factors are scaled up to what vector_scale16 divides by. */
INLINE Vector
product_of (Vector activations, Vector partners)
{
  Vector most = broadcast_pair ((const int16_t[]){ LARGEST_FACTOR, LARGEST_FACTOR });
  Vector least = vector_sub16 (vector_zero (), most);
  Vector a = times_four (vector_min16 (activations, most));

  return vector_scale16 (vector_add16 (a, a),
                         times_four (vector_max16 (vector_min16 (partners, most), least)));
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
      Vector a = vector_load_once (row + v * SHORTS);
      Vector b = vector_load_once (other_row + v * SHORTS);

      sums[2 * v] = vector_dot (sums[2 * v], values, vector_zip_low (a, b));
      sums[2 * v + 1] = vector_dot (sums[2 * v + 1], values, vector_zip_high (a, b));
    }
}

/* Does as many of the units from FIRST on as fill whole runs of VECTORS. Returns the next. */
INLINE size_t
sum_second_layer (const Tower *tower, const SparseInputs *in, int16_t *out, size_t first,
                  const size_t vectors)
{
  size_t size = (size_t) tower->third.inputs / 2;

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
        vector_store (out + first + v * SHORTS, vector_narrow (sums[2 * v], sums[2 * v + 1]));
    }
  return first;
}

/* The third layer's inputs, and the units that they come from which are active. */
typedef struct
{
  _Alignas(KERNEL_ALIGNMENT) int16_t pairs[2 * MAX_LAYER];
  uint16_t active[MAX_LAYER + 2 * SHORTS];
  int count;
} SparsePairs;

INLINE void
pair_with_squares (const int16_t *sums, int count, SparsePairs *out)
{
  out->count = vector_list_active (out->active, sums, count);
  for (size_t first = 0; first < (size_t) count; first += SHORTS)
    {
      _Alignas(KERNEL_ALIGNMENT) int16_t halves[2][SHORTS];
      Vector own = vector_relu16 (vector_load (sums + first));

      vector_store (halves[0], own);
      vector_store (halves[1], product_of (own, own));
      for (size_t i = 0; i < SHORTS; i++)
        {
          out->pairs[2 * (first + i)] = halves[0][i];
          out->pairs[2 * (first + i) + 1] = halves[1][i];
        }
    }
}

/* As sum_second_layer, but OUT gets pairs. */
INLINE size_t
sum_third_layer (const Layer *layer, const SparsePairs *in, int16_t *out, size_t first,
                 const size_t vectors)
{
  size_t size = layer->outputs;

  for (; first + vectors * LANES <= size; first += vectors * LANES)
    {
      Vector sums[REGISTERS];

      UNROLLED
      for (size_t v = 0; v < vectors; v++)
        sums[v] = vector_load (layer->biases + first + v * LANES);
      for (const uint16_t *unit = in->active; unit < in->active + in->count; unit++)
        {
          const int16_t *weights = layer->weights + 2 * (*unit * size + first);
          Vector pair = broadcast_pair (in->pairs + (size_t) 2 * *unit);

          UNROLLED
          for (size_t v = 0; v < vectors; v++)
            sums[v] = vector_dot (sums[v], pair, vector_load (weights + v * SHORTS));
        }
      UNROLLED
      for (size_t v = 0; v < vectors; v += 2)
        {
          const size_t flip = PARTNER_BIT / LANES;
          Vector own = vector_relu16 (vector_narrow (sums[v], sums[v + 1]));
          Vector products = product_of (own, vector_narrow (sums[v ^ flip], sums[(v + 1) ^ flip]));
          int16_t *pairs = out + 2 * (first + v * LANES);

          vector_store (pairs, vector_zip_low (own, products));
          vector_store (pairs + SHORTS, vector_zip_high (own, products));
        }
    }
  return first;
}

/* The spare registers hold partial sums, so that a multiplication need not wait for the last. */
INLINE void
sum_outputs (const Layer *layer, const int16_t *pairs, int32_t outputs[OUTPUT_SLOTS])
{
  const size_t vectors = OUTPUT_SLOTS / LANES;
  const int16_t *weights = layer->weights;
  Vector sums[REGISTERS];

  UNROLLED
  for (size_t v = 0; v < REGISTERS; v++)
    sums[v] = v < vectors ? vector_load (layer->biases + v * LANES) : vector_zero ();
  for (const int16_t *pair = pairs; pair < pairs + layer->inputs; pair += 2 * (REGISTERS / vectors))
    {
      UNROLLED
      for (size_t v = 0; v < REGISTERS; v++, weights += SHORTS)
        sums[v] = vector_dot (sums[v], broadcast_pair (pair + 2 * (v / vectors)),
                              vector_load (weights));
    }
  UNROLLED
  for (size_t v = vectors; v < REGISTERS; v++)
    sums[v % vectors] = vector_add32 (sums[v % vectors], sums[v]);
  UNROLLED
  for (size_t v = 0; v < vectors; v++)
    vector_store (outputs + v * LANES, sums[v]);
}

TARGET static void
judge (const Network *network, const int16_t *sums, JudgeTask *tasks, int count)
{
  SparseInputs first;
  SparsePairs second[JUDGE_GROUP];
  _Alignas(KERNEL_ALIGNMENT) int16_t upper[JUDGE_GROUP][2 * MAX_LAYER];

  for (int i = 0; i < count; i++)
    {
      sum_first_layer (network, sums, &tasks[i].change, tasks[i].features, &first);

      size_t done = sum_second_layer (tasks[i].tower, &first, upper[i], 0, LONGEST_RUN);

      done = sum_second_layer (tasks[i].tower, &first, upper[i], done, 2);
      sum_second_layer (tasks[i].tower, &first, upper[i], done, 1);
    }
  for (int i = 0; i < count; i++)
    pair_with_squares (upper[i], network->shape.second, &second[i]);
  for (int i = 0; i < count; i++)
    {
      const Layer *third = &tasks[i].tower->third;
      size_t done = sum_third_layer (third, &second[i], upper[i], 0,
                                     MIN (REGISTERS, 2 * LAYER_UNIT / LANES));

      sum_third_layer (third, &second[i], upper[i], done, LAYER_UNIT / LANES);
    }
  for (int i = 0; i < count; i++)
    sum_outputs (&tasks[i].tower->output, upper[i], tasks[i].outputs);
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
