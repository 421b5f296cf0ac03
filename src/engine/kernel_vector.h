/* The body of every vector kernel. The file that includes it defines:

     TARGET, INLINE      attributes that enable its instructions
     Vector, LANES       a register, and the 32-bit lanes in it
     REGISTERS           how many may hold sums at once
     vector_load, vector_store, vector_zero, vector_add16, vector_sub16, vector_add32, vector_relu16
     vector_broadcast    one pair of 16-bit values in every lane
     vector_dot          adds to each lane the products of two pairs
     vector_narrow       two vectors of sums as one of activations
     vector_list_lanes   appends the numbers of the lanes that are not zero, and may write LANES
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
};

/* A layer's inputs, and which pairs of them are not zero. Most are zero. */
typedef struct
{
  _Alignas(KERNEL_ALIGNMENT) int16_t values[MAX_WIDTH + FEATURES];
  uint16_t pairs[(MAX_WIDTH + FEATURES) / 2 + LANES];
  int count;
} Activations;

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

/* Stores VALUES from input FIRST on, and returns the new count of pairs. */
INLINE int
activate (Activations *out, int count, int first, Vector values)
{
  values = vector_relu16 (values);
  vector_store (out->values + first, values);
  return count + vector_list_lanes (out->pairs + count, first / 2, values);
}

/* VECTORS of the layer's sums, from output FIRST on. A narrow layer keeps several partial sums, so
   that a multiplication need not wait for the one before. */
INLINE void
sum_outputs (Vector sums[REGISTERS], const Layer *layer, const Activations *in, int first,
             const size_t vectors)
{
  const size_t ways = REGISTERS / vectors < 4 ? REGISTERS / vectors : 4;
  const int16_t *weights = layer->weights + (size_t) first * 2;
  size_t stride = (size_t) layer->outputs * 2;
  size_t count = in->count;
  size_t i = 0;

  UNROLLED
  for (size_t v = 0; v < ways * vectors; v++)
    sums[v] = v < vectors ? vector_load (layer->biases + first + v * LANES) : vector_zero ();
  for (; i + ways <= count; i += ways)
    {
      UNROLLED
      for (size_t v = 0; v < ways * vectors; v++)
        {
          size_t pair = in->pairs[i + v / vectors];

          sums[v] = vector_dot (sums[v], vector_broadcast (in->values + 2 * pair),
                                vector_load (weights + pair * stride + v % vectors * SHORTS));
        }
    }
  for (; ways > 1 && i < count; i++)
    {
      size_t pair = in->pairs[i];

      UNROLLED
      for (size_t v = 0; v < vectors; v++)
        sums[v] = vector_dot (sums[v], vector_broadcast (in->values + 2 * pair),
                              vector_load (weights + pair * stride + v * SHORTS));
    }
  UNROLLED
  for (size_t v = vectors; v < ways * vectors; v++)
    sums[v % vectors] = vector_add32 (sums[v % vectors], sums[v]);
}

/* Does as many of the outputs from FIRST on as fill whole runs of VECTORS. Returns the next. */
INLINE int
apply_in_runs (const Layer *layer, const Activations *in, Activations *out, int first,
               const int vectors)
{
  for (; first + vectors * LANES <= layer->outputs; first += vectors * LANES)
    {
      Vector sums[REGISTERS];

      sum_outputs (sums, layer, in, first, vectors);
      UNROLLED
      for (int v = 0; v < vectors; v += 2)
        out->count
            = activate (out, out->count, first + v * LANES, vector_narrow (sums[v], sums[v + 1]));
    }
  return first;
}

TARGET static void
apply_hidden_layer (const Layer *layer, const Activations *in, Activations *out)
{
  out->count = 0;
  int done = apply_in_runs (layer, in, out, 0, 8);

  done = apply_in_runs (layer, in, out, done, 4);
  apply_in_runs (layer, in, out, done, 2);
}

TARGET static void
judge (const Network *network, const int16_t *sums, const RowChange *change,
       const int16_t values[FEATURES], int32_t outputs[OUTPUT_SLOTS])
{
  int width = network->shape.width;
  Activations lower;
  Activations upper;
  Vector results[REGISTERS];
  int count = 0;

  for (int first = 0; first < width; first += STRIP * SHORTS)
    {
      Vector strip[STRIP];

      sum_strip (strip, sums + first, network->rows + first, width, change);
      UNROLLED
      for (int v = 0; v < STRIP; v++)
        count = activate (&lower, count, first + v * SHORTS, strip[v]);
    }
  memcpy (lower.values + width, values, FEATURES * sizeof *values);
  for (int pair = 0; pair < FEATURES / 2; pair++)
    lower.pairs[count + pair] = (uint16_t) (width / 2 + pair);
  lower.count = count + FEATURES / 2;

  apply_hidden_layer (&network->second, &lower, &upper);
  apply_hidden_layer (&network->third, &upper, &lower);
  sum_outputs (results, &network->output, &lower, 0, OUTPUT_SLOTS / LANES);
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

          sums[v] = vector_dot (
              sums[v], vector_broadcast (activations[v / HIDDEN_VECTORS % plays] + 2 * pair),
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
