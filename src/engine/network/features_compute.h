/* Computes the features. Each kernel compiles its own copy, so that the loops over the rolls, which
   have no branches, become that processor's vector code. All of it is in integers. */
#pragma once

#include <math.h>
#include <string.h>

#include "engine/network/features.h"
#include "engine/network/network.h"

#define FEATURE_INLINE static inline __attribute__ ((always_inline))

/* One side's view of the board, in its own numbering. */
typedef struct
{
  const Side *side;
  PointSet occupied; /* without the bar */
  PointSet made;
  PointSet spare; /* points that a checker can leave without giving up a made point */
  PointSet open;
  PointSet blots; /* the opponent's */
  PointSet safe;  /* to land on; with OFF once all are at home */
  PointSet loose; /* can be left without leaving a shot */
  PointSet ample; /* even by two checkers */
  int on_bar;
  int last;       /* the hindmost checker */
  int other_last; /* the opponent's hindmost, 0 if on the bar */
  int pips;
  int crossovers_home; /* before the first checker can be borne off */
  int pips_home;
} SideView;

/* Sums over the 36 rolls, a byte each so that one addition serves for all. */
enum
{
  TALLY_HITS = 0,
  TALLY_TWO_HITS = 8,
  TALLY_POINTS = 16,
  TALLY_HOME_POINTS = 24,
  /* In a second word. */
  TALLY_POINTS_ON_BLOT = 0,
  TALLY_BLOCKED = 8,
  TALLY_PIPS_LOST = 16,
  /* In a third. */
  TALLY_UNSAFE = 0,
  TALLY_GOOD = 8,
  TALLY_OUTER_HITS = 16,
  TALLY_ANCHORS = 24,
};

typedef struct
{
  uint32_t first, second, third;
} RollCounts;

FEATURE_INLINE PointSet
all_if (bool condition)
{
  return -(PointSet) condition;
}

/* Through a float's exponent, because few vector units count leading zeros. 0 for an empty set. */
FEATURE_INLINE uint32_t
highest_target (PointSet set)
{
  float value = (float) (int32_t) ((set & ~(set >> 1)) | 1);
  uint32_t bits;

  memcpy (&bits, &value, sizeof bits);
  return (bits >> 23) - 127;
}

FEATURE_INLINE RollCounts
tally_roll (const SideView *view, PointSet reached, bool two_hits, PointSet made, bool blocked,
            bool unsafe)
{
  PointSet hit = reached & view->blots;

  made &= ~view->made;
  return (RollCounts){
    (uint32_t) (hit != 0) << TALLY_HITS | (uint32_t) two_hits << TALLY_TWO_HITS
        | (uint32_t) (made != 0) << TALLY_POINTS
        | (uint32_t) ((made & (POINTS_HOME | POINT (7)) & ~POINT (1)) != 0) << TALLY_HOME_POINTS,
    (uint32_t) ((made & view->blots) != 0) << TALLY_POINTS_ON_BLOT
        | (uint32_t) blocked << TALLY_BLOCKED | highest_target (hit) << TALLY_PIPS_LOST,
    (uint32_t) unsafe << TALLY_UNSAFE | (uint32_t) ((hit | made) != 0) << TALLY_GOOD
        | (uint32_t) ((hit & ~POINTS_HOME) != 0) << TALLY_OUTER_HITS
        | (uint32_t) ((made & POINTS_HOME << 17) != 0) << TALLY_ANCHORS,
  };
}

/* The points from which DIE lands safely. */
FEATURE_INLINE PointSet
safe_sources (const SideView *view, uint32_t die)
{
  PointSet overshoots = all_if ((int) die > view->last) & POINT (view->last);

  return (view->safe << die | overshoots) & view->occupied;
}

/* Roughly: whether every play of two dice that can both be moved leaves a new blot. */
FEATURE_INLINE bool
must_leave_blot (const SideView *view, uint32_t high, uint32_t low, PointSet made, PointSet both)
{
  PointSet by_high = safe_sources (view, high);
  PointSet by_low = safe_sources (view, low);
  PointSet either = (by_high | by_low) & view->loose;
  PointSet two_spares = all_if ((by_high & view->loose) != 0) & all_if ((by_low & view->loose) != 0)
                        & either & (either - 1);
  PointSet from_one_point = by_high & by_low & view->ample;

  return (two_spares | from_one_point | made | (view->loose >> (high + low) & both & view->safe))
         == 0;
}

FEATURE_INLINE RollCounts
tally_plain_rolls (const SideView *view)
{
  static const uint32_t HIGH[16] = { 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6 };
  static const uint32_t LOW[16] = { 1, 1, 2, 1, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 5, 5 };
  static const uint32_t COUNTS[16]
      = { ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, 0 };
  PointSet bar = all_if (view->on_bar > 0) & POINT (BAR);
  PointSet is_free = all_if (view->on_bar == 0);
  PointSet may_go_on = all_if (view->on_bar < 2);
  PointSet own_blots = view->occupied & ~view->made;
  uint32_t first = 0;
  uint32_t second = 0;
  uint32_t third = 0;

  for (int i = 0; i < 16; i++)
    {
      PointSet enters_high = bar >> HIGH[i] & view->open;
      PointSet enters_low = bar >> LOW[i] & view->open;
      PointSet high_free = (is_free | all_if (enters_low != 0)) & may_go_on & view->open;
      PointSet low_free = (is_free | all_if (enters_high != 0)) & may_go_on & view->open;
      PointSet high = enters_high | (view->occupied >> HIGH[i] & high_free);
      PointSet low = enters_low | (view->occupied >> LOW[i] & low_free);
      PointSet high_first = enters_high | (high & is_free);
      PointSet low_first = enters_low | (low & is_free);
      PointSet both = (high_first >> LOW[i] | low_first >> HIGH[i]) & view->open & may_go_on;
      PointSet hit = (high | low) & view->blots;
      PointSet hit_on = (high_first & hit) >> LOW[i] | (low_first & hit) >> HIGH[i];
      bool two_hits = (((high & hit) != 0) & ((low & hit) != 0) & ((hit & (hit - 1)) != 0))
                      | ((hit_on & both & view->blots) != 0);
      PointSet spare_high = enters_high | (view->spare >> HIGH[i] & high_free);
      PointSet spare_low = enters_low | (view->spare >> LOW[i] & low_free);
      PointSet spare_both = view->spare >> (HIGH[i] + LOW[i]) & both & is_free;
      PointSet made = (spare_high & spare_low & is_free)
                      | ((spare_high | spare_low | spare_both) & own_blots);
      RollCounts roll = tally_roll (
          view, high | low | both, two_hits, made, ((high == 0) | (low == 0)) & (both == 0),
          must_leave_blot (view, HIGH[i], LOW[i], made, both)
              & (((high != 0) & (low != 0)) | (view->last <= HOME_POINTS)));

      first += roll.first & COUNTS[i];
      second += roll.second & COUNTS[i];
      third += roll.third & COUNTS[i];
    }
  return (RollCounts){ 2 * first, 2 * second, 2 * third };
}

FEATURE_INLINE RollCounts
tally_doubles (const SideView *view)
{
  static const uint32_t DIE[8] = { 1, 2, 3, 4, 5, 6, 6, 6 };
  static const uint32_t COUNTS[8] = { ~0U, ~0U, ~0U, ~0U, ~0U, ~0U, 0, 0 };
  PointSet bar = all_if (view->on_bar > 0) & POINT (BAR);
  PointSet is_free = all_if (view->on_bar == 0);
  /* Where a checker may land with its Nth step, once those on the bar have taken theirs. */
  PointSet open_1 = all_if (view->on_bar < 4) & view->open;
  PointSet open_2 = all_if (view->on_bar < 3) & view->open;
  PointSet open_3 = all_if (view->on_bar < 2) & view->open;
  PointSet open_4 = is_free & view->open;
  uint32_t first = 0;
  uint32_t second = 0;
  uint32_t third = 0;

  for (int i = 0; i < 8; i++)
    {
      PointSet enters = bar >> DIE[i] & view->open;
      PointSet moves = is_free | all_if (enters != 0);
      PointSet one = (view->occupied | enters) >> DIE[i] & open_1 & moves;
      PointSet two = one >> DIE[i] & open_2;
      PointSet three = two >> DIE[i] & open_3;
      PointSet reached = enters | one | two | three | (three >> DIE[i] & open_4);
      PointSet near_hit = (enters | one | two) & view->blots;
      PointSet made = (view->made >> DIE[i] & one & open_2) | ((one | two) & view->occupied);
      RollCounts roll
          = tally_roll (view, reached, (near_hit & (near_hit - 1)) != 0, made, reached == 0,
                        (reached != 0) & ((made | safe_sources (view, DIE[i])) == 0));

      first += roll.first & COUNTS[i];
      second += roll.second & COUNTS[i];
      third += roll.third & COUNTS[i];
    }
  return (RollCounts){ first, second, third };
}

FEATURE_INLINE SideView
side_view_of (const Side *side, const Side *other)
{
  static const uint8_t CROSSOVERS[SIDE_SLOTS]
      = { 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4 };
  static const uint8_t PIPS_HOME[SIDE_SLOTS]
      = { 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19 };
  PointSet occupied = side_occupied (side);
  PointSet made = side_points_with (side, 2) & POINTS_BOARD;
  PointSet opposed = points_opposite (side_occupied (other));
  PointSet closed = points_opposite (side_points_with (other, 2));
  PointSet past = POINT (points_lowest (opposed | POINT (BAR))) - 1;
  PointSet three = side_points_with (side, 3);
  uint16_t crossovers = 0;
  uint16_t pips_home = 0;

  for (int point = 0; point < SIDE_SLOTS; point++)
    {
      crossovers += (uint16_t) (side->on[point] * CROSSOVERS[point]);
      pips_home += (uint16_t) (side->on[point] * PIPS_HOME[point]);
    }
  return (SideView){
    .side = side,
    .occupied = occupied & POINTS_BOARD,
    .made = made,
    .spare = ((occupied & ~made) | three) & POINTS_BOARD,
    .open = ~closed & POINTS_BOARD,
    .blots = opposed & ~closed & POINTS_BOARD,
    .safe = ((occupied | past) & POINTS_BOARD) | (occupied <= POINTS_HOME),
    .loose = occupied & (~made | three | past),
    .ample = made & (~three | side_points_with (side, 4) | past),
    .on_bar = side->on[BAR],
    .last = points_highest (occupied | 1),
    .other_last = points_lowest (opposed | POINT (BAR)),
    .pips = side_pips (side),
    .crossovers_home = crossovers,
    .pips_home = pips_home,
  };
}

FEATURE_INLINE int
escapes_from (const EscapeTable *table, const SideView *view, int point)
{
  uint64_t closed = (uint64_t) (~view->open & POINTS_BOARD) << ESCAPE_REACH;

  return table->ways[closed >> point & ((1 << ESCAPE_REACH) - 1)];
}

/* FEWEST[N] becomes the fewest escapes from any point between the 15 and N. */
FEATURE_INLINE void
list_fewest_escapes (const EscapeTable *table, const SideView *view, uint8_t fewest[SIDE_SLOTS])
{
  int least = ALL_ROLLS;

  memset (fewest, ALL_ROLLS, SIDE_SLOTS);
#pragma GCC unroll 10
  for (int point = 15; point < BAR; point++)
    {
      int ways = escapes_from (table, view, point);

      least = ways < least ? ways : least;
      fewest[point] = (uint8_t) least;
    }
  fewest[BAR] = (uint8_t) least;
}

FEATURE_INLINE int
longest_run (PointSet set)
{
  int length = 0;

#pragma GCC unroll 6
  for (int i = 0; i < 6; i++, set &= set >> 1)
    length += set != 0;
  return length;
}

/* Pips that the checkers on points up to HIGHEST must play to get down to TARGET. */
FEATURE_INLINE int
pips_down_to (const Side *side, int highest, int target)
{
  int16_t pips = 0;

  for (int16_t point = 0; point < (int16_t) SIDE_SLOTS; point++)
    {
      int16_t counts = (int16_t) ((point > (int16_t) target) & (point <= (int16_t) highest));

      pips = (int16_t) (pips + side->on[point] * (int16_t) (point - target) * counts);
    }
  return pips;
}

FEATURE_INLINE int16_t
share (int count, int whole)
{
  return (int16_t) (count * (ACTIVATION_ONE / whole));
}

/* A lead, in standard deviations of a race in which LENGTH pips are still to be played. */
FEATURE_INLINE int
scaled_lead (int lead, int length)
{
  int scaled = (int) ((float) lead * (ACTIVATION_ONE / 4.0F) / sqrtf ((float) (length + 8)));

  return scaled < 0 ? 0 : scaled > 2 * ACTIVATION_ONE ? 2 * ACTIVATION_ONE : scaled;
}

/* The longest prime in front of the last checker, wherever on the board it stands. */
FEATURE_INLINE void
describe_prime (const EscapeTable *table, const SideView *view, const SideView *other,
                PointSet blockade, int16_t features[4])
{
  PointSet fronts = blockade;
  int length = blockade != 0;

#pragma GCC unroll 5
  for (int i = 1; i < 6; i++)
    {
      PointSet longer = fronts & fronts << 1;

      length += longer != 0;
      fronts = longer ? longer : fronts;
    }

  int edge = points_highest (fronts | 1);
  int strength = MAX (length - 2, 0);
  int reach = ALL_ROLLS - escapes_from (table, view, MIN (edge + 1, BAR));
  int at_edge = (int) (view->occupied >> (edge + 1) & 1);

  features[0] = share (reach * (length > 1), 36);
  features[1] = share (at_edge * strength, 4);
  features[2] = share (MAX (point_opposite (edge) - 3, 0) * strength * (edge > 1), 32);
  features[3]
      = share (pips_down_to (other->side, BAR, point_opposite (edge) + length - 1) * strength, 256);
}

FEATURE_INLINE void
describe_side (const EscapeTable *table, const SideView *view, const SideView *other, int on_roll,
               int16_t *features)
{
  RollCounts plain = tally_plain_rolls (view);
  RollCounts doubles = tally_doubles (view);
  RollCounts all
      = { plain.first + doubles.first, plain.second + doubles.second, plain.third + doubles.third };
  int contact = view->last > view->other_last;
  int closed = __builtin_popcount (~view->open & POINTS_HOME << 18);
  PointSet exposed = view->occupied & ~view->made & ~(POINT (view->other_last + 1) - 1);
  PointSet blockade = ~view->open & POINTS_BOARD & (POINT (view->last) - 1);
  int half_roll = on_roll ? 4 : -4;
  int to_finish = view->pips + (CHECKERS - view->side->on[OFF]) * 2 / 3;
  int other_to_finish = other->pips + (CHECKERS - other->side->on[OFF]) * 2 / 3;
  int other_to_save = other->pips_home + other->crossovers_home + 2;
  uint8_t fewest[SIDE_SLOTS];

  list_fewest_escapes (table, view, fewest);

  *features++ = share ((int) (all.first >> TALLY_HITS & 0xff), 24);
  *features++ = share ((int) (all.first >> TALLY_TWO_HITS & 0xff), 12);
  *features++ = share ((int) (all.first >> TALLY_POINTS & 0xff) * contact, 36);
  *features++ = share ((int) (all.first >> TALLY_HOME_POINTS & 0xff) * contact, 24);
  *features++ = share ((int) (all.second >> TALLY_POINTS_ON_BLOT & 0xff), 12);
  *features++ = share ((int) (all.second >> TALLY_BLOCKED & 0xff) * (view->pips_home > 0), 36);
  *features++ = share ((int) (all.second >> TALLY_PIPS_LOST), 256);
  *features++ = share (ALL_ROLLS - escapes_from (table, view, view->last), 36);
  *features++ = share (ALL_ROLLS - fewest[view->last], 36);
  *features++ = share (ALL_ROLLS - fewest[BAR], 36);
  *features++ = share (longest_run (blockade), 6);
  *features++ = share (closed * closed * contact, 36);
  *features++ = share (closed * closed * view->on_bar, 64);
  *features++ = share (__builtin_popcount (exposed), 4);
  *features++ = share (__builtin_popcount (exposed & POINTS_HOME), 2);
  *features++ = share (pips_down_to (view->side, BAR, view->other_last), 128);
  *features++ = share (
      pips_down_to (view->side, points_lowest (blockade >> 13 << 13 | POINT (BAR)), 5) * contact,
      64);
  *features++ = share (view->last, 24);
  *features++ = share (points_lowest ((view->made & POINTS_HOME << 18) | POINT (BAR)) - 19, 6);
  *features++ = share (view->pips, 128);
  *features++ = share (view->side->on[OFF], 10);
  *features++ = (int16_t) scaled_lead (other_to_finish - to_finish + half_roll,
                                       to_finish + other_to_finish);
  *features++ = (int16_t) (scaled_lead (other_to_save - to_finish + half_roll + 24,
                                        to_finish + other_to_save)
                           * (other->side->on[OFF] == 0));
  *features++
      = share ((int) (all.third >> TALLY_UNSAFE & 0xff) * contact * (view->on_bar == 0), 24);
  *features++ = share ((int) (all.third >> TALLY_GOOD & 0xff) * contact, 36);
  *features++ = share ((int) (all.third >> TALLY_OUTER_HITS & 0xff), 24);
  *features++ = share ((int) (all.third >> TALLY_ANCHORS & 0xff) * contact, 12);
  describe_prime (table, view, other, blockade, features);
  features[4] = share (on_roll ? contact : 1, 1);
}

/* The last is always one, and carries the second layer's biases. */
FEATURE_INLINE void
features_compute (const EscapeTable *table, const Board *board, int16_t features[FEATURES])
{
  SideView views[2] = { side_view_of (&board->mover, &board->other),
                        side_view_of (&board->other, &board->mover) };

  for (size_t i = 0; i < 2; i++)
    describe_side (table, &views[i], &views[!i], !i, features + i * FEATURES_A_SIDE);
}
