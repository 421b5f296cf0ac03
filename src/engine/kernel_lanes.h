/* Turns a mask into a list, for vector units that have no instruction for it. */
#pragma once

#include <stdint.h>
#include <string.h>

/* Appends FIRST plus the number of each bit set in MASK, and returns how many. Writes four. */
static inline int
lanes_list_four (uint16_t *list, int first, unsigned mask)
{
  static const uint16_t BITS[16][4] = {
    { 0 }, { 0 },    { 1 },    { 0, 1 },    { 2 },    { 0, 2 },    { 1, 2 },    { 0, 1, 2 },
    { 3 }, { 0, 3 }, { 1, 3 }, { 0, 1, 3 }, { 2, 3 }, { 0, 2, 3 }, { 1, 2, 3 }, { 0, 1, 2, 3 },
  };
  uint64_t lanes;

  memcpy (&lanes, BITS[mask], sizeof lanes);
  lanes += (uint64_t) first * 0x0001000100010001;
  memcpy (list, &lanes, sizeof lanes);
  return __builtin_popcount (mask);
}
