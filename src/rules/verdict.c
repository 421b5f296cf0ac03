#include "rules/verdict.h"

#include <string.h>

#include "rules/breach.h"
#include "rules/movegen.h"

/* What the written steps do, whatever the dice. */
typedef struct
{
  Side mover;
  bool possible;
  bool forwards;
  PointSet hits;   /* blots on which a step ends */
  int spare_stars; /* stars at a step's end where there is no blot: they mean a hit on the way */
} Effect;

typedef struct
{
  Play plays[MAX_READINGS];
  int doubts[MAX_READINGS];
  int count;
} Readings;

static Effect
effect_of (const Board *board, const WrittenPlay *written)
{
  PointSet closed = points_opposite (side_points_with (&board->other, 2)) & POINTS_BOARD;
  PointSet blots = points_opposite (side_occupied (&board->other)) & POINTS_BOARD & ~closed;
  Effect effect = { board->mover, true, true, 0, 0 };

  for (int i = 0; i < written->length; i++)
    {
      WrittenStep step = written->steps[i];

      effect.mover.on[step.from]--;
      effect.mover.on[step.to]++;
      effect.forwards &= step.to < step.from;
      effect.hits |= blots & POINT (step.to);
      effect.spare_stars += step.hit && !(blots & POINT (step.to));
    }
  /* A count that fell below zero has wrapped round. */
  for (int i = 0; i < written->length; i++)
    effect.possible &= effect.mover.on[written->steps[i].from] <= CHECKERS;
  effect.possible = effect.possible && !(side_occupied (&effect.mover) & closed);
  return effect;
}

static Board
board_as_written (const Board *board, const Effect *effect)
{
  Board after = { board->other, effect->mover };

  for (PointSet rest = effect->hits; rest; rest &= rest - 1)
    {
      after.mover.on[point_opposite (points_lowest (rest))] = 0;
      after.mover.on[BAR]++;
    }
  return after;
}

/* Keeps the readings in rising order of doubt, the earlier first among equals. */
static void
readings_consider (Readings *readings, const Board *board, const Effect *effect, const Play *play)
{
  Board after = board_after (board, play);
  PointSet hits = play_hit_points (play);

  if (memcmp (&after.other, &effect->mover, sizeof (Side)) != 0 || (effect->hits & ~hits))
    return;
  for (int i = 0; i < readings->count; i++)
    if (play_hit_points (&readings->plays[i]) == hits)
      return;
  if (readings->count == MAX_READINGS)
    return;

  int doubt = ABS (__builtin_popcount (hits & ~effect->hits) - effect->spare_stars);
  int place = readings->count++;

  for (; place > 0 && readings->doubts[place - 1] > doubt; place--)
    {
      readings->plays[place] = readings->plays[place - 1];
      readings->doubts[place] = readings->doubts[place - 1];
    }
  readings->plays[place] = *play;
  readings->doubts[place] = doubt;
}

/* Bearing off the last checker ends the game, even if the other die could have been played first.
 */
static void
list_plays (const Board *board, Dice dice, PlayList *list)
{
  int pips = side_pips (&board->mover);

  movegen_list (board, dice, list);
  if (board->mover.on[OFF] == CHECKERS - 1 && pips <= dice.high)
    list->plays[list->count++] = (Play){ .steps = { { (uint8_t) pips, OFF } }, .length = 1 };
}

/* The same for all ways to write one change of the mover's side, and cheaper than making it. */
static guint64
step_signature (int from, int to)
{
  return ((guint64) 1 << 2 * from) - ((guint64) 1 << 2 * to);
}

static Readings
readings_of (const Board *board, const WrittenPlay *written, const Effect *effect,
             const PlayList *list)
{
  Readings readings = { .count = 0 };
  guint64 wanted = 0;

  for (int i = 0; i < written->length; i++)
    wanted += step_signature (written->steps[i].from, written->steps[i].to);
  for (const Play *play = list->plays; play < list->plays + list->count; play++)
    {
      guint64 signature = 0;

      for (int i = 0; i < play->length; i++)
        signature += step_signature (play->steps[i].from, play->steps[i].to);
      if (signature == wanted)
        readings_consider (&readings, board, effect, play);
    }
  return readings;
}

/* movegen_list's order: entries first, then the higher die, then the rearmost checker. */
static int
step_rank (Step step)
{
  return (step.from == BAR) << 16 | (step.from - step.to) << 8 | step.from;
}

/* Puts a step for each die in order. False for any other way to write a play, and for those that
   movegen_list may give by another route: bearing off, and one checker with two different dice. */
static bool
order_plain_steps (Dice dice, const WrittenPlay *written, Play *play)
{
  bool doubles = dice.high == dice.low;
  int pips = 0;

  if (written->length != (doubles ? MAX_STEPS : 2))
    return false;
  *play = (Play){ .length = written->length };
  for (int i = 0; i < written->length; i++)
    {
      Step step = { written->steps[i].from, written->steps[i].to };
      int die = step.from - step.to;
      int place = i;

      if (step.to == OFF || (die != dice.high && die != dice.low))
        return false;
      for (; place > 0 && step_rank (play->steps[place - 1]) < step_rank (step); place--)
        play->steps[place] = play->steps[place - 1];
      play->steps[place] = step;
      pips += die;
    }
  return doubles
         || (pips == dice.high + dice.low && play->steps[0].to != play->steps[1].from
             && play->steps[1].to != play->steps[0].from);
}

/* Most plays in a record use every die in the plainest way, and need no list of the others. */
static bool
is_plainly_legal (const Board *board, Dice dice, const WrittenPlay *written, Play *play)
{
  Side mover = board->mover;
  PointSet hit = 0;

  if (!order_plain_steps (dice, written, play))
    return false;
  for (int i = 0; i < play->length; i++)
    {
      Step step = play->steps[i];
      int others = board->other.on[point_opposite (step.to)];

      if (mover.on[step.from] == 0 || others > 1 || (mover.on[BAR] > 0 && step.from != BAR))
        return false;
      mover.on[step.from]--;
      mover.on[step.to]++;
      play->hits |= (uint8_t) ((others == 1 && !(hit & POINT (step.to))) << i);
      hit |= POINT (step.to);
    }
  return true;
}

Verdict
verdict_of (const Board *board, Dice dice, const WrittenPlay *written)
{
  Verdict verdict = { .rule = RULE_NONE, .culprit = -1, .after_is_possible = true };
  Play plain;

  if (is_plainly_legal (board, dice, written, &plain))
    {
      verdict.play = plain;
      verdict.after = board_after (board, &plain);
      return verdict;
    }

  Effect effect = effect_of (board, written);
  Readings readings = { .count = 0 };
  PlayList list;

  verdict.after_is_possible = effect.possible;
  list_plays (board, dice, &list);
  if (effect.possible && effect.forwards)
    readings = readings_of (board, written, &effect, &list);
  if (readings.count == 0)
    {
      if (list.count > 0 || written->length > 0)
        breach_find (board, dice, written, list.count ? list.plays[0].length : 0, &verdict);
      verdict.after = effect.possible ? board_as_written (board, &effect) : board_swapped (board);
      return verdict;
    }
  verdict.play = readings.plays[0];
  verdict.after = board_after (board, &verdict.play);
  for (int i = 1; i < readings.count; i++)
    if (written->length < MAX (readings.plays[i].length, verdict.play.length))
      verdict.other_readings[verdict.other_reading_count++] = readings.plays[i];
  return verdict;
}

bool
verdict_find_play (const Board *board, Dice dice, const Board *after, Play *play)
{
  PlayList list;

  list_plays (board, dice, &list);
  if (list.count == 0)
    list.plays[list.count++] = (Play){ 0 };
  for (int i = 0; i < list.count; i++)
    {
      Board reached = board_after (board, &list.plays[i]);

      if (board_equal (&reached, after))
        {
          *play = list.plays[i];
          return true;
        }
    }
  return false;
}
