/* The kernel for x86-64 with AVX-512 and its multiply-and-add for integers: Ice Lake and Zen 4 on.
 */
#include "engine/network/kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

#define TARGET                                                                                     \
  __attribute__ ((target ("avx512f,avx512bw,avx512vl,avx512vnni,avx512vbmi2,bmi,bmi2,popcnt")))
#define INLINE TARGET static inline __attribute__ ((always_inline))

typedef __m512i Vector;

enum
{
  LANES = 16,
  REGISTERS = 8,
};

INLINE Vector
vector_load (const void *from)
{
  return _mm512_loadu_si512 (from);
}

INLINE Vector
vector_load_once (const void *from)
{
  Vector value = vector_load (from);

  __asm__("" : "+v"(value));
  return value;
}

INLINE void
vector_store (void *to, Vector value)
{
  _mm512_storeu_si512 (to, value);
}

INLINE Vector
vector_zero (void)
{
  return _mm512_setzero_si512 ();
}

INLINE Vector
vector_add16 (Vector a, Vector b)
{
  return _mm512_add_epi16 (a, b);
}

INLINE Vector
vector_sub16 (Vector a, Vector b)
{
  return _mm512_sub_epi16 (a, b);
}

INLINE Vector
vector_add32 (Vector a, Vector b)
{
  return _mm512_add_epi32 (a, b);
}

INLINE Vector
vector_max16 (Vector a, Vector b)
{
  return _mm512_max_epi16 (a, b);
}

INLINE Vector
vector_min16 (Vector a, Vector b)
{
  return _mm512_min_epi16 (a, b);
}

INLINE Vector
vector_scale16 (Vector a, Vector b)
{
  return _mm512_mulhrs_epi16 (a, b);
}

INLINE Vector
vector_broadcast (int32_t value)
{
  return _mm512_set1_epi32 (value);
}

INLINE Vector
vector_dot (Vector sums, Vector a, Vector b)
{
  /* With the intrinsic, GCC 12 copies the sums twice around every use. */
  __asm__("vpdpwssd %2, %1, %0" : "+v"(sums) : "v"(a), "vm"(b));
  return sums;
}

INLINE Vector
vector_zip_low (Vector a, Vector b)
{
  return _mm512_unpacklo_epi16 (a, b);
}

INLINE Vector
vector_zip_high (Vector a, Vector b)
{
  return _mm512_unpackhi_epi16 (a, b);
}

INLINE Vector
vector_narrow (Vector low, Vector high)
{
  return _mm512_packs_epi32 (_mm512_srai_epi32 (low, WEIGHT_BITS),
                             _mm512_srai_epi32 (high, WEIGHT_BITS));
}

INLINE Vector
vector_unshuffle (Vector a)
{
  return _mm512_permutexvar_epi64 (_mm512_setr_epi64 (0, 2, 4, 6, 1, 3, 5, 7), a);
}

INLINE int
vector_list_active (uint16_t *list, const int16_t *values, int length)
{
  static const uint16_t PLACES[2 * LANES]
      = { 0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
          16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31 };
  Vector numbers = vector_load (PLACES);
  int count = 0;

  for (int first = 0; first < length; first += 2 * LANES)
    {
      __mmask32 mask = _mm512_cmpgt_epi16_mask (vector_load (values + first), vector_zero ());

      vector_store (list + count, _mm512_mask_compress_epi16 (numbers, mask, numbers));
      count += __builtin_popcount (mask);
      numbers = vector_add16 (numbers, _mm512_set1_epi16 (2 * LANES));
    }
  return count;
}

INLINE int32_t
vector_total (Vector a)
{
  __m256i most = _mm256_add_epi32 (_mm512_castsi512_si256 (a), _mm512_extracti64x4_epi64 (a, 1));
  __m128i half = _mm_add_epi32 (_mm256_castsi256_si128 (most), _mm256_extracti128_si256 (most, 1));

  half = _mm_add_epi32 (half, _mm_shuffle_epi32 (half, 0x4e));
  return _mm_cvtsi128_si32 (_mm_add_epi32 (half, _mm_shuffle_epi32 (half, 0xb1)));
}

#include "engine/network/kernel_vector.h"

static bool
usable (void)
{
  return __builtin_cpu_supports ("avx512bw") && __builtin_cpu_supports ("avx512vl")
         && __builtin_cpu_supports ("avx512vnni") && __builtin_cpu_supports ("avx512vbmi2")
         && __builtin_cpu_supports ("bmi2");
}

const Kernel KERNEL_AVX512 = { "avx512", usable, update, features, judge, cube, rank };

#endif
