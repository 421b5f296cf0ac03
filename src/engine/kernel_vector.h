/* The body of every vector kernel. The file that includes it defines:

     TARGET, INLINE      attributes that enable its instructions
     Vector, LANES       a register, and the 32-bit lanes in it
     REGISTERS           how many may hold sums at once
     vector_load, vector_store, vector_zero, vector_add16, vector_sub16, vector_add32, vector_relu16
     vector_broadcast    32 bits in every lane
     vector_dot          adds to each lane the products of two pairs of 16-bit values
     vector_zip_low      pairs up the values of two vectors: the low half of each 128 bits
     vector_zip_high     the other half
     vector_narrow       two vectors of sums as one of activations, undoing the zips' order
     vector_unshuffle    mends that order for sums that came from no zips
     vector_list_active  appends the numbers of the positive values, and may write a vector's worth
     vector_score        the ranker's hidden activations times their weights
     vector_total        the sum of the lanes  */
#pragma once

#include "engine/features_compute.h"
#include "engine/kernel.h"

#define UNROLLED _Pragma ("GCC unroll 16")

enum
{
  SHORTS = 2 * LANES,
  /* Vectors of a first layer that are summed together. */
  STRIP = WIDTH_UNIT / SHORTS < REGISTERS ? WIDTH_UNIT / SHORTS : REGISTERS,
  HIDDEN_VECTORS = RANKER_HIDDEN / LANES,
  /* Plays that share one pass over the ranker's weights. */
  TOGETHER = REGISTERS / HIDDEN_VECTORS,
  RANK_BATCH = 32,
  /* Vectors of the second layer that are summed together. */
  LONGEST_RUN = 4,
};

/* The second layer's inputs, and which of them are positive: about a tenth. */
typedef struct
{
  _Alignas(KERNEL_ALIGNMENT) int16_t values[MAX_WIDTH + FEATURES + SHORTS];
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
  int count = 0;

  memcpy (out->values + width, values, FEATURES * sizeof *values);
  memset (out->values + width + FEATURES, 0, sizeof (Vector));
  for (int first = 0; first < width; first += STRIP * SHORTS)
    {
      Vector strip[STRIP];

      sum_strip (strip, sums + first, network->rows + first, width, change);
      UNROLLED
      for (int v = 0; v < STRIP; v++)
        {
          int unit = first + v * SHORTS;

          vector_store (out->values + unit, strip[v]);
          count += vector_list_active (out->active + count, unit, strip[v]);
        }
    }
  for (int unit = width; unit < width + FEATURES; unit += SHORTS)
    count += vector_list_active (out->active + count, unit, vector_load (out->values + unit));
  out->count = count;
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
sum_second_layer (const Network *network, const SparseInputs *in, int16_t *out, size_t first,
                  const size_t vectors)
{
  size_t size = network->shape.second;

  for (; first + vectors * SHORTS <= size; first += vectors * SHORTS)
    {
      const int16_t *rows = network->second_rows + first;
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
judge (const Network *network, const int16_t *sums, const RowChange *change,
       const int16_t values[FEATURES], int32_t outputs[OUTPUT_SLOTS])
{
  SparseInputs first;
  _Alignas(KERNEL_ALIGNMENT) int16_t second[MAX_LAYER];
  _Alignas(KERNEL_ALIGNMENT) int16_t third[MAX_LAYER];
  Vector results[REGISTERS];

  sum_first_layer (network, sums, change, values, &first);

  size_t done = sum_second_layer (network, &first, second, 0, LONGEST_RUN);

  done = sum_second_layer (network, &first, second, done, 3);
  done = sum_second_layer (network, &first, second, done, 2);
  sum_second_layer (network, &first, second, done, 1);
  for (size_t unit = 0; unit < (size_t) network->shape.third; unit += LAYER_UNIT)
    {
      sum_layer (results, &network->third, second, unit, LAYER_UNIT / LANES);
      UNROLLED
      for (size_t v = 0; v < LAYER_UNIT / LANES; v += 2)
        vector_store (third + unit + v * LANES, vector_relu16 (vector_unshuffle (
                                                    vector_narrow (results[v], results[v + 1]))));
    }
  sum_layer (results, &network->output, third, 0, OUTPUT_SLOTS / LANES);
  UNROLLED
  for (size_t v = 0; v < OUTPUT_SLOTS / LANES; v++)
    vector_store (outputs + v * LANES, results[v]);
}

INLINE void
activate_ranker (const Network *network, const int16_t *sums, const Board *board, const Play *play,
                 int16_t activations[RANKER_WIDTH])
{
  RowChange change;

  inputs_change_of_play (board, play, &change);
  for (int first = 0; first < RANKER_WIDTH; first += STRIP * SHORTS)
    {
      Vector strip[STRIP];

      sum_strip (strip, sums + first, network->ranker_rows + first, RANKER_WIDTH, &change);
      UNROLLED
      for (size_t v = 0; v < STRIP; v++)
        vector_store (activations + first + v * SHORTS, vector_relu16 (strip[v]));
    }
}

/* Scores PLAYS plays at once. With fewer than TOGETHER, the spare registers hold partial sums. */
INLINE void
score_plays (const Layer *layer, int16_t (*activations)[RANKER_WIDTH], const int32_t *scoring,
             int32_t *scores, const size_t plays)
{
  const size_t ways = TOGETHER / plays;
  const size_t vectors = plays * HIDDEN_VECTORS;
  Vector sums[REGISTERS];

  UNROLLED
  for (size_t v = 0; v < REGISTERS; v++)
    sums[v]
        = v < vectors ? vector_load (layer->biases + v % HIDDEN_VECTORS * LANES) : vector_zero ();
  for (size_t first = 0; first < RANKER_WIDTH / 2; first += ways)
    {
      UNROLLED
      for (size_t v = 0; v < REGISTERS; v++)
        {
          size_t pair = first + v / vectors;

          sums[v] = vector_dot (sums[v],
                                broadcast_pair (activations[v / HIDDEN_VECTORS % plays] + 2 * pair),
                                vector_load (layer->weights + pair * 2 * RANKER_HIDDEN
                                             + v % HIDDEN_VECTORS * SHORTS));
        }
    }
  UNROLLED
  for (size_t v = vectors; v < REGISTERS; v++)
    sums[v % vectors] = vector_add32 (sums[v % vectors], sums[v]);
  UNROLLED
  for (size_t play = 0; play < plays; play++)
    {
      Vector total = vector_zero ();

      UNROLLED
      for (size_t v = 0; v < HIDDEN_VECTORS; v++)
        total = vector_add32 (total, vector_score (sums[play * HIDDEN_VECTORS + v],
                                                   vector_load (scoring + v * LANES)));
      scores[play] = vector_total (total);
    }
}

TARGET static void
rank (const Network *network, const int16_t *sums, const Board *board, const Play *plays, int count,
      const int32_t scoring[RANKER_HIDDEN], int32_t *scores)
{
  _Alignas(KERNEL_ALIGNMENT) int16_t activations[RANK_BATCH][RANKER_WIDTH];
  const Layer *layer = &network->ranker_hidden;

  for (int first = 0; first < count; first += RANK_BATCH)
    {
      int batch = MIN (count - first, RANK_BATCH);
      int done = 0;

      for (int i = 0; i < batch; i++)
        activate_ranker (network, sums, board, &plays[first + i], activations[i]);
      for (; done + TOGETHER <= batch; done += TOGETHER)
        score_plays (layer, activations + done, scoring, scores + first + done, TOGETHER);
      for (; done + 2 <= batch; done += 2)
        score_plays (layer, activations + done, scoring, scores + first + done, 2);
      if (done < batch)
        score_plays (layer, activations + done, scoring, scores + first + done, 1);
    }
}
