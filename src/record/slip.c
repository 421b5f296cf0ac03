#include "record/slip.h"

#include "rules/verdict.h"

enum
{
  COST_NUMBER = 12,    /* one number, wrong in both digits */
  COST_TURNED = 11,    /* a step written backwards, or as the opponent counts */
  COST_LEFT_OUT = 12,  /* a step too few or too many */
  COST_NEIGHBOUR = 14, /* the right distance from the next point */
  COST_OTHER_CHECKER = 16,
  COST_OTHER_STEP = 22,
  COST_FURTHER_STEP = 2, /* that the same slip changes or leaves out */
  COST_NO_LIKENESS = 100,
  /* Plays with more steps than this are not taken apart. */
  MOST_STEPS = 6,
};

static int
number_cost (int written, int meant)
{
  return written % 10 == meant % 10 || written / 10 == meant / 10 || ABS (written - meant) == 1
                 || written == OFF || meant == OFF
             ? SLIP_COST
             : COST_NUMBER;
}

static int
step_cost (WrittenStep written, WrittenStep meant)
{
  if (written.from == meant.from)
    return written.to == meant.to ? 0 : number_cost (written.to, meant.to);
  if (written.to == meant.to)
    return number_cost (written.from, meant.from);
  if ((written.from == meant.to && written.to == meant.from)
      || (written.from == point_opposite (meant.from) && written.to == point_opposite (meant.to)))
    return COST_TURNED;
  if (written.from - written.to != meant.from - meant.to && written.to != OFF && meant.to != OFF)
    return COST_OTHER_STEP;
  return ABS (written.from - meant.from) == 1 ? COST_NEIGHBOUR : COST_OTHER_CHECKER;
}

static bool
same_step (WrittenStep a, WrittenStep b)
{
  return a.from == b.from && a.to == b.to;
}

/* The steps are paired in order. */
static int
change_cost (const WrittenPlay *dropped, const WrittenPlay *added, bool whole)
{
  int pairs = MIN (dropped->length, added->length);
  const WrittenPlay *longer = dropped->length > added->length ? dropped : added;
  int cost = 0;

  for (int i = 0; i < pairs; i++)
    {
      /* One slip in "13/8(2)" changes both. */
      bool repeats = i > 0 && same_step (dropped->steps[i], dropped->steps[i - 1])
                     && same_step (added->steps[i], added->steps[i - 1]);

      cost += repeats ? COST_FURTHER_STEP : step_cost (dropped->steps[i], added->steps[i]);
    }
  for (int i = pairs; i < longer->length; i++)
    {
      bool together
          = i > pairs
            && ((whole && pairs == 0) || same_step (longer->steps[i], longer->steps[i - 1]));

      cost += together ? COST_FURTHER_STEP : COST_LEFT_OUT;
    }
  return cost;
}

static void
append_step (WrittenPlay *play, WrittenStep step)
{
  play->steps[play->length++] = step;
}

typedef struct
{
  const Board *board;
  Dice dice;
  const WrittenPlay *written;
  const Play *play;
  Board after;
  Respelling best;
} Search;

/* KEPT has a bit for each written step that stays. ADDED take the places of the others. */
static void
consider (Search *search, unsigned kept, const WrittenPlay *added)
{
  Respelling spelling = { .added = *added };
  int used = 0;

  for (int i = 0; i < search->written->length; i++)
    if (kept >> i & 1)
      append_step (&spelling.steps, search->written->steps[i]);
    else
      {
        append_step (&spelling.dropped, search->written->steps[i]);
        if (used < added->length)
          append_step (&spelling.steps, added->steps[used++]);
      }
  while (used < added->length)
    append_step (&spelling.steps, added->steps[used++]);
  spelling.cost = change_cost (&spelling.dropped, added, kept == 0);
  if (spelling.cost >= search->best.cost)
    return;

  Verdict verdict = verdict_of (search->board, search->dice, &spelling.steps);

  if (verdict.rule == RULE_NONE && board_equal (&verdict.after, &search->after))
    search->best = spelling;
}

/* The checkers that must still leave and arrive once the KEPT steps are made. False if too many. */
static bool
remaining_ends (const Search *search, unsigned kept, WrittenPlay *ends)
{
  int change[BAR + 1];
  int arrivals = 0;

  for (int point = OFF; point <= BAR; point++)
    change[point] = search->after.other.on[point] - search->board->mover.on[point];
  for (int i = 0; i < search->written->length; i++)
    if (kept >> i & 1)
      {
        change[search->written->steps[i].from]++;
        change[search->written->steps[i].to]--;
      }
  for (int point = BAR; point >= OFF; point--)
    for (int n = 0; n < ABS (change[point]); n++)
      {
        if ((change[point] < 0 ? ends->length : arrivals) == MAX_STEPS)
          return false;
        if (change[point] < 0)
          ends->steps[ends->length++].from = (uint8_t) point;
        else
          ends->steps[arrivals++].to = (uint8_t) point;
      }
  return true;
}

/* The ORDER-th way to arrange COUNT things, in PLACES. */
static void
arrangement (int order, int count, int places[MAX_STEPS])
{
  for (int i = 0; i < count; i++)
    {
      int other = order % (i + 1);

      places[i] = i;
      places[i] = places[other];
      places[other] = i;
      order /= i + 1;
    }
}

static void
try_pairings (Search *search, unsigned kept, const WrittenPlay *ends)
{
  static const int orders[MAX_STEPS + 1] = { 1, 1, 2, 6, 24 };
  PointSet hits = play_hit_points (search->play);
  int count = ends->length;

  for (int i = 0; i < search->written->length; i++)
    if (kept >> i & 1)
      hits &= ~POINT (search->written->steps[i].to);
  for (int order = 0; order < orders[count] * orders[count]; order++)
    {
      WrittenPlay added = { .length = 0 };
      PointSet unmarked = hits;
      int from[MAX_STEPS] = { 0 };
      int to[MAX_STEPS] = { 0 };

      arrangement (order / orders[count], count, from);
      arrangement (order % orders[count], count, to);
      for (int i = 0; i < count && ends->steps[from[i]].from > ends->steps[to[i]].to; i++)
        {
          uint8_t end = ends->steps[to[i]].to;

          append_step (&added,
                       (WrittenStep){ ends->steps[from[i]].from, end, unmarked >> end & 1 });
          unmarked &= ~POINT (end);
        }
      if (added.length == count)
        consider (search, kept, &added);
    }
}

Respelling
slip_respell (const Board *board, Dice dice, const WrittenPlay *written, const Play *play)
{
  WrittenPlay plain = notation_of_play (play);
  Search search = { board,
                    dice,
                    written,
                    play,
                    board_after (board, play),
                    { plain, *written, plain, COST_NO_LIKENESS } };

  if (written->length > MOST_STEPS)
    return search.best;
  for (unsigned kept = 1U << written->length; kept-- > 0;)
    {
      WrittenPlay ends = { .length = 0 };

      if (remaining_ends (&search, kept, &ends))
        try_pairings (&search, kept, &ends);
    }
  /* Only this names a stop on the way, which a hit there may need. */
  consider (&search, 0, &plain);
  return search.best;
}

int
slip_dice_cost (Dice written, Dice meant)
{
  bool shares_die = written.high == meant.high || written.high == meant.low
                    || written.low == meant.high || written.low == meant.low;

  if (shares_die)
    return SLIP_COST;
  return written.high == written.low && meant.high == meant.low ? COST_NEIGHBOUR : COST_OTHER_STEP;
}
