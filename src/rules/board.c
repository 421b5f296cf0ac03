#include "rules/board.h"

#include <string.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

Board
board_start (void)
{
  Side side = { .on = { [6] = 5, [8] = 3, [13] = 5, [24] = 2 } };

  return (Board){ side, side };
}

Board
board_nackgammon (void)
{
  Side side = { .on = { [6] = 4, [8] = 3, [13] = 4, [23] = 2, [24] = 2 } };

  return (Board){ side, side };
}

bool
board_equal (const Board *a, const Board *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

bool
board_has_contact (const Board *board)
{
  PointSet mover = side_occupied (&board->mover);
  PointSet other = side_occupied (&board->other);

  return mover && other && points_highest (mover) + points_highest (other) > BAR;
}

static int
side_loss (const Side *loser)
{
  if (loser->on[OFF] > 0)
    return 1;
  return side_occupied (loser) >= POINT (BAR - HOME_POINTS) ? 3 : 2;
}

int
board_loss_at_stake (const Board *board)
{
  return side_loss (&board->mover);
}

int
board_result (const Board *board)
{
  if (board->other.on[OFF] == CHECKERS)
    return -side_loss (&board->mover);
  if (board->mover.on[OFF] == CHECKERS)
    return side_loss (&board->other);
  return 0;
}

int
side_pips (const Side *side)
{
  int pips = 0;

  for (int point = 0; point < SIDE_SLOTS; point++)
    pips += point * side->on[point];
  return pips;
}

void
side_count_off (Side *side)
{
  int off = CHECKERS;

  for (int point = 1; point <= BAR; point++)
    off -= side->on[point];
  side->on[OFF] = (uint8_t) (off > 0 ? off : 0);
}

#ifdef __SSE2__

PointSet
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
PointSet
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
