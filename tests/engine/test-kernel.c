#include <criterion/criterion.h>

#include "engine/evaluator.h"
#include "engine/network/file.h"
#include "support/boards.h"

static void
fill (const int16_t *weights, size_t count, int reach, GRand *random)
{
  for (size_t i = 0; i < count; i++)
    ((int16_t *) weights)[i] = (int16_t) g_rand_int_range (random, -reach, reach + 1);
}

static void
fill_layer (const Layer *layer, int reach, GRand *random)
{
  fill (layer->weights, (size_t) layer->inputs * layer->outputs, reach, random);
  for (int i = 0; i < layer->outputs; i++)
    ((int32_t *) layer->biases)[i] = g_rand_int_range (random, -1000000, 1000000);
}

static Network *
random_network (NetworkShape shape, int reach, GRand *random)
{
  Network *network = network_new (shape);

  fill (network->rows, (size_t) INPUT_ROWS * shape.width, reach, random);
  for (const Tower *tower = network->towers; tower < network->towers + shape.towers; tower++)
    {
      fill (tower->second_rows, (size_t) (shape.width + FEATURES) * shape.second, reach, random);
      fill_layer (&tower->third, reach, random);
      fill_layer (&tower->output, reach, random);
    }
  for (const CubeHead *head = network->heads; head < network->heads + STAGES; head++)
    {
      fill_layer (&head->hidden, reach, random);
      fill (head->outputs, (size_t) HEAD_OUTPUTS * HEAD_HIDDEN, reach, random);
    }
  fill (network->ranker_rows, (size_t) INPUT_ROWS * shape.ranker_width, reach, random);
  fill (network->ranker_outputs, (size_t) OUTCOMES * shape.ranker_width, reach, random);
  return network;
}

static void
expect_same_cube_head (const CubeHead *head, const Kernel *kernel, GRand *random)
{
  float inputs[4 * HEAD_HALF];
  int32_t outputs[2][3][HEAD_OUTPUTS];

  for (size_t i = 0; i < G_N_ELEMENTS (inputs); i++)
    inputs[i] = (float) g_rand_double_range (random, -4, 4);
  kernel->cube (head, inputs, 3, outputs[0]);
  KERNEL_PORTABLE.cube (head, inputs, 3, outputs[1]);
  cr_assert_arr_eq (outputs[0], outputs[1], sizeof outputs[0], "%s", kernel->name);
}

static void
expect_same_as_portable (const Network *network, const Kernel *kernel, int boards, GRand *random)
{
  static EscapeTable escapes;
  static PlayList list;
  static int32_t scores[2][MAX_PLAYS];

  escape_table_init (&escapes);

  g_autoptr (Evaluator) tested = evaluator_new (network, kernel, &escapes, 0);
  g_autoptr (Evaluator) plain = evaluator_new (network, &KERNEL_PORTABLE, &escapes, 0);
  Scoring scoring = evaluator_scoring (plain, WORTH_MONEY);

  for (int i = 0; i < boards; i++)
    {
      Board board = board_at_random (random);

      expect_same_cube_head (&network->heads[i % STAGES], kernel, random);
      movegen_list (&board, dice_at_random (random), &list);
      list.count = MIN (list.count, 43);
      evaluator_rank (tested, &board, &list, &scoring, scores[0]);
      evaluator_rank (plain, &board, &list, &scoring, scores[1]);
      cr_assert_arr_eq (scores[0], scores[1], list.count * sizeof (int32_t), "%s", kernel->name);
      if (list.count == 0)
        continue;

      /* One by the play's differences, and the other from the whole board. */
      Candidate candidate = evaluator_try (tested, &board, &list.plays[i % list.count]);
      Estimate whole = evaluator_estimate (plain, &candidate.after);

      cr_assert_arr_eq (&candidate.estimate, &whole, sizeof whole, "%s", kernel->name);
    }
}

static void
expect_all_kernels_agree (const Network *network, int boards)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (const Kernel *const *kernel = kernel_list (); *kernel; kernel++)
    if ((*kernel)->usable ())
      expect_same_as_portable (network, *kernel, boards, random);
}

Test (kernel, agree_on_the_built_in_network)
{
  g_autoptr (Network) network = network_new_built_in ();

  expect_all_kernels_agree (network, 500);
}

Test (kernel, agree_on_every_shape_and_when_sums_overflow)
{
  const NetworkShape shapes[] = { { 128, 32, 32, 1, 128 },
                                  { 256, 64, 96, JUDGED_STAGES, 256 },
                                  { 384, 96, 64, 1, 384 },
                                  { 2048, 128, 128, 1, 512 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (size_t i = 0; i < 2 * G_N_ELEMENTS (shapes); i++)
    {
      g_autoptr (Network) network = random_network (shapes[i / 2], i % 2 ? INT16_MAX : 300, random);

      expect_all_kernels_agree (network, 30);
    }
}

Test (kernel, an_unknown_one_is_refused_with_the_choices)
{
  g_autoptr (GError) error = NULL;

  cr_assert_null (kernel_choose ("abacus", &error));
  cr_assert_not_null (strstr (error->message, "portable"));
  cr_assert_eq (kernel_choose ("portable", NULL), &KERNEL_PORTABLE);
}

Test (kernel, counts_the_rolls_that_hit)
{
  /* The shots that every player knows, by distance. */
  const int ways[] = { 0, 11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3 };
  EscapeTable escapes;

  escape_table_init (&escapes);
  for (int distance = 1; distance <= 12; distance++)
    {
      g_autofree char *blot = g_strdup_printf ("%d", point_opposite (20 - distance));
      Board board = board_of_points ("20", blot);
      int16_t features[FEATURES];

      kernel_choose (NULL, NULL)->features (&escapes, &board, features);
      cr_assert_eq (features[0], ways[distance] * (ACTIVATION_ONE / 24), "at %d", distance);
    }
}
