/* The written steps are tried in every order and with every share of the dice, and the play is
   charged with the mildest breach that any of these leaves. */
#include "rules/breach.h"

typedef struct
{
  Rule rule;
  int step;
  int point;
} Breach;

/* The written play, part of the way through. */
typedef struct
{
  Side mover;
  WrittenPlay rest; /* each step starts where its checker has got to */
  int dice[MAX_STEPS];
  int dice_left;
  int dice_used;
  Breach breach;
} Attempt;

static const Breach NO_BREACH = { RULE_NONE, -1, 0 };

static int
gravity (Rule rule)
{
  switch (rule)
    {
    case RULE_NONE:
      return 0;
    case RULE_BEAR_OFF_HIGHER:
      return 1;
    case RULE_BLOCKED:
      return 2;
    case RULE_BEAR_OFF_EARLY:
      return 3;
    case RULE_BAR_FIRST:
      return 4;
    default:
      return 5;
    }
}

static Breach
breach_of_die (const Side *mover, PointSet closed, int step, int from, int die)
{
  int last = points_highest (side_occupied (mover));

  if (last == BAR && from != BAR)
    return (Breach){ RULE_BAR_FIRST, step, BAR };
  if (from > die)
    return closed & POINT (from - die) ? (Breach){ RULE_BLOCKED, step, from - die } : NO_BREACH;
  if (last > HOME_POINTS)
    return (Breach){ RULE_BEAR_OFF_EARLY, step, last };
  return from < die && last > from ? (Breach){ RULE_BEAR_OFF_HIGHER, step, last } : NO_BREACH;
}

static Attempt
attempt_advanced (Attempt attempt, PointSet closed, int step, int which_die)
{
  int from = attempt.rest.steps[step].from;
  int die = attempt.dice[which_die];
  int to = MAX (from - die, OFF);
  Breach breach = breach_of_die (&attempt.mover, closed, step, from, die);

  if (gravity (breach.rule) > gravity (attempt.breach.rule))
    attempt.breach = breach;
  attempt.mover.on[from]--;
  attempt.mover.on[to]++;
  attempt.rest.steps[step].from = (uint8_t) to;
  attempt.dice[which_die] = attempt.dice[--attempt.dice_left];
  attempt.dice_used++;
  return attempt;
}

/* Keeps in BEST the mildest way to finish ATTEMPT. */
static void
attempt_finish (const Attempt *attempt, PointSet closed, Attempt *best)
{
  bool finished = true;

  for (int i = 0; i < attempt->rest.length; i++)
    {
      WrittenStep step = attempt->rest.steps[i];

      if (step.from == step.to)
        continue;
      finished = false;
      for (int d = 0; d < attempt->dice_left && attempt->mover.on[step.from] > 0; d++)
        if ((step.to == OFF || step.from - attempt->dice[d] >= step.to)
            && (d == 0 || attempt->dice[d] != attempt->dice[0]))
          {
            Attempt next = attempt_advanced (*attempt, closed, i, d);

            attempt_finish (&next, closed, best);
          }
    }
  if (finished && gravity (attempt->breach.rule) < gravity (best->breach.rule))
    *best = *attempt;
}

/* Whether some of the dice take a checker from the start of STEP to its end. */
static bool
step_fits (WrittenStep step, Dice dice)
{
  int distance = step.from - step.to;
  int most = dice.high == dice.low ? MAX_STEPS * dice.high : dice.high + dice.low;

  if (distance <= 0 || distance > most)
    return false;
  if (step.to == OFF)
    return true;
  if (dice.high == dice.low)
    return distance % dice.high == 0;
  return distance == dice.high || distance == dice.low || distance == most;
}

/* The breaches that show whatever the dice are. */
static Breach
breach_of_steps (const Side *mover, const WrittenPlay *written)
{
  int counts[BAR + 1];

  for (int point = OFF; point <= BAR; point++)
    counts[point] = mover->on[point];
  for (int i = 0; i < written->length; i++)
    {
      WrittenStep step = written->steps[i];

      if (step.to > step.from)
        return (Breach){ RULE_BACKWARDS, i, step.to };
      counts[step.to] += step.to != step.from;
    }
  for (int i = 0; i < written->length; i++)
    if (--counts[written->steps[i].from] < 0)
      return (Breach){ RULE_NO_CHECKER, i, written->steps[i].from };
  for (int i = 0; i < written->length; i++)
    if (counts[BAR] > 0 && written->steps[i].from != BAR)
      return (Breach){ RULE_BAR_FIRST, i, BAR };
  return NO_BREACH;
}

static Breach
breach_of_dice (const Board *board, Dice dice, const WrittenPlay *written, int legal_length)
{
  Attempt start = { board->mover,
                    *written,
                    { dice.high, dice.low, dice.high, dice.low },
                    dice.high == dice.low ? MAX_STEPS : 2,
                    0,
                    NO_BREACH };
  Attempt best = { .breach = { RULE_WRONG_DISTANCE, -1, 0 } };

  for (int i = 0; i < written->length; i++)
    if (!step_fits (written->steps[i], dice))
      return (Breach){ RULE_WRONG_DISTANCE, i, 0 };
  attempt_finish (&start, points_opposite (side_points_with (&board->other, 2)), &best);
  if (best.breach.rule != RULE_NONE)
    return best.breach;
  if (best.dice_used < legal_length)
    return (Breach){ RULE_DICE_UNUSED, -1, 0 };
  return (Breach){ RULE_LARGER_DIE, 0, 0 };
}

void
breach_find (const Board *board, Dice dice, const WrittenPlay *written, int legal_length,
             Verdict *verdict)
{
  Breach breach = breach_of_steps (&board->mover, written);

  if (breach.rule == RULE_NONE)
    breach = breach_of_dice (board, dice, written, legal_length);
  verdict->rule = breach.rule;
  verdict->culprit = breach.step;
  verdict->point = breach.point;
}
