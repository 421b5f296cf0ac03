/* The kernel in plain C, which defines what the others must compute. */
#include "engine/network/features_compute.h"
#include "engine/network/kernel.h"

static bool
usable (void)
{
  return true;
}

static void
update (int16_t *restrict sums, const int16_t *restrict rows, int width, const RowChange *change)
{
  for (int i = 0; i < change->count; i++)
    for (int first = 0; first < width; first += WIDTH_UNIT)
      {
        const int16_t *added = rows + (size_t) change->added[i] * width + first;
        const int16_t *removed = rows + (size_t) change->removed[i] * width + first;
        int16_t *sum = sums + first;

        for (int unit = 0; unit < WIDTH_UNIT; unit++)
          sum[unit] = (int16_t) (sum[unit] + added[unit] - removed[unit]);
      }
}

static void
features (const EscapeTable *table, const Board *board, int16_t values[FEATURES])
{
  features_compute (table, board, values);
}

static void
apply_layer (const Layer *layer, const int16_t *inputs, int32_t *restrict outputs)
{
  memcpy (outputs, layer->biases, layer->outputs * sizeof *outputs);
  for (int input = 0; input < layer->inputs; input += 2)
    {
      int16_t even = inputs[input];
      int16_t odd = inputs[input + 1];

      for (int first = 0; (even || odd) && first < layer->outputs; first += OUTPUT_SLOTS)
        {
          const int16_t *weights = layer->weights + layer_weight_index (layer, input, first);
          int32_t *sum = outputs + first;

          for (size_t i = 0; i < OUTPUT_SLOTS; i++)
            sum[i] = (int32_t) ((uint32_t) sum[i] + (uint32_t) (even * weights[2 * i])
                                + (uint32_t) (odd * weights[2 * i + 1]));
        }
    }
}

static void
apply_second_layer (const Network *network, const Tower *tower, const int16_t *inputs,
                    int32_t *restrict outputs)
{
  int size = network->shape.second;

  for (int i = 0; i < size; i++)
    outputs[i] = ROUNDING;
  for (int input = 0; input < network->shape.width + FEATURES; input++)
    for (int first = 0; inputs[input] > 0 && first < size; first += LAYER_UNIT)
      {
        const int16_t *weights = tower->second_rows + (size_t) input * size + first;
        int32_t *sum = outputs + first;

        for (int i = 0; i < LAYER_UNIT; i++)
          sum[i] = (int32_t) ((uint32_t) sum[i] + (uint32_t) (inputs[input] * weights[i]));
      }
}

static void
activate (const int32_t *sums, int count, int16_t *activations)
{
  for (int i = 0; i < count; i++)
    activations[i] = (int16_t) CLAMP (sums[i] >> WEIGHT_BITS, 0, INT16_MAX);
}

static int
factor_from (int32_t sum)
{
  return CLAMP (sum >> WEIGHT_BITS, -LARGEST_FACTOR, LARGEST_FACTOR);
}

static void
pair_units (const int32_t *sums, int count, int partner_bit, int16_t *pairs)
{
  for (int unit = 0; unit < count; unit++)
    {
      int product = MAX (factor_from (sums[unit]), 0) * factor_from (sums[unit ^ partner_bit]);

      activate (sums + unit, 1, pairs++);
      *pairs++ = (int16_t) ((product + ACTIVATION_ONE / 2) >> ACTIVATION_BITS);
    }
}

static void
judge_one (const Network *network, const int16_t *sums, JudgeTask *task)
{
  const Tower *tower = task->tower;
  int width = network->shape.width;
  int16_t first[MAX_WIDTH + FEATURES];
  int32_t upper_sums[MAX_LAYER] = { 0 };
  int16_t upper[2 * MAX_LAYER] = { 0 };

  memcpy (first, sums, width * sizeof *sums);
  update (first, network->rows, width, &task->change);
  memcpy (first + width, task->features, sizeof task->features);
  apply_second_layer (network, tower, first, upper_sums);
  pair_units (upper_sums, network->shape.second, 0, upper);
  apply_layer (&tower->third, upper, upper_sums);
  pair_units (upper_sums, network->shape.third, PARTNER_BIT, upper);
  apply_layer (&tower->output, upper, task->outputs);
}

static void
judge (const Network *network, const int16_t *sums, JudgeTask *tasks, int count)
{
  for (int i = 0; i < count; i++)
    judge_one (network, sums, &tasks[i]);
}

static int32_t
weigh (const int16_t *activations, const int16_t *weights, int count)
{
  uint32_t sum = 0;

  for (int first = 0; first < count; first += HEAD_HIDDEN)
    for (int i = 0; i < HEAD_HIDDEN; i++)
      sum += (uint32_t) (activations[first + i] * weights[first + i]);
  return (int32_t) sum;
}

static void
cube (const CubeHead *head, const float *inputs, int states, int32_t (*outputs)[HEAD_OUTPUTS])
{
  int16_t activations[HEAD_INPUTS];
  int32_t sums[HEAD_HIDDEN];
  int16_t hidden[HEAD_HIDDEN];

  kernel_convert_inputs (inputs, activations);
  for (int state = 0; state < states; state++)
    {
      inputs += HEAD_HALF;
      kernel_convert_inputs (inputs, activations + HEAD_HALF);
      apply_layer (&head->hidden, activations, sums);
      activate (sums, HEAD_HIDDEN, hidden);
      for (size_t i = 0; i < HEAD_OUTPUTS; i++)
        outputs[state][i] = weigh (hidden, head->outputs + i * HEAD_HIDDEN, HEAD_HIDDEN);
    }
}

static void
rank (const Network *network, const int16_t *sums, const Board *board, const Play *plays, int count,
      const int16_t *scoring, int32_t *scores)
{
  int width = network->shape.ranker_width;

  for (int i = 0; i < count; i++)
    {
      int16_t first[MAX_RANKER_WIDTH];
      int16_t scaled[MAX_RANKER_WIDTH] = { 0 };
      RowChange change;

      inputs_change_of_play (board, &plays[i], &change);
      memcpy (first, sums, width * sizeof *sums);
      update (first, network->ranker_rows, width, &change);
      for (int unit = 0; unit < width; unit++)
        {
          first[unit] = MAX (first[unit], 0);
          scaled[unit] = (int16_t) ((first[unit] * scoring[unit] + (1 << 14)) >> 15);
        }
      scores[i] = weigh (first, scaled, width);
    }
}

const Kernel KERNEL_PORTABLE = { "portable", usable, update, features, judge, cube, rank };
