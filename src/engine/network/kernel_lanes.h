/* Turns a mask into a list, for vector units that have no instruction for it. */
#pragma once

#include <stdint.h>

/* The numbers of the bits set in a mask, a byte each: from the highest down, each pushes the others
   up. */
#define LANES_PUSH(mask, bit, higher)                                                              \
  ((higher) << 8 * ((mask) >> (bit) &1) | (uint64_t) (bit) * ((mask) >> (bit) &1))
#define LANES_HIGH(m)                                                                              \
  LANES_PUSH (m, 4, LANES_PUSH (m, 5, LANES_PUSH (m, 6, LANES_PUSH (m, 7, (uint64_t) 0))))
#define LANES_OF(m)                                                                                \
  LANES_PUSH (m, 0, LANES_PUSH (m, 1, LANES_PUSH (m, 2, LANES_PUSH (m, 3, LANES_HIGH (m)))))
#define LANES_4(m) LANES_OF (m), LANES_OF ((m) + 1), LANES_OF ((m) + 2), LANES_OF ((m) + 3)
#define LANES_16(m) LANES_4 (m), LANES_4 ((m) + 4), LANES_4 ((m) + 8), LANES_4 ((m) + 12)
#define LANES_64(m) LANES_16 (m), LANES_16 ((m) + 16), LANES_16 ((m) + 32), LANES_16 ((m) + 48)

static const uint64_t LANE_LISTS[256]
    = { LANES_64 (0), LANES_64 (64), LANES_64 (128), LANES_64 (192) };
