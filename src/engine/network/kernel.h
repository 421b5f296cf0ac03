/* The networks' arithmetic, once for each kind of processor. All kernels give the same bits: sums
   wrap around, and activations saturate. */
#pragma once

#include "engine/network/network.h"

enum
{
  /* Of every array of sums that a kernel is given. */
  KERNEL_ALIGNMENT = 64,
  /* The judge takes a layer through so many positions before the next layer, whose weights would
     drive its own out of the processor's first cache. */
  JUDGE_GROUP = 16,
};

/* One position for the judge. */
typedef struct
{
  const Tower *tower;
  RowChange change; /* from the position that the group's sums are of */
  int16_t features[FEATURES];
  int32_t outputs[OUTPUT_SLOTS]; /* with OUTPUT_ONE for 1 */
} JudgeTask;

typedef struct
{
  const char *name;
  bool (*usable) (void);

  /* Applies CHANGE to SUMS, a first layer of WIDTH. */
  void (*update) (int16_t *sums, const int16_t *rows, int width, const RowChange *change);
  void (*features) (const EscapeTable *table, const Board *board, int16_t features[FEATURES]);
  /* Sets the outputs of up to JUDGE_GROUP tasks. */
  void (*judge) (const Network *network, const int16_t *sums, JudgeTask *tasks, int count);
  /* INPUTS has HEAD_HALF for the position, and as many for each of the STATES. */
  void (*cube) (const CubeHead *head, const float *inputs, int states,
                int32_t (*outputs)[HEAD_OUTPUTS]);
  /* For each play by the `other` side of BOARD, whose sums are SUMS: the squares of the ranker's
     activations times SCORING, with OUTPUT_ONE for 1. */
  void (*rank) (const Network *network, const int16_t *sums, const Board *board, const Play *plays,
                int count, const int16_t *scoring, int32_t *scores);
} Kernel;

/* A cube head's inputs as activations. They must lie between -30 and 30. */
static inline __attribute__ ((always_inline)) void
kernel_convert_inputs (const float *restrict inputs, int16_t *restrict activations)
{
  for (int i = 0; i < HEAD_HALF; i++)
    activations[i] = (int16_t) (int32_t) (inputs[i] * ACTIVATION_ONE);
}

/* Those that this build has, fastest first, ending in NULL. */
const Kernel *const *kernel_list (void);
/* The one called NAME or, for NULL, the fastest that this processor can run. */
const Kernel *kernel_choose (const char *name, GError **error);

extern const Kernel KERNEL_AVX512;
extern const Kernel KERNEL_AVX512BW;
extern const Kernel KERNEL_AVX2;
extern const Kernel KERNEL_NEON;
extern const Kernel KERNEL_PORTABLE;
