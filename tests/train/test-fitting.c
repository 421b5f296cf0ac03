#include <criterion/criterion.h>
#include <math.h>

#include "engine/evaluator.h"
#include "train/learner.h"
#include "train/starts.h"

static const NetworkShape SMALL = { 128, 32, 32 };

typedef struct
{
  EscapeTable escapes;
  Examples examples;
  Learner learner;
} Class;

/* The side with fewer pips is taught to win. */
static Class *
class_new (void)
{
  Class *class = g_new0 (Class, 1);
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (Target));
  Random random = { 1 };

  for (int i = 0; i < 200; i++)
    {
      Target target = { .board = start_draw (START_PRIMES, &random) };
      float lead = (float) (side_pips (&target.board.other) - side_pips (&target.board.mover));

      target.outputs[OUTPUT_WIN] = 1 / (1 + expf (-lead / 30));
      g_array_append_val (targets, target);
    }
  escape_table_init (&class->escapes);
  class->examples = examples_new (sizeof (Target), 200 * 200);
  examples_add (&class->examples, targets);
  learner_init (&class->learner, model_new_judge (SMALL, &random),
                (Lesson){ &class->examples, &KERNEL_PORTABLE, &class->escapes, 0 }, loss_judge,
                SHARDS * CHUNK);
  stacks_from_checkers (class->learner.stacked.matrices[0], class->learner.model.matrices[0]);
  return class;
}

static void
class_free (Class *class)
{
  learner_clear (&class->learner);
  examples_free (&class->examples);
  g_free (class);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Class, class_free)

static const Board *
class_board (const Class *class, int index)
{
  return &((const Target *) (const void *) class->examples.items)[index].board;
}

static Matrix
forward (Class *class)
{
  Learner *learner = &class->learner;

  for (int i = 0; i < CHUNK; i++)
    {
      int16_t features[FEATURES];

      KERNEL_PORTABLE.features (&class->escapes, class_board (class, i), features);
      pass_set_board (learner->passes[0], i, class_board (class, i), features);
    }
  return pass_forward (learner->passes[0], &learner->stacked);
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

Test (fitting, the_gradient_is_the_slope)
{
  g_autoptr (Class) class = class_new ();
  Learner *learner = &class->learner;
  Matrix outputs = forward (class);

  matrix_zero (outputs);
  for (int i = 0; i < CHUNK; i++)
    matrix_row (outputs, i)[0] = 1;
  pass_backward (learner->passes[0], &learner->stacked, 0);
  for (int m = 0; m < learner->stacked.count; m++)
    {
      Matrix gradient = learner->passes[0]->gradient.matrices[m];
      double squares = 0;

      for (int row = 0; row < gradient.rows; row++)
        for (int column = 0; column < gradient.columns; column++)
          squares += pow (matrix_row (gradient, row)[column], 2);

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
  Model ranker = model_new_ranker (&random);
  g_autoptr (Network) network = model_export (&class->learner.model, &ranker);
  g_autoptr (Evaluator) evaluator = evaluator_new (network, &KERNEL_PORTABLE, &class->escapes, 0);
  Matrix outputs = forward (class);

  for (int i = 0; i < CHUNK; i++)
    cr_assert_float_eq (evaluator_estimate (evaluator, class_board (class, i)).chances.win,
                        1 / (1 + expf (-matrix_row (outputs, i)[OUTPUT_WIN])), 2e-3);
  model_free (&ranker);
}
