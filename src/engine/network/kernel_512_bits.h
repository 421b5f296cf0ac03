/* The operations that both AVX-512 kernels share. The file that includes it defines TARGET. */
#pragma once

#include <immintrin.h>

#include "engine/network/network.h"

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

INLINE int32_t
vector_total (Vector a)
{
  __m256i most = _mm256_add_epi32 (_mm512_castsi512_si256 (a), _mm512_extracti64x4_epi64 (a, 1));
  __m128i half = _mm_add_epi32 (_mm256_castsi256_si128 (most), _mm256_extracti128_si256 (most, 1));

  half = _mm_add_epi32 (half, _mm_shuffle_epi32 (half, 0x4e));
  return _mm_cvtsi128_si32 (_mm_add_epi32 (half, _mm_shuffle_epi32 (half, 0xb1)));
}
