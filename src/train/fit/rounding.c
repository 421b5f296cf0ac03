/* One walk over the weights serves both ways, so that they cannot disagree. */
#include "train/fit/rounding.h"

#include <math.h>

/* A new network's arrays are its maker's to fill, hence the casts. */
static void
convert_weight (const int16_t *integer, float *real, int one, bool to_integer)
{
  if (to_integer)
    *(int16_t *) integer = (int16_t) rintf (CLAMP (*real * (float) one, -INT16_MAX, INT16_MAX));
  else
    *real = (float) *integer / (float) one;
}

static void
convert_rows (const int16_t *rows, Matrix matrix, int one, bool to_integer)
{
  for (int row = 0; row < matrix.rows; row++)
    for (int unit = 0; unit < matrix.columns; unit++)
      convert_weight (rows++, matrix_row (matrix, row) + unit, one, to_integer);
}

/* Weights that are stored output by output. */
static void
convert_columns (const int16_t *weights, Matrix matrix, int outputs, int one, bool to_integer)
{
  for (int output = 0; output < outputs; output++)
    for (int input = 0; input < matrix.rows; input++)
      convert_weight (weights++, matrix_row (matrix, input) + output, one, to_integer);
}

static void
convert_layer (const Layer *layer, Matrix matrix, bool to_integer)
{
  float *biases = matrix_row (matrix, matrix.rows - 1);

  for (int output = 0; output < layer->outputs; output++)
    {
      int32_t *bias = (int32_t *) layer->biases + output;

      for (int input = 0; input < layer->inputs; input++)
        convert_weight (layer->weights + layer_weight_index (layer, input, output),
                        matrix_row (matrix, input) + output, WEIGHT_ONE, to_integer);
      if (to_integer)
        *bias = ROUNDING + (int32_t) rintf (biases[output] * OUTPUT_ONE);
      else
        biases[output] = *bias ? (float) (*bias - ROUNDING) / OUTPUT_ONE : 0;
    }
}

static void
convert (const Network *network, const Model *judge, const Model *ranker, bool to_integer)
{
  convert_rows (network->rows, matrix_rows (judge->matrices[0], 0, INPUT_ROWS), ACTIVATION_ONE,
                to_integer);
  for (int stage = 0; stage < judge->towers; stage++)
    {
      const Matrix *layers = judge->matrices + model_tower (judge, stage);

      convert_rows (network->towers[stage].second_rows, layers[0], WEIGHT_ONE, to_integer);
      convert_layer (&network->towers[stage].third, layers[1], to_integer);
      convert_layer (&network->towers[stage].output, layers[2], to_integer);
    }
  for (int stage = 0; stage < STAGES; stage++)
    {
      const Matrix *layers = judge->matrices + model_head (judge, stage);

      convert_layer (&network->heads[stage].hidden, layers[0], to_integer);
      convert_columns (network->heads[stage].outputs, layers[1], HEAD_OUTPUTS, WEIGHT_ONE,
                       to_integer);
    }
  convert_rows (network->ranker_rows, matrix_rows (ranker->matrices[0], 0, INPUT_ROWS),
                RANKER_ROW_ONE, to_integer);
  convert_columns (network->ranker_outputs, ranker->matrices[1], OUTCOMES, RANKER_OUTPUT_ONE,
                   to_integer);
}

Network *
models_to_network (const Model *judge, const Model *ranker)
{
  const Matrix *layers = judge->matrices;
  Network *network
      = network_new ((NetworkShape){ layers[0].columns, layers[1].columns, layers[2].columns,
                                     judge->towers, ranker->matrices[0].columns });

  convert (network, judge, ranker, true);
  return network;
}

static Model
zeroed (Model model)
{
  for (int i = 0; i < model.count; i++)
    matrix_zero (model.matrices[i]);
  return model;
}

void
models_from_network (const Network *network, Model *judge, Model *ranker)
{
  Random unused = { 0 };

  *judge = zeroed (model_new_judge (network->shape, &unused));
  *ranker = zeroed (model_new_ranker (network->shape, &unused));
  convert (network, judge, ranker, false);
}
