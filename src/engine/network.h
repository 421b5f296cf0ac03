/* The two networks, in 16-bit integers so that every kernel and every order of work gives the same
   bits. The judge values positions; the ranker, a fraction of its size, picks plays for it. */
#pragma once

#include <glib.h>

#include "engine/features.h"
#include "engine/inputs.h"

enum
{
  NETWORK_FORMAT = 1,
  /* What 1.0 is in a first-layer weight or an activation, and in any other weight. */
  ACTIVATION_ONE = 1 << 10,
  WEIGHT_BITS = 11,
  WEIGHT_ONE = 1 << WEIGHT_BITS,
  /* Layers come in whole vectors of the widest kernel. */
  WIDTH_UNIT = 128,
  LAYER_UNIT = 32,
  MAX_WIDTH = 2048,
  MAX_LAYER = 128,
  RANKER_WIDTH = 128,
  RANKER_HIDDEN = 16,
  OUTPUT_SLOTS = 16,
  /* Added to a sum before it is shifted back to an activation, to round it to nearest. */
  ROUNDING = WEIGHT_ONE / 2,
};

/* The judge's outputs are logits. The ranker has the first five, which mean something only in
   comparison with those of other plays of the same roll. */
typedef enum
{
  OUTPUT_WIN,
  OUTPUT_WIN_GAMMON,
  OUTPUT_WIN_BACKGAMMON,
  OUTPUT_LOSE_GAMMON,
  OUTPUT_LOSE_BACKGAMMON,
  OUTCOMES,
  OUTPUT_VOLATILITY = OUTCOMES,
  OUTPUTS,
} Output;

/* The sizes of the judge's hidden layers. */
typedef struct
{
  int width;
  int second;
  int third;
} NetworkShape;

typedef struct
{
  int inputs;
  int outputs;
  const int32_t *biases;
  /* Inputs come in pairs, as vector units multiply them: [inputs / 2][outputs][2]. */
  const int16_t *weights;
} Layer;

typedef struct
{
  NetworkShape shape;
  const int16_t *rows; /* [INPUT_ROWS][width] */
  /* [width + FEATURES][second]. Few of its inputs are active, so each has a row of its own. */
  const int16_t *second_rows;
  Layer third;
  Layer output;
  const int16_t *ranker_rows; /* [INPUT_ROWS][RANKER_WIDTH] */
  Layer ranker_hidden;
  Layer ranker_output;
  GBytes *file; /* holds all of the above */
} Network;

static inline size_t
layer_weight_index (const Layer *layer, int input, int output)
{
  return ((size_t) (input / 2) * layer->outputs + output) * 2 + input % 2;
}

gboolean network_shape_check (NetworkShape shape, GError **error);

/* All weights zero, for the trainer to fill in and then seal. */
Network *network_new (NetworkShape shape);
/* Brings the checksum up to date with the weights. */
void network_seal (Network *network);

Network *network_new_built_in (void);
/* Refuses a file that is not a network, is from a later release, or is damaged. */
Network *network_load (const char *path, GError **error);
gboolean network_save (const Network *network, const char *path, GError **error);
void network_free (Network *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Network, network_free)

/* "tabla-" and the start of the checksum. Free it with g_free. */
char *network_name (const Network *network);
