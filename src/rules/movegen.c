/* No play is compared with another: each position is reached by one canonical order of steps. */
#include "rules/movegen.h"

#include <string.h>

/* A play in the making, packed so that it stays in registers: to copy a Play just after one of its
   bytes was written stalls the processor. The lowest byte is the first. */
typedef struct
{
  uint64_t steps;
  unsigned length;
  unsigned hits;
} Draft;

typedef struct
{
  Side mover;
  PointSet open;
  PlayList *list;
} PlaySearch;

/* Sources from which DIE can be played. With a checker on the bar, that is the only one. */
static inline PointSet
movable_checkers (PointSet occupied, PointSet open, int die)
{
  if (occupied & POINT (BAR))
    return POINT (BAR) & (open << die);

  PointSet sources = occupied & (open << die);

  if (occupied == 0 || occupied > POINTS_HOME)
    return sources;
  if (occupied < POINT (die))
    return POINT (points_highest (occupied));
  return sources | (occupied & POINT (die));
}

static inline Step
step_of (int from, int die)
{
  return (Step){ (uint8_t) from, (uint8_t) (from > die ? from - die : OFF) };
}

static inline PointSet
occupied_after (const Side *mover, PointSet occupied, Step step)
{
  PointSet vacated = (PointSet) (mover->on[step.from] == 1) << step.from;

  return ((occupied ^ vacated) | POINT (step.to)) & ~POINT (OFF);
}

static inline Draft
draft_extended (Draft draft, Step step, PointSet blots)
{
  return (Draft){ draft.steps | (uint64_t) (step.from | step.to << 8) << 16 * draft.length,
                  draft.length + 1, draft.hits | (blots >> step.to & 1) << draft.length };
}

/* Lists START completed by a step from each of SOURCES. */
static inline void
add_last_steps (PlayList *list, Draft start, PointSet sources, int die, PointSet blots)
{
  Play *play = list->plays + list->count;

  for (; sources; sources &= sources - 1, play++)
    {
      Draft whole = draft_extended (start, step_of (points_lowest (sources), die), blots);

      memcpy (play->steps, &whole.steps, sizeof play->steps);
      play->length = (uint8_t) whole.length;
      play->hits = (uint8_t) whole.hits;
    }
  list->count = (int) (play - list->plays);
}

/* The steps of a double are taken from the highest source down, which gives each set of them
   once and never blocks one that another order allows. */
static void
extend_double (PlaySearch *walk, Draft draft, PointSet occupied, PointSet allowed, PointSet blots,
               int die, unsigned length)
{
  PointSet sources = movable_checkers (occupied, walk->open, die) & allowed;

  if (draft.length + 1 == length)
    {
      add_last_steps (walk->list, draft, sources, die, blots);
      return;
    }
  for (; sources; sources &= sources - 1)
    {
      Step step = step_of (points_lowest (sources), die);
      PointSet next = occupied_after (&walk->mover, occupied, step);

      walk->mover.on[step.from]--;
      walk->mover.on[step.to]++;
      extend_double (walk, draft_extended (draft, step, blots), next, POINT (step.from + 1) - 1,
                     blots & ~POINT (step.to), die, length);
      walk->mover.on[step.from]++;
      walk->mover.on[step.to]--;
    }
}

static void
list_two_dice (PlaySearch *walk, PointSet occupied, PointSet blots, Dice dice)
{
  const Draft none = { 0 };
  PointSet high_first = movable_checkers (occupied, walk->open, dice.high);
  PointSet low_first = movable_checkers (occupied, walk->open, dice.low);
  /* Checkers that have played both dice by a route that the other route would only repeat. */
  PointSet ran = 0;

  for (PointSet rest = high_first; rest; rest ^= POINT (points_highest (rest)))
    {
      Step step = step_of (points_highest (rest), dice.high);
      PointSet next = occupied_after (&walk->mover, occupied, step);
      PointSet sources = movable_checkers (next, walk->open, dice.low);
      PointSet stops = POINT (step.to) | POINT (step.from) >> dice.low;

      ran |= (PointSet) ((sources >> step.to & 1) & !(blots & stops)) << step.from;
      add_last_steps (walk->list, draft_extended (none, step, blots),
                      sources & ~(ran & POINT (step.from + dice.low)), dice.low,
                      blots & ~POINT (step.to));
    }

  /* The low die first adds only steps that it makes possible. Where it bears off the highest
     checker, the high die would have done the same. */
  for (PointSet rest = low_first & ~(high_first & (POINT (dice.low + 1) - 1)); rest;
       rest &= rest - 1)
    {
      Step step = step_of (points_lowest (rest), dice.low);
      PointSet next = occupied_after (&walk->mover, occupied, step);
      PointSet sources = movable_checkers (next, walk->open, dice.high) & ~high_first;

      add_last_steps (walk->list, draft_extended (none, step, blots),
                      sources & ~((ran & POINT (step.from)) >> dice.low), dice.high,
                      blots & ~POINT (step.to));
    }

  if (walk->list->count == 0)
    add_last_steps (walk->list, none, high_first ? high_first : low_first,
                    high_first ? dice.high : dice.low, blots);
}

void
movegen_list (const Board *board, Dice dice, PlayList *list)
{
  PointSet closed = points_opposite (side_points_with (&board->other, 2));
  PointSet blots = points_opposite (side_occupied (&board->other)) & ~closed & POINTS_BOARD;
  PointSet occupied = side_occupied (&board->mover);
  PlaySearch walk = { board->mover, ~closed & POINTS_BOARD, list };

  list->count = 0;
  if (dice.high != dice.low)
    {
      list_two_dice (&walk, occupied, blots, dice);
      return;
    }
  for (unsigned length = MAX_STEPS; length > 0 && list->count == 0; length--)
    extend_double (&walk, (Draft){ 0 }, occupied, ~(PointSet) 0, blots, dice.high, length);
}
