/* The kernel for x86-64 with AVX-512 and its multiply-and-add for integers: Ice Lake and Zen 4 on.
 */
#include "engine/network/kernel.h"

#ifdef __x86_64__

#define TARGET                                                                                     \
  __attribute__ ((target ("avx512f,avx512bw,avx512vl,avx512vnni,avx512vbmi2,bmi,bmi2,popcnt")))

#include "engine/network/kernel_512_bits.h"

INLINE Vector
vector_dot (Vector sums, Vector a, Vector b)
{
  /* With the intrinsic, GCC 12 copies the sums twice around every use. */
  __asm__("vpdpwssd %2, %1, %0" : "+v"(sums) : "v"(a), "vm"(b));
  return sums;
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
