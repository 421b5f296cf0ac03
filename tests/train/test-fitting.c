#include <criterion/criterion.h>
#include <math.h>

#include "engine/evaluator.h"
#include "train/fit/learner.h"
#include "train/fit/rounding.h"
#include "train/starts.h"

static const NetworkShape SMALL = { 128, 32, 32, 1, 128 };

typedef struct
{
  EscapeTable escapes;
  Board boards[CHUNK];
  Learner learner;
} Class;

static Class *
class_new (void)
{
  Class *class = g_new0 (Class, 1);
  Random random = { 1 };

  for (int i = 0; i < CHUNK; i++)
    class->boards[i] = start_draw (START_PRIMES, &random);
  escape_table_init (&class->escapes);
  learner_init (&class->learner, model_new_judge (SMALL, &random), (Lesson){ 0 }, loss_judge,
                SHARDS * CHUNK);
  stacks_from_checkers (class->learner.stacked.matrices[0], class->learner.model.matrices[0]);
  return class;
}

static void
class_free (Class *class)
{
  learner_clear (&class->learner);
  g_free (class);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Class, class_free)

static Matrix
forward (Class *class)
{
  Learner *learner = &class->learner;

  for (int i = 0; i < CHUNK; i++)
    {
      int16_t features[FEATURES];

      KERNEL_PORTABLE.features (&class->escapes, &class->boards[i], features);
      pass_set_board (learner->passes[0], i, &class->boards[i], features);
    }
  return pass_forward (learner->passes[0], &learner->stacked, STAGE_EARLY);
}

static double
sum_of_first_outputs (Class *class)
{
  Matrix outputs = forward (class);
  double sum = 0;

  for (int i = 0; i < CHUNK; i++)
    sum += matrix_row (outputs, i)[0];
  return sum;
}

static double
sum_of_squares (Matrix matrix)
{
  double squares = 0;

  for (int row = 0; row < matrix.rows; row++)
    for (int column = 0; column < matrix.columns; column++)
      squares += pow (matrix_row (matrix, row)[column], 2);
  return squares;
}

Test (fitting, the_gradient_is_the_slope)
{
  g_autoptr (Class) class = class_new ();
  Learner *learner = &class->learner;
  Matrix outputs = forward (class);

  matrix_zero (outputs);
  for (int i = 0; i < CHUNK; i++)
    matrix_row (outputs, i)[0] = 1;
  pass_backward (learner->passes[0], &learner->stacked, STAGE_EARLY, 0);
  for (int m = 0; m <= TOWER_LAYERS; m++)
    {
      Matrix gradient = learner->passes[0]->gradient.matrices[m];
      double squares = sum_of_squares (gradient);
      /* A step along the gradient that should raise the sum by a tenth. */
      double before = sum_of_first_outputs (class);

      matrix_blend (learner->stacked.matrices[m], 1, gradient, (float) (0.1 / squares));
      cr_assert_float_eq (sum_of_first_outputs (class) - before, 0.1, 0.005, "matrix %d", m);
    }
}

Test (fitting, the_integer_network_gives_what_the_floats_do)
{
  g_autoptr (Class) class = class_new ();
  Random random = { 2 };
  Model ranker = model_new_ranker (SMALL, &random);
  g_autoptr (Network) network = models_to_network (&class->learner.model, &ranker);
  g_autoptr (Evaluator) evaluator = evaluator_new (network, &KERNEL_PORTABLE, &class->escapes, 0);
  Matrix outputs = forward (class);

  for (int i = 0; i < CHUNK; i++)
    cr_assert_float_eq (evaluator_estimate (evaluator, &class->boards[i]).chances.win,
                        1 / (1 + expf (-matrix_row (outputs, i)[OUTPUT_WIN])), 2e-3);
  model_free (&ranker);
}

static double
sum_of_head_outputs (HeadPass *pass, const Matrix *weights)
{
  Matrix outputs = head_pass_forward (pass, weights);
  double sum = 0;

  for (int i = 0; i < CHUNK; i++)
    sum += matrix_row (outputs, i)[1];
  return sum;
}

static void
fill_at_random (Matrix matrix, Random *random)
{
  for (int row = 0; row < matrix.rows; row++)
    for (int column = 0; column < matrix.columns; column++)
      matrix_row (matrix, row)[column] = random_fraction (random) - 0.5F;
}

Test (fitting, a_cube_heads_slopes_are_right_down_to_the_traits)
{
  g_autoptr (Class) class = class_new ();
  Pass *pass = class->learner.passes[0];
  int first = model_head (&class->learner.model, STAGE_LATE);
  const Matrix *weights = class->learner.model.matrices + first;
  const Matrix *gradients = pass->gradient.matrices + first;
  Random random = { 3 };

  fill_at_random (weights[1], &random);
  fill_at_random (pass->head.inputs, &random);

  Matrix outputs = head_pass_forward (&pass->head, weights);

  matrix_zero (outputs);
  for (int i = 0; i < CHUNK; i++)
    matrix_row (outputs, i)[1] = 1;

  Matrix slopes[]
      = { gradients[0], gradients[1], head_pass_backward (&pass->head, weights, gradients) };
  Matrix moved[] = { weights[0], weights[1], matrix_columns (pass->head.inputs, 0, HEAD_HALF) };

  for (size_t i = 0; i < G_N_ELEMENTS (moved); i++)
    {
      double before = sum_of_head_outputs (&pass->head, weights);

      matrix_blend (moved[i], 1, slopes[i], (float) (0.1 / sum_of_squares (slopes[i])));
      cr_assert_float_eq (sum_of_head_outputs (&pass->head, weights) - before, 0.1, 0.005, "%zu",
                          i);
    }
}
