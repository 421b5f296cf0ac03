#include "study/facts.h"

#include "rules/movegen.h"

static bool
listed_play_hits (const Board *board, Dice dice, PointSet targets)
{
  PlayList list;

  movegen_list (board, dice, &list);
  for (int i = 0; i < list.count; i++)
    if (play_hit_points (&list.plays[i]) & targets)
      return true;
  return false;
}

/* No step of a double keeps another from being played, so any route that is open is legal. */
static bool
double_hits (const Board *board, int die, PointSet open, PointSet targets)
{
  PointSet reached = side_occupied (&board->mover);
  int steps = MAX_STEPS - board->mover.on[BAR];

  if (reached & POINT (BAR))
    {
      if (!(open & POINT (BAR - die)))
        return false;
      reached |= POINT (BAR - die);
    }
  for (; steps > 0; steps--)
    reached |= reached >> die & open;
  return reached & targets;
}

/* Where a checker can land once FIRST has been played, with that die or the SECOND. SURE gets
   those of them that leave no doubt about being part of a legal play. */
static PointSet
landings (const Side *side, int first, int second, PointSet open, PointSet *sure)
{
  PointSet occupied = side_occupied (side);
  PointSet landed = (side->on[BAR] ? POINT (BAR) : occupied) >> first & open;
  PointSet next = side->on[BAR] > 1    ? POINT (BAR)
                  : side->on[BAR] == 1 ? (occupied ^ POINT (BAR)) | landed
                                       : landed;
  PointSet then = landed ? next >> second & open : 0;

  /* A point with two checkers can still play the second die, whichever played the first. */
  if (side->on[BAR] ? then : points_held (side) >> second & open)
    *sure |= landed;
  *sure |= then;
  return landed | then;
}

static bool
roll_hits (const Board *board, Dice dice, PointSet open, PointSet targets)
{
  if (dice.high == dice.low)
    return double_hits (board, dice.high, open, targets);

  PointSet sure = 0;
  PointSet possible = landings (&board->mover, dice.high, dice.low, open, &sure);

  possible |= landings (&board->mover, dice.low, dice.high, open, &sure);
  return sure & targets || (possible & targets && listed_play_hits (board, dice, targets));
}

int
shots_at (const Board *board, PointSet targets)
{
  PointSet open = POINTS_BOARD & ~points_opposite (points_held (&board->other));
  int shots = 0;

  targets &= points_opposite (points_with_blot (&board->other));
  for (int roll = 0; targets && roll < DISTINCT_ROLLS; roll++)
    if (roll_hits (board, ROLLS[roll], open, targets))
      shots += dice_ways (ROLLS[roll]);
  return shots;
}

int
prime_length (const Side *side, const Side *rival, int *top)
{
  int length = 0;

  *top = 0;
  for (PointSet tops = points_held (side) & points_in_front_of (rival); tops; tops &= tops << 1)
    {
      *top = points_lowest (tops);
      length++;
    }
  return length;
}

int
checkers_on (const Side *side, PointSet points)
{
  int count = 0;

  for (; points; points &= points - 1)
    count += side->on[points_lowest (points)];
  return count;
}

PlayFacts
play_facts (const Board *board, const Play *play)
{
  const Board after = board_after (board, play);
  const Side *own = &after.other;
  PointSet before = points_held (&board->mover);
  PointSet held = points_held (own);
  PointSet anchors = held & POINTS_FAR;
  PlayFacts facts = {
    .board = board_swapped (&after),
    .contact = board_has_contact (&after),
    .lead = side_pips (&after.mover) - side_pips (own),
    .off = own->on[OFF],
    .hit = play_hit_points (play),
    .on_bar = after.mover.on[BAR],
    .shots = shots_at (&after, POINTS_BOARD),
    .points = held,
    .made = held & ~before,
    .given_up = before & ~held,
    .home_points = points_count (held & POINTS_HOME),
    .anchor = anchors ? points_lowest (anchors) : 0,
    .back = checkers_on (own, POINTS_FROM (BAR_POINT_FAR + 1, BAR)),
    .buried = own->on[1] + own->on[2],
  };

  facts.prime = prime_length (own, &after.mover, &facts.prime_top);
  for (PointSet blots = points_with_blot (own); blots; blots &= blots - 1)
    if (shots_at (&after, POINT (point_opposite (points_lowest (blots)))) > 0)
      facts.exposed |= POINT (points_lowest (blots));
  return facts;
}

static bool
breaks_up (PointSet before, PointSet after)
{
  const PointSet front = POINTS_FROM (1, BAR_POINT_OWN + 1);

  return points_count (after & front) < points_count (before & front)
         || (before & POINTS_FAR && !(after & POINTS_FAR));
}

static void
add_roll (Outlook *outlook, const Board *board, Dice dice)
{
  PointSet before = points_held (&board->mover);
  PointSet made = 0;
  PointSet reached = 0;
  bool escapes = false;
  bool blots = true;
  bool breaks = true;
  int off = board->mover.on[OFF];
  int ways = dice_ways (dice);
  PlayList list;

  movegen_list (board, dice, &list);
  if (list.count == 0)
    list.plays[list.count++] = (Play){ 0 };
  for (int i = 0; i < list.count; i++)
    {
      Board after = board_after (board, &list.plays[i]);
      PointSet held = points_held (&after.other);

      made |= before & ~held ? 0 : held & ~before;
      reached |= held & ~before;
      escapes |= checkers_on (&after.other, POINTS_FAR) < checkers_on (&board->mover, POINTS_FAR)
                 && !(points_with_blot (&after.other) & ~points_with_blot (&board->mover)
                      & ~POINTS_FAR);
      blots = blots && points_with_blot (&after.other) & points_in_front_of (&after.mover);
      breaks = breaks && breaks_up (before, held);
      off = after.other.on[OFF] > off ? after.other.on[OFF] : off;
    }
  outlook->building += made & POINTS_KEY ? ways : 0;
  outlook->anchoring += reached & POINTS_FROM (BAR_POINT_FAR, LAST_ADVANCED_ANCHOR) ? ways : 0;
  for (; made; made &= made - 1)
    outlook->making[points_lowest (made)] += ways;
  outlook->escaping += escapes * ways;
  outlook->blotting += blots * ways;
  outlook->breaking += breaks * ways;
  outlook->finishing += (off == CHECKERS) * ways;
  outlook->bearing_off += (off > board->mover.on[OFF]) * ways;
}

Outlook
outlook_of (const Board *board)
{
  Outlook outlook = { 0 };

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    add_roll (&outlook, board, ROLLS[roll]);
  return outlook;
}
