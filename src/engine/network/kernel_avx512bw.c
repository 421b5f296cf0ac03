/* The kernel for x86-64 with the first AVX-512: Skylake and Cascade Lake servers. */
#include "engine/network/kernel.h"

#ifdef __x86_64__

#define TARGET __attribute__ ((target ("avx512f,avx512bw,avx512vl,bmi,bmi2,popcnt")))

#include "engine/network/kernel_512_bits.h"

INLINE Vector
vector_dot (Vector sums, Vector a, Vector b)
{
  return _mm512_add_epi32 (sums, _mm512_madd_epi16 (a, b));
}

/* These processors compress only 32-bit lanes. */
INLINE int
vector_list_active (uint16_t *list, const int16_t *values, int length)
{
  Vector numbers = _mm512_setr_epi32 (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  uint16_t *end = list;

  for (int first = 0; first < length; first += LANES)
    {
      __mmask16 mask = _mm256_cmpgt_epi16_mask (
          _mm256_loadu_si256 ((const void *) (values + first)), _mm256_setzero_si256 ());

      _mm256_storeu_si256 ((void *) end, _mm512_cvtepi32_epi16 (
                                             _mm512_mask_compress_epi32 (numbers, mask, numbers)));
      end += __builtin_popcount (mask);
      numbers = vector_add32 (numbers, vector_broadcast (LANES));
    }
  return (int) (end - list);
}

#include "engine/network/kernel_vector.h"

static bool
usable (void)
{
  return __builtin_cpu_supports ("avx512bw") && __builtin_cpu_supports ("avx512vl")
         && __builtin_cpu_supports ("bmi2");
}

const Kernel KERNEL_AVX512BW = { "avx512bw", usable, update, features, judge, cube, rank };

#endif
