#include "train/model.h"

#include <math.h>

#define PADDED_INPUT_ROWS ((INPUT_ROWS + FLOATS - 1) / FLOATS * FLOATS)

static Matrix
random_matrix (int rows, int columns, float mean, float reach, Random *random)
{
  Matrix matrix = matrix_new (rows, columns);

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      matrix_row (matrix, row)[column] = mean + reach * (2 * random_fraction (random) - 1);
  return matrix;
}

/* SIZES ends with the outputs. The second matrix has EXTRA_ROWS. A negative MEAN for the
   first starts most of its units inactive. */
static Model
model_new (const int *sizes, int count, int extra_rows, float mean, Random *random)
{
  Model model = { count, { random_matrix (PADDED_INPUT_ROWS, sizes[0], mean, 0.1F, random) } };

  for (int i = 1; i < count; i++)
    model.matrices[i]
        = random_matrix (sizes[i - 1] + (i == 1 ? extra_rows : FLOATS), sizes[i], 0,
                         sqrtf ((i < count - 1 ? 6 : 1) / (float) sizes[i - 1]), random);
  return model;
}

Model
model_new_judge (NetworkShape shape, Random *random)
{
  return model_new ((int[]){ shape.width, shape.second, shape.third, OUTPUT_SLOTS }, 4, FEATURES,
                    -0.008F, random);
}

Model
model_new_ranker (Random *random)
{
  return model_new ((int[]){ RANKER_WIDTH, RANKER_HIDDEN, OUTPUT_SLOTS }, 3, FLOATS, 0, random);
}

Model
model_new_like (const Model *other)
{
  Model model = { .count = other->count };

  for (int i = 0; i < model.count; i++)
    model.matrices[i] = matrix_new_like (other->matrices[i]);
  return model;
}

void
model_free (Model *model)
{
  for (int i = 0; i < model->count; i++)
    matrix_free (model->matrices[i]);
}

void
model_transfer (Checkpoint *checkpoint, Model *model)
{
  for (int i = 0; i < model->count; i++)
    matrix_transfer (checkpoint, model->matrices[i]);
}

static int16_t
rounded (float value, int one)
{
  return (int16_t) rintf (CLAMP (value * (float) one, -INT16_MAX, INT16_MAX));
}

/* A new network's arrays are its maker's to fill, hence the casts. */
static void
export_rows (const int16_t *rows, Matrix matrix, int one)
{
  int16_t *next = (int16_t *) rows;

  for (int row = 0; row < matrix.rows; row++)
    for (int unit = 0; unit < matrix.columns; unit++)
      *next++ = rounded (matrix_row (matrix, row)[unit], one);
}

static void
export_layer (const Layer *layer, Matrix matrix, int outputs)
{
  const float *biases = matrix_row (matrix, matrix.rows - 1);

  for (int input = 0; input < layer->inputs; input++)
    for (int output = 0; output < outputs; output++)
      ((int16_t *) layer->weights)[layer_weight_index (layer, input, output)]
          = rounded (matrix_row (matrix, input)[output], WEIGHT_ONE);
  for (int output = 0; output < outputs; output++)
    ((int32_t *) layer->biases)[output]
        = ROUNDING + (int32_t) rintf (biases[output] * ACTIVATION_ONE * WEIGHT_ONE);
}

Network *
model_export (const Model *judge, const Model *ranker)
{
  const Matrix *layers = judge->matrices;
  NetworkShape shape = { layers[0].columns, layers[1].columns, layers[2].columns };
  Network *network = network_new (shape);

  export_rows (network->rows, matrix_rows (layers[0], 0, INPUT_ROWS), ACTIVATION_ONE);
  export_rows (network->second_rows, layers[1], WEIGHT_ONE);
  export_layer (&network->third, layers[2], shape.third);
  export_layer (&network->output, layers[3], OUTPUTS);
  export_rows (network->ranker_rows, matrix_rows (ranker->matrices[0], 0, INPUT_ROWS),
               ACTIVATION_ONE);
  export_layer (&network->ranker_hidden, ranker->matrices[1], RANKER_HIDDEN);
  export_layer (&network->ranker_output, ranker->matrices[2], OUTCOMES);
  network_seal (network);
  return network;
}
