/* The networks' arithmetic, once for each kind of processor. All kernels give the same bits: sums
   wrap around, and activations saturate. */
#pragma once

#include "engine/network.h"

enum
{
  /* Of every array of sums that a kernel is given. */
  KERNEL_ALIGNMENT = 64,
};

typedef struct
{
  const char *name;
  bool (*usable) (void);

  /* Applies CHANGE to SUMS, a first layer of WIDTH. */
  void (*update) (int16_t *sums, const int16_t *rows, int width, const RowChange *change);
  void (*features) (const EscapeTable *table, const Board *board, int16_t features[FEATURES]);
  /* The judge's outputs, with ACTIVATION_ONE * WEIGHT_ONE for 1, for SUMS after CHANGE. */
  void (*judge) (const Network *network, const int16_t *sums, const RowChange *change,
                 const int16_t features[FEATURES], int32_t outputs[OUTPUT_SLOTS]);
  /* For each play by the `other` side of BOARD, whose sums are SUMS: the ranker's hidden
     activations times SCORING, on the scale of the judge's outputs. */
  void (*rank) (const Network *network, const int16_t *sums, const Board *board, const Play *plays,
                int count, const int32_t scoring[RANKER_HIDDEN], int32_t *scores);
} Kernel;

/* Those that this build has, fastest first, ending in NULL. */
const Kernel *const *kernel_list (void);
/* The one called NAME or, for NULL, the fastest that this processor can run. */
const Kernel *kernel_choose (const char *name, GError **error);

extern const Kernel KERNEL_AVX512;
extern const Kernel KERNEL_AVX2;
extern const Kernel KERNEL_NEON;
extern const Kernel KERNEL_PORTABLE;
