/* The checkers. Plain C, because the build's table generator uses it too. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum
{
  OFF = 0,
  HOME_POINTS = 6,
  BAR = 25,
  CHECKERS = 15,
  SIDE_SLOTS = 32,
};

/* Bit N stands for point N, as its owner counts. */
typedef uint32_t PointSet;

#define POINT(n) ((PointSet) 1 << (n))
#define POINTS_BOARD ((PointSet) 0x1fffffe)
#define POINTS_HOME ((PointSet) 0x7e)

/* Checkers on OFF, points 1 to 24 from the player's own home, and BAR. They always add up to
   CHECKERS. The slots past BAR stay zero, so that sides can be compared and loaded whole. */
typedef struct
{
  uint8_t on[SIDE_SLOTS];
} Side;

/* Always seen by the player on roll. */
typedef struct
{
  Side mover;
  Side other;
} Board;

Board board_start (void);
Board board_nackgammon (void);
bool board_equal (const Board *a, const Board *b);
/* Whether a checker of either side has yet to pass one of the other's. */
bool board_has_contact (const Board *board);
/* 0 while the game is on; else 1, 2 or 3 for a single game, gammon or backgammon, positive if the
   mover has won. */
int board_result (const Board *board);

/* Sets the checkers off to those that are not on the board or the bar. */
void side_count_off (Side *side);

static inline Board
board_swapped (const Board *board)
{
  return (Board){ board->other, board->mover };
}

static inline int
side_pips (const Side *side)
{
  uint16_t pips = 0;

  for (uint16_t point = 0; point < (uint16_t) SIDE_SLOTS; point++)
    pips += (uint16_t) (point * side->on[point]);
  return pips;
}

/* The same point as the other player counts it. */
static inline int
point_opposite (int point)
{
  return BAR - point;
}

static inline int
points_highest (PointSet set)
{
  return 31 - __builtin_clz (set);
}

static inline int
points_lowest (PointSet set)
{
  return __builtin_ctz (set);
}

/* The same points as the other player counts them; the bar becomes point 0. */
static inline PointSet
points_opposite (PointSet set)
{
  set = __builtin_bswap32 (set);
  set = ((set >> 4) & 0x0f0f0f0f) | ((set & 0x0f0f0f0f) << 4);
  set = ((set >> 2) & 0x33333333) | ((set & 0x33333333) << 2);
  set = ((set >> 1) & 0x55555555) | ((set & 0x55555555) << 1);
  return set >> (31 - BAR);
}

/* The points, bar included, that hold at least COUNT checkers. */
#ifdef __SSE2__

static inline PointSet
side_points_with (const Side *side, int count)
{
  __m128i fewer = _mm_set1_epi8 ((char) (count - 1));
  __m128i low = _mm_cmpgt_epi8 (_mm_loadu_si128 ((const __m128i *) side->on), fewer);
  __m128i high = _mm_cmpgt_epi8 (_mm_loadu_si128 ((const __m128i *) (side->on + 16)), fewer);

  return ((PointSet) _mm_movemask_epi8 (low) | (PointSet) _mm_movemask_epi8 (high) << 16)
         & ~POINT (OFF);
}

#else

/* Eight counts at a time: the addition carries into a byte's top bit where the count is reached,
   and the product gathers those bits. */
static inline PointSet
side_points_with (const Side *side, int count)
{
  const uint64_t ones = 0x0101010101010101;
  PointSet set = 0;

  for (int first = 0; first < SIDE_SLOTS; first += 8)
    {
      uint64_t counts;

      memcpy (&counts, side->on + first, sizeof counts);
      uint64_t reached = ((counts + ones * (uint64_t) (128 - count)) >> 7) & ones;
      set |= (PointSet) ((reached * 0x0102040810204080) >> 56) << first;
    }
  return set & ~POINT (OFF);
}

#endif

static inline PointSet
side_occupied (const Side *side)
{
  return side_points_with (side, 1);
}
