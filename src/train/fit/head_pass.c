#include "train/fit/head_pass.h"

HeadPass
head_pass_new (void)
{
  HeadPass pass = { .inputs = matrix_new (CHUNK, HEAD_INPUTS + LINE_FLOATS),
                    .hidden = matrix_new (CHUNK, HEAD_HIDDEN),
                    .outputs = matrix_new (CHUNK, LINE_FLOATS),
                    .slopes = matrix_new (CHUNK, HEAD_HIDDEN),
                    .flipped = matrix_new (HEAD_HIDDEN, HEAD_HIDDEN) };

  for (int row = 0; row < CHUNK; row++)
    matrix_row (pass.inputs, row)[pass.inputs.columns - 1] = 1;
  return pass;
}

void
head_pass_free (HeadPass *pass)
{
  matrix_free (pass->inputs);
  matrix_free (pass->hidden);
  matrix_free (pass->outputs);
  matrix_free (pass->slopes);
  matrix_free (pass->flipped);
}

Matrix
head_pass_forward (HeadPass *pass, const Matrix weights[HEAD_LAYERS])
{
  matrix_multiply (pass->hidden, 0, pass->inputs, weights[0]);
  matrix_gate (pass->hidden, pass->hidden);
  matrix_multiply (pass->outputs, 0, pass->hidden, weights[1]);
  return pass->outputs;
}

Matrix
head_pass_backward (HeadPass *pass, const Matrix weights[HEAD_LAYERS],
                    const Matrix gradients[HEAD_LAYERS])
{
  Matrix upper = matrix_rows (pass->flipped, 0, LINE_FLOATS);
  Matrix lower = matrix_columns (pass->flipped, 0, HEAD_HALF);
  Matrix input_slopes = matrix_columns (pass->slopes, 0, HEAD_HALF);

  matrix_multiply_transposed (gradients[1], 1, pass->hidden, pass->outputs);
  matrix_transpose (upper, weights[1]);
  matrix_multiply (pass->slopes, 0, pass->outputs, matrix_rows (upper, 0, HEAD_OUTPUTS));
  matrix_gate (pass->hidden, pass->slopes);
  matrix_multiply_transposed (gradients[0], 1, pass->inputs, pass->hidden);
  matrix_transpose (lower, weights[0]);
  matrix_multiply (input_slopes, 0, pass->hidden, lower);
  return input_slopes;
}
