/* The kernel for x86-64 with AVX2: Haswell and Zen on. */
#include "engine/network/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#include "engine/network/kernel_lanes.h"

#define TARGET __attribute__ ((target ("avx2,bmi,bmi2,popcnt")))
#define INLINE TARGET static inline __attribute__ ((always_inline))

typedef __m256i Vector;

enum
{
  LANES = 8,
  REGISTERS = 8,
};

INLINE Vector
vector_load (const void *from)
{
  return _mm256_loadu_si256 (from);
}

INLINE Vector
vector_load_once (const void *from)
{
  Vector value = vector_load (from);

  __asm__("" : "+x"(value));
  return value;
}

INLINE void
vector_store (void *to, Vector value)
{
  _mm256_storeu_si256 (to, value);
}

INLINE Vector
vector_zero (void)
{
  return _mm256_setzero_si256 ();
}

INLINE Vector
vector_add16 (Vector a, Vector b)
{
  return _mm256_add_epi16 (a, b);
}

INLINE Vector
vector_sub16 (Vector a, Vector b)
{
  return _mm256_sub_epi16 (a, b);
}

INLINE Vector
vector_add32 (Vector a, Vector b)
{
  return _mm256_add_epi32 (a, b);
}

INLINE Vector
vector_max16 (Vector a, Vector b)
{
  return _mm256_max_epi16 (a, b);
}

INLINE Vector
vector_min16 (Vector a, Vector b)
{
  return _mm256_min_epi16 (a, b);
}

INLINE Vector
vector_scale16 (Vector a, Vector b)
{
  return _mm256_mulhrs_epi16 (a, b);
}

INLINE Vector
vector_broadcast (int32_t value)
{
  return _mm256_set1_epi32 (value);
}

INLINE Vector
vector_dot (Vector sums, Vector a, Vector b)
{
  return _mm256_add_epi32 (sums, _mm256_madd_epi16 (a, b));
}

INLINE Vector
vector_zip_low (Vector a, Vector b)
{
  return _mm256_unpacklo_epi16 (a, b);
}

INLINE Vector
vector_zip_high (Vector a, Vector b)
{
  return _mm256_unpackhi_epi16 (a, b);
}

INLINE Vector
vector_narrow (Vector low, Vector high)
{
  return _mm256_packs_epi32 (_mm256_srai_epi32 (low, WEIGHT_BITS),
                             _mm256_srai_epi32 (high, WEIGHT_BITS));
}

INLINE Vector
vector_unshuffle (Vector a)
{
  return _mm256_permute4x64_epi64 (a, 0xd8);
}

INLINE int
vector_list_active (uint16_t *list, const int16_t *values, int length)
{
  __m128i first = _mm_setzero_si128 ();
  uint16_t *end = list;

  for (const int16_t *next = values; next < values + length; next += 32)
    {
      Vector both
          = vector_unshuffle (_mm256_packs_epi16 (vector_load (next), vector_load (next + 16)));
      uint32_t mask = (uint32_t) _mm256_movemask_epi8 (_mm256_cmpgt_epi8 (both, vector_zero ()));

#pragma GCC unroll 4
      for (int i = 0; i < 4; i++, mask >>= 8)
        {
          __m128i lanes
              = _mm_cvtepu8_epi16 (_mm_loadl_epi64 ((const void *) &LANE_LISTS[mask & 0xff]));

          _mm_storeu_si128 ((void *) end, _mm_add_epi16 (lanes, first));
          end += _mm_popcnt_u64 (mask & 0xff);
          first = _mm_add_epi16 (first, _mm_set1_epi16 (8));
        }
    }
  return (int) (end - list);
}

INLINE int32_t
vector_total (Vector a)
{
  __m128i half = _mm_add_epi32 (_mm256_castsi256_si128 (a), _mm256_extracti128_si256 (a, 1));

  half = _mm_add_epi32 (half, _mm_shuffle_epi32 (half, 0x4e));
  return _mm_cvtsi128_si32 (_mm_add_epi32 (half, _mm_shuffle_epi32 (half, 0xb1)));
}

#include "engine/network/kernel_vector.h"

static bool
usable (void)
{
  return __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2");
}

const Kernel KERNEL_AVX2 = { "avx2", usable, update, features, judge, cube, rank };

#endif
