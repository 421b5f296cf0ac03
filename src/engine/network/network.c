/* A network is used in place, so its arrays lie one after another as the kernels read them. */
#include "engine/network/network.h"

#include "base/error.h"

G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);

enum
{
  CACHE_LINE = 64,
};

/* Hands out the arrays one after another, or only measures them if DATA is NULL. */
typedef struct
{
  const char *data;
  size_t size;
} Shelf;

Stage
stage_of (const Board *board)
{
  static const uint8_t BY_CHECKERS_HOME[CHECKERS + 1] = {
    STAGE_EARLY, STAGE_EARLY,  STAGE_EARLY,  STAGE_EARLY,  STAGE_EARLY, STAGE_EARLY,
    STAGE_EARLY, STAGE_MIDDLE, STAGE_MIDDLE, STAGE_MIDDLE, STAGE_LATE,  STAGE_LATE,
    STAGE_LATE,  STAGE_HOME,   STAGE_HOME,   STAGE_HOME,
  };
  PointSet mover = side_occupied (&board->mover);
  PointSet other = side_occupied (&board->other);
  int home = 0;

  if ((mover | other) <= POINTS_HOME)
    return STAGE_BEAROFF;
  if (points_highest (mover | 1) + points_highest (other | 1) <= BAR)
    return STAGE_RACE;
  for (int point = OFF; point <= HOME_POINTS; point++)
    home += board->mover.on[point];
  return BY_CHECKERS_HOME[home];
}

static const void *
shelf_take (Shelf *shelf, size_t count, size_t size)
{
  const char *start = shelf->data ? shelf->data + shelf->size : NULL;

  shelf->size += count * size;
  return start;
}

static const int16_t *
shelf_take_rows (Shelf *shelf, int rows, int columns)
{
  return shelf_take (shelf, (size_t) rows * columns, sizeof (int16_t));
}

static Layer
shelf_take_layer (Shelf *shelf, int inputs, int outputs)
{
  const int32_t *biases = shelf_take (shelf, outputs, sizeof (int32_t));

  return (Layer){ inputs, outputs, biases, shelf_take_rows (shelf, inputs, outputs) };
}

/* Returns the size of the whole. */
static size_t
lay_out (Network *network, NetworkShape shape, NetworkIntake intake, const char *data)
{
  Shelf shelf = { data, 0 };
  int per_unit = intake.products ? 2 : 1;

  network->shape = shape;
  network->rows = shelf_take_rows (&shelf, INPUT_ROWS, shape.width);
  for (Tower *tower = network->towers; tower < network->towers + shape.towers; tower++)
    {
      tower->second_rows = shelf_take_rows (&shelf, shape.width + intake.features, shape.second);
      tower->third = shelf_take_layer (&shelf, per_unit * shape.second, shape.third);
      tower->output = shelf_take_layer (&shelf, per_unit * shape.third, OUTPUT_SLOTS);
    }
  for (int stage = shape.towers; stage < JUDGED_STAGES; stage++)
    network->towers[stage] = network->towers[0];
  for (CubeHead *head = network->heads; head < network->heads + STAGES; head++)
    {
      head->hidden = shelf_take_layer (&shelf, HEAD_INPUTS, HEAD_HIDDEN);
      head->outputs = shelf_take_rows (&shelf, HEAD_OUTPUTS, HEAD_HIDDEN);
    }
  network->ranker_rows = shelf_take_rows (&shelf, INPUT_ROWS, shape.ranker_width);
  network->ranker_outputs = shelf_take_rows (&shelf, OUTCOMES, shape.ranker_width);
  return shelf.size;
}

static gboolean
is_multiple_up_to (int value, int unit, int most)
{
  return value > 0 && value <= most && value % unit == 0;
}

gboolean
network_shape_check (NetworkShape shape, GError **error)
{
  if (!is_multiple_up_to (shape.width, WIDTH_UNIT, MAX_WIDTH)
      || !is_multiple_up_to (shape.second, LAYER_UNIT, MAX_LAYER)
      || !is_multiple_up_to (shape.third, LAYER_UNIT, MAX_LAYER))
    return error_set (error, TABLA_ERROR_UNSUPPORTED,
                      "layers of %d, %d and %d: the first must be a multiple of %d up to %d, and "
                      "the others multiples of %d up to %d",
                      shape.width, shape.second, shape.third, WIDTH_UNIT, MAX_WIDTH, LAYER_UNIT,
                      MAX_LAYER);
  if (!is_multiple_up_to (shape.ranker_width, WIDTH_UNIT, MAX_RANKER_WIDTH))
    return error_set (error, TABLA_ERROR_UNSUPPORTED,
                      "a ranker of %d: it must be a multiple of %d up to %d", shape.ranker_width,
                      WIDTH_UNIT, MAX_RANKER_WIDTH);
  if (shape.towers != 1 && shape.towers != JUDGED_STAGES)
    return error_set (error, TABLA_ERROR_UNSUPPORTED, "%d towers: there must be 1 or %d",
                      shape.towers, JUDGED_STAGES);
  return TRUE;
}

size_t
network_shape_size (NetworkShape shape, NetworkIntake intake)
{
  return lay_out (&(Network){ 0 }, shape, intake, NULL);
}

Network *
network_new (NetworkShape shape)
{
  size_t size = network_shape_size (shape, FULL_INTAKE);
  void *data = g_aligned_alloc0 (size, 1, CACHE_LINE);

  return network_new_over (shape, FULL_INTAKE,
                           g_bytes_new_with_free_func (data, size, g_aligned_free, data));
}

Network *
network_new_over (NetworkShape shape, NetworkIntake intake, GBytes *weights)
{
  Network *network = g_new0 (Network, 1);

  lay_out (network, shape, intake, g_bytes_get_data (weights, NULL));
  network->weights = weights;
  return network;
}

void
network_free (Network *network)
{
  if (!network)
    return;
  g_bytes_unref (network->weights);
  g_free (network);
}

char *
network_name (const Network *network)
{
  const uint8_t *sum = network->checksum;

  return g_strdup_printf ("tabla-%02x%02x%02x%02x", sum[0], sum[1], sum[2], sum[3]);
}
