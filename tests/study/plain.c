#include "study/plain.h"

#include <math.h>

#include "engine/bearoff.h"
#include "rules/movegen.h"

static int
checkers (const Side *side, int first, int last)
{
  int count = 0;

  for (int point = first; point <= last; point++)
    count += side->on[point];
  return count;
}

static int
points_with (const Side *side, int first, int last, bool blot)
{
  int count = 0;

  for (int point = first; point <= last; point++)
    count += blot ? side->on[point] == 1 : side->on[point] >= 2;
  return count;
}

/* What it takes to bring every checker down to LIMIT, in pips or in quarters of the board. */
static int
distance (const Side *side, int limit, bool quarters)
{
  int sum = 0;

  for (int point = limit + 1; point <= BAR; point++)
    sum += side->on[point] * (quarters ? (point - 1) / 6 : point - limit);
  return sum;
}

static bool
is_unpassed (const Side *rival, int point)
{
  return checkers (rival, BAR - point + 1, BAR) > 0;
}

static int
longest_row (const Side *side, const Side *rival, int *top)
{
  int best = 0;

  for (int point = 1, row = 0; point < BAR; point++)
    {
      row = side->on[point] >= 2 && is_unpassed (rival, point) ? row + 1 : 0;
      if (row > best)
        *top = point;
      best = MAX (best, row);
    }
  return best;
}

static bool
makes_point (const Side *before, const Side *after, int first, int last, bool keeping)
{
  bool made = false;

  for (int point = 1; point < BAR; point++)
    {
      if (keeping && before->on[point] >= 2 && after->on[point] < 2)
        return false;
      made |= point >= first && point <= last && before->on[point] < 2 && after->on[point] >= 2;
    }
  return made;
}

/* Whether the play that turns BOARD into AFTER, both seen by its maker, does what NAME says. */
static bool
play_does (const char *name, const Board *board, const Board *after, int point)
{
  const Side *old = &board->mover;
  const Side *new = &after->mover;
  int found = 0;

  if (IS ("hit"))
    return checkers (&after->other, point ? BAR - point : 1, point ? BAR - point : 24)
           < checkers (&board->other, point ? BAR - point : 1, point ? BAR - point : 24);
  if (IS ("hit_outside"))
    return checkers (&after->other, 1, 18) < checkers (&board->other, 1, 18);
  if (IS ("making") || IS ("building"))
    return makes_point (old, new, point ? point : 3, point ? point : 7, true);
  if (IS ("anchoring"))
    return makes_point (old, new, 18, 21, false);
  if (IS ("finishing") || IS ("bearing_off"))
    return new->on[OFF] > (IS ("finishing") ? CHECKERS - 1 : old->on[OFF]);
  if (IS ("intact"))
    return points_with (new, 1, 8, false) >= points_with (old, 1, 8, false)
           && (points_with (new, 18, 24, false) || !points_with (old, 18, 24, false));
  for (int each = 1; each < BAR; each++)
    found += new->on[each] == 1
             && (IS ("safe") ? is_unpassed (&after->other, each) : each < 18 && old->on[each] != 1);
  return !found && (IS ("safe") || checkers (new, 18, BAR) < checkers (old, 18, BAR));
}

/* Of the 36 rolls of BOARD's mover, those with a play that does what NAME says. */
static int
rolls_that_can (const char *name, const Board *board, int point)
{
  int count = 0;

  for (int fall = 0; fall < 36; fall++)
    {
      PlayList list;
      bool can = false;

      movegen_list (board, dice_of (fall / 6 + 1, fall % 6 + 1), &list);
      if (list.count == 0)
        list.plays[list.count++] = (Play){ 0 };
      for (int i = 0; i < list.count && !can; i++)
        {
          Board after = board_after (board, &list.plays[i]);

          after = board_swapped (&after);
          can = play_does (name, board, &after, point);
        }
      count += can;
    }
  return count;
}

PlainView
plain_view (Searcher *searcher, const Position *position, const RankedPlay *play)
{
  Board after = board_after (&position->board, &play->play);

  return (PlainView){ searcher, *position, *play, board_swapped (&after) };
}

static void
find_replies (const PlainView *view, RankedPlay replies[DISTINCT_ROLLS])
{
  const SearchSettings at_once = search_settings_for_plies (0);
  Position after = view->position;

  position_play (&after, &view->play.play);
  if (!board_result (&after.board))
    search_rolls (view->searcher, &after, &at_once, replies);
  else
    for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
      replies[roll] = (RankedPlay){ .value.equity = -view->play.value.equity };
}

RankedPlay
plain_reply (const PlainView *view, Dice dice)
{
  RankedPlay replies[DISTINCT_ROLLS];

  find_replies (view, replies);
  return replies[dice_index (dice)];
}

static double
fact_of_replies (const PlainView *view, const char *name)
{
  const Board theirs = board_swapped (&view->board);
  RankedPlay replies[DISTINCT_ROLLS];
  double sum = 0;

  find_replies (view, replies);
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      Board next = board_after (&theirs, &replies[roll].play);
      bool points = false;

      for (int point = 1; point < BAR; point++)
        points |= view->board.mover.on[point] == 1 && next.other.on[BAR - point] >= 2;
      sum += dice_ways (ROLLS[roll])
             * (IS ("hit_by")       ? next.mover.on[BAR] > view->board.mover.on[BAR]
                : IS ("pointed_on") ? points
                                    : rolls_that_can ("hit_outside", &next, 0) / 36.0);
    }
  return sum;
}

/* These return NAN for a name that is not theirs. */
static double
fact_of_rolls (const PlainView *view, const char *name, int point)
{
  const Board theirs = board_swapped (&view->board);
  int found = 0;

  if (IS ("hit_by") || IS ("pointed_on") || IS ("next_shots"))
    return fact_of_replies (view, name);
  if (IS ("shots"))
    return rolls_that_can ("hit", &theirs, 0);
  if (IS ("blotting") || IS ("breaking"))
    return 36 - rolls_that_can (IS ("blotting") ? "safe" : "intact", &view->board, 0);
  if (g_str_has_suffix (name, "ing") || IS ("bearing_off"))
    return rolls_that_can (name, &view->board, point);
  for (int fall = 0; fall < 36 && IS ("fans"); fall++)
    found += view->board.mover.on[fall / 6 + 1] >= 2 && view->board.mover.on[fall % 6 + 1] >= 2;
  for (int each = 1; each < BAR && (IS ("blots") || IS ("at_risk")); each++)
    if (view->board.mover.on[each] == 1 && rolls_that_can ("hit", &theirs, BAR - each))
      found += IS ("blots") ? 1 : BAR - each;
  return IS ("fans") || IS ("blots") || IS ("at_risk") ? (double) found : NAN;
}

static double
fact_of_sums (const PlainView *view, const char *name, int point)
{
  const Side *own = &view->board.mover;
  const Side *rival = &view->board.other;
  int found = 0;

  if (IS ("rolls"))
    return bearoff_pace (own).mean;
  for (int each = 1; each < BAR; each++)
    if (IS ("to_clear"))
      found += own->on[each] >= 2 && is_unpassed (rival, each);
    else if (IS ("contact"))
      found += own->on[each] && is_unpassed (rival, each);
    else if (IS ("duplicates"))
      found += each > point && own->on[each] == 1 && rival->on[BAR - each + point];
    else
      return NAN;
  return IS ("duplicates") ? found > 1 : found + (IS ("contact") && own->on[BAR] > 0);
}

double
plain_fact (const PlainView *view, const char *name, int point)
{
  const Board *before = &view->position.board;
  const Side *own = &view->board.mover;
  const Side *rival = &view->board.other;
  int at = CLAMP (point, 0, BAR);
  int top = 0;
  int their_top = 0;
  int prime = longest_row (own, rival, &top);
  int their_prime = longest_row (&before->other, &before->mover, &their_top);
  const struct
  {
    const char *name;
    int value;
  } facts[] = {
    { "on", own->on[at] },
    { "was_on", before->mover.on[at] },
    { "lone", own->on[at] == 1 },
    { "holds", own->on[at] >= 2 },
    { "held", before->mover.on[at] >= 2 },
    { "hits", before->other.on[BAR - at] == 1 && rival->on[BAR - at] == 0 },
    { "their_on", rival->on[BAR - at] },
    { "six_ahead_held", at <= 18 && own->on[at + 6] >= 2 },
    { "sent_back", distance (rival, 0, false) - distance (&before->other, 0, false) },
    { "pips", distance (own, 0, false) },
    { "lead", distance (rival, 0, false) - distance (own, 0, false) },
    { "leads", distance (rival, 0, false) > distance (own, 0, false) },
    { "off", own->on[OFF] },
    { "left", CHECKERS - own->on[OFF] },
    { "bar", rival->on[BAR] },
    { "board", points_with (own, 1, 6, false) },
    { "their_board", points_with (rival, 1, 6, false) },
    { "home_blots", points_with (own, 1, 6, true) },
    { "prime", MIN (prime, 6) },
    { "primed", checkers (rival, BAR - top, BAR) },
    { "their_prime", MIN (their_prime, 6) },
    { "behind_prime", checkers (own, BAR - their_top, BAR) },
    { "at_edge", own->on[MIN (BAR - their_top + their_prime, BAR)] },
    { "zone", checkers (own, 1, 11) },
    { "their_zone", checkers (rival, 1, 11) },
    { "back", checkers (own, 19, BAR) },
    { "rear", checkers (own, 18, BAR) },
    { "their_back", checkers (rival, 19, BAR) },
    { "anchors", points_with (own, 18, 24, false) },
    { "low_anchors", points_with (own, 22, 24, false) },
    { "their_anchors", points_with (rival, 18, 24, false) },
    { "buries", checkers (own, 1, 2) - checkers (&before->mover, 1, 2) },
    { "outside", checkers (own, 7, BAR) },
    { "to_home", distance (own, 6, false) },
    { "to_leave", distance (own, 18, false) },
    { "crossovers", distance (own, 6, true) },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (facts); i++)
    if (IS (facts[i].name))
      return facts[i].value;

  double value = fact_of_sums (view, name, point);

  value = isnan (value) ? fact_of_rolls (view, name, point) : value;
  g_assert (!isnan (value));
  return value;
}
