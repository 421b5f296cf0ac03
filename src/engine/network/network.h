/* The networks, in 16-bit integers so that every kernel and every order of work gives the same
   bits. The judge values positions, and its cube heads say what the cube adds at a score. The
   ranker, a fraction of its size, picks plays for it. */
#pragma once

#include <glib.h>

#include "engine/network/features.h"
#include "engine/network/inputs.h"

enum
{
  /* What 1.0 is in a first-layer weight or an activation, and in any other weight. */
  ACTIVATION_BITS = 10,
  ACTIVATION_ONE = 1 << ACTIVATION_BITS,
  WEIGHT_BITS = 11,
  WEIGHT_ONE = 1 << WEIGHT_BITS,
  /* The same for the ranker's rows and outputs. Its activations are squared. */
  RANKER_ROW_ONE = 1 << 11,
  RANKER_OUTPUT_ONE = 1 << 14,
  /* Layers come in whole vectors of the widest kernel. */
  WIDTH_UNIT = 128,
  LAYER_UNIT = 32,
  MAX_WIDTH = 2048,
  MAX_LAYER = 128,
  MAX_RANKER_WIDTH = 512,
  /* Added to a sum before it is shifted back to an activation, to round it to nearest. */
  ROUNDING = WEIGHT_ONE / 2,
  CHECKSUM_BYTES = 32,
  /* A factor of a product goes no further from zero, so that the product fits. */
  LARGEST_FACTOR = 4 * ACTIVATION_ONE - 1,
  /* The bit in which the number of a third-layer unit differs from its partner's. */
  PARTNER_BIT = LAYER_UNIT / 2,
};

/* What 1.0 is in any network's output. */
#define OUTPUT_ONE ((float) ACTIVATION_ONE * WEIGHT_ONE)

/* The judge's outputs are logits, but for the traits: whatever the cube heads have learnt to ask
   about a position. The ranker has the first five, which mean something only in comparison with
   those of other plays of the same roll. */
typedef enum
{
  OUTPUT_WIN,
  OUTPUT_WIN_GAMMON,
  OUTPUT_WIN_BACKGAMMON,
  OUTPUT_LOSE_GAMMON,
  OUTPUT_LOSE_BACKGAMMON,
  OUTCOMES,
  OUTPUT_VOLATILITY = OUTCOMES,
  OUTPUT_TRAITS,
  OUTPUT_SLOTS = 16,
  TRAITS = OUTPUT_SLOTS - OUTPUT_TRAITS,
} Output;

enum
{
  /* A cube head has so many inputs for the position, and as many for the state of the cube. */
  HEAD_HALF = 16,
  HEAD_INPUTS = 2 * HEAD_HALF,
  HEAD_HIDDEN = 64,
  HEAD_OUTPUTS = 2,
};

/* How far a game has come. With contact it goes by the checkers that the side on roll has brought
   home, so that the plays of one roll, which are the other side's, nearly always share it. */
typedef enum
{
  STAGE_RACE,
  STAGE_EARLY,
  STAGE_MIDDLE,
  STAGE_LATE,
  STAGE_HOME,
  JUDGED_STAGES,
  STAGE_BEAROFF = JUDGED_STAGES, /* looked up, so it has only a cube head */
  STAGES,
} Stage;

typedef struct
{
  /* The sizes of the judge's hidden layers. */
  int width;
  int second;
  int third;
  int towers; /* 1, or one for each of the JUDGED_STAGES */
  int ranker_width;
} NetworkShape;

/* What a file's layers take in. The kernels need all of it. */
typedef struct
{
  int features;
  bool products;
} NetworkIntake;

#define FULL_INTAKE ((NetworkIntake){ FEATURES, true })

typedef struct
{
  int inputs;
  int outputs;
  const int32_t *biases;
  /* Inputs come in pairs, as vector units multiply them: [inputs / 2][outputs][2]. */
  const int16_t *weights;
} Layer;

/* The judge above its first layer. Each unit of the second and third layers gives the next a pair:
   its activation, and that times its own sum (second) or its partner's (third). An equity is much a
   matter of chances times consequences, which sums alone fit badly. */
typedef struct
{
  /* [width + FEATURES][second]. Few of its inputs are active, so each has a row of its own. */
  const int16_t *second_rows;
  Layer third;
  Layer output;
} Tower;

typedef struct
{
  Layer hidden;
  const int16_t *outputs; /* [HEAD_OUTPUTS][HEAD_HIDDEN] */
} CubeHead;

typedef struct
{
  NetworkShape shape;
  const int16_t *rows; /* [INPUT_ROWS][width] */
  Tower towers[JUDGED_STAGES];
  CubeHead heads[STAGES];
  const int16_t *ranker_rows;       /* [INPUT_ROWS][ranker_width] */
  const int16_t *ranker_outputs;    /* [OUTCOMES][ranker_width] */
  GBytes *weights;                  /* holds all of the above, in that order */
  uint8_t checksum[CHECKSUM_BYTES]; /* of the file that it came from */
} Network;

static inline size_t
layer_weight_index (const Layer *layer, int input, int output)
{
  return ((size_t) (input / 2) * layer->outputs + output) * 2 + input % 2;
}

/* Of a game that is still on. */
Stage stage_of (const Board *board);

gboolean network_shape_check (NetworkShape shape, GError **error);
/* The bytes of all the weights. */
size_t network_shape_size (NetworkShape shape, NetworkIntake intake);

/* All weights zero, for the caller to fill in. */
Network *network_new (NetworkShape shape);
/* Takes WEIGHTS, of network_shape_size, and uses them in place. */
Network *network_new_over (NetworkShape shape, NetworkIntake intake, GBytes *weights);
void network_free (Network *network);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Network, network_free)

/* "tabla-" and the start of the checksum. Free it with g_free. */
char *network_name (const Network *network);
