/* The kernel for 64-bit Arm, where every processor has NEON. */
#include "engine/network/kernel.h"

#ifdef __aarch64__

#include <arm_neon.h>

#include "engine/network/kernel_lanes.h"

#define TARGET
#define INLINE TARGET static inline __attribute__ ((always_inline))

typedef int32x4_t Vector;

enum
{
  LANES = 4,
  REGISTERS = 8,
};

INLINE Vector
vector_load (const void *from)
{
  return vreinterpretq_s32_u8 (vld1q_u8 (from));
}

INLINE Vector
vector_load_once (const void *from)
{
  return vector_load (from);
}

INLINE void
vector_store (void *to, Vector value)
{
  vst1q_u8 (to, vreinterpretq_u8_s32 (value));
}

INLINE Vector
vector_zero (void)
{
  return vdupq_n_s32 (0);
}

INLINE Vector
vector_add16 (Vector a, Vector b)
{
  return vreinterpretq_s32_u16 (vaddq_u16 (vreinterpretq_u16_s32 (a), vreinterpretq_u16_s32 (b)));
}

INLINE Vector
vector_sub16 (Vector a, Vector b)
{
  return vreinterpretq_s32_u16 (vsubq_u16 (vreinterpretq_u16_s32 (a), vreinterpretq_u16_s32 (b)));
}

INLINE Vector
vector_add32 (Vector a, Vector b)
{
  return vreinterpretq_s32_u32 (vaddq_u32 (vreinterpretq_u32_s32 (a), vreinterpretq_u32_s32 (b)));
}

INLINE Vector
vector_max16 (Vector a, Vector b)
{
  return vreinterpretq_s32_s16 (vmaxq_s16 (vreinterpretq_s16_s32 (a), vreinterpretq_s16_s32 (b)));
}

INLINE Vector
vector_min16 (Vector a, Vector b)
{
  return vreinterpretq_s32_s16 (vminq_s16 (vreinterpretq_s16_s32 (a), vreinterpretq_s16_s32 (b)));
}

INLINE Vector
vector_scale16 (Vector a, Vector b)
{
  return vreinterpretq_s32_s16 (
      vqrdmulhq_s16 (vreinterpretq_s16_s32 (a), vreinterpretq_s16_s32 (b)));
}

INLINE Vector
vector_broadcast (int32_t value)
{
  return vdupq_n_s32 (value);
}

INLINE Vector
vector_dot (Vector sums, Vector a, Vector b)
{
  int16x8_t left = vreinterpretq_s16_s32 (a);
  int16x8_t right = vreinterpretq_s16_s32 (b);

  return vector_add32 (sums, vpaddq_s32 (vmull_s16 (vget_low_s16 (left), vget_low_s16 (right)),
                                         vmull_high_s16 (left, right)));
}

INLINE Vector
vector_zip_low (Vector a, Vector b)
{
  return vreinterpretq_s32_s16 (vzip1q_s16 (vreinterpretq_s16_s32 (a), vreinterpretq_s16_s32 (b)));
}

INLINE Vector
vector_zip_high (Vector a, Vector b)
{
  return vreinterpretq_s32_s16 (vzip2q_s16 (vreinterpretq_s16_s32 (a), vreinterpretq_s16_s32 (b)));
}

INLINE Vector
vector_narrow (Vector low, Vector high)
{
  return vreinterpretq_s32_s16 (
      vcombine_s16 (vqshrn_n_s32 (low, WEIGHT_BITS), vqshrn_n_s32 (high, WEIGHT_BITS)));
}

INLINE Vector
vector_unshuffle (Vector a)
{
  return a;
}

INLINE int
vector_list_active (uint16_t *list, const int16_t *values, int length)
{
  static const uint16_t BITS[8] = { 1, 2, 4, 8, 16, 32, 64, 128 };
  int count = 0;

  for (int first = 0; first < length; first += 8)
    {
      unsigned mask
          = vaddvq_u16 (vandq_u16 (vcgtzq_s16 (vld1q_s16 (values + first)), vld1q_u16 (BITS)));

      vst1q_u16 (list + count,
                 vaddw_u8 (vdupq_n_u16 ((uint16_t) first), vcreate_u8 (LANE_LISTS[mask])));
      count += __builtin_popcount (mask);
    }
  return count;
}

INLINE int32_t
vector_total (Vector a)
{
  return vaddvq_s32 (a);
}

#include "engine/network/kernel_vector.h"

static bool
usable (void)
{
  return true;
}

const Kernel KERNEL_NEON = { "neon", usable, update, features, judge, cube, rank };

#endif
