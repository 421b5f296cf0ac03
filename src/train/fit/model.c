#include "train/fit/model.h"

#include <math.h>

#define PADDED_INPUT_ROWS ((INPUT_ROWS + LINE_FLOATS - 1) / LINE_FLOATS * LINE_FLOATS)

static void
add_matrix (Model *model, int rows, int columns, float mean, float reach, Random *random)
{
  Matrix matrix = model->matrices[model->count++] = matrix_new (rows, columns);

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      matrix_row (matrix, row)[column] = mean + reach * (2 * random_fraction (random) - 1);
}

static void
add_layer (Model *model, int inputs, int extra_rows, int outputs, float gain, Random *random)
{
  add_matrix (model, inputs + extra_rows, outputs, 0, sqrtf (gain / (float) inputs), random);
}

Model
model_new_judge (NetworkShape shape, Random *random)
{
  Model model = { .towers = shape.towers };

  /* A negative mean starts most of the units inactive. */
  add_matrix (&model, PADDED_INPUT_ROWS, shape.width, -0.008F, 0.1F, random);
  for (int i = 0; i < shape.towers; i++)
    {
      add_layer (&model, shape.width, FEATURES, shape.second, 6, random);
      add_layer (&model, 2 * shape.second, LINE_FLOATS, shape.third, 6, random);
      add_layer (&model, 2 * shape.third, LINE_FLOATS, OUTPUT_SLOTS, 1, random);
    }
  for (int i = 0; i < STAGES; i++)
    {
      add_layer (&model, HEAD_INPUTS, LINE_FLOATS, HEAD_HIDDEN, 3, random);
      add_layer (&model, HEAD_HIDDEN, 0, LINE_FLOATS, 0, random);
    }
  return model;
}

Model
model_new_ranker (NetworkShape shape, Random *random)
{
  Model model = { 0 };

  add_matrix (&model, PADDED_INPUT_ROWS, shape.ranker_width, 0, 0.1F, random);
  add_layer (&model, shape.ranker_width, 0, OUTPUT_SLOTS, 0.1F, random);
  return model;
}

Model
model_new_like (const Model *other)
{
  Model model = { .count = other->count, .towers = other->towers };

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

/* The last EXTRA_ROWS of both go together. A column of zeros was never fitted, and could not be
   now, so it stays random. */
static void
graft_matrix (Matrix to, Matrix from, int extra_rows)
{
  for (int column = 0; column < from.columns; column++)
    {
      bool fitted = false;

      for (int row = 0; row < from.rows; row++)
        fitted |= matrix_row (from, row)[column] != 0;
      for (int row = 0; fitted && row < to.rows; row++)
        matrix_row (to, row)[column] = 0;
      for (int row = 0; fitted && row < from.rows; row++)
        matrix_row (to, row < from.rows - extra_rows ? row : row + to.rows - from.rows)[column]
            = matrix_row (from, row)[column];
    }
}

void
model_graft (Model *model, const Model *smaller)
{
  graft_matrix (model->matrices[0], smaller->matrices[0], 0);
  if (model->towers == 0)
    graft_matrix (model->matrices[1], smaller->matrices[1], 0);
  for (int stage = 0; stage < model->towers; stage++)
    for (int i = 0; i < TOWER_LAYERS; i++)
      graft_matrix (model->matrices[model_tower (model, stage) + i],
                    smaller->matrices[model_tower (smaller, stage) + i],
                    i ? LINE_FLOATS : FEATURES);
  for (int stage = 0; model->towers > 0 && stage < STAGES; stage++)
    for (int i = 0; i < HEAD_LAYERS; i++)
      graft_matrix (model->matrices[model_head (model, stage) + i],
                    smaller->matrices[model_head (smaller, stage) + i], 0);
}
