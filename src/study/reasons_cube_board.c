/* What on the board speaks for a cube action. */
#include "engine/bearoff.h"
#include "study/race.h"
#include "study/wording.h"

enum
{
  DIRECT_SHOT = 11,
  SHORT_RACE = 55, /* pips */
};

static void G_GNUC_PRINTF (2, 3) add_item (GPtrArray *items, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (items, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

/* What the mover of BOARD has built against RIVAL. */
static void
list_structure (GPtrArray *items, const Board *board, const char *rival, bool on_roll)
{
  int points = points_count (points_held (&board->mover) & POINTS_HOME);
  int other_points = points_count (points_held (&board->other) & POINTS_HOME);
  int top = 0;
  int prime = prime_length (&board->mover, &board->other, &top);
  int on_bar = board->other.on[BAR];

  if (prime >= SHORTEST_PRIME && top >= BAR_POINT_OWN)
    add_item (items, "%s with %s behind it", words_prime (prime).text,
              words_count (checkers_on (&board->other, POINTS_FROM (point_opposite (top), BAR)),
                           "checker")
                  .text);
  if (on_bar > 0 && points >= 2)
    add_item (items, "%d of %s's checkers on the bar against %s", on_bar, rival,
              words_board (points).text);
  else if (points >= 3 && (points > other_points || (!on_roll && points >= 4)))
    add_item (items, "%s", words_board (points).text);
}

static int
hitting_rolls (const CubeCase *c)
{
  const SearchSettings at_once = search_settings_for_plies (0);
  RankedPlay rolls[DISTINCT_ROLLS];
  int count = 0;

  search_rolls (c->searcher, &c->position, &at_once, rolls);
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    count += rolls[roll].play.hits ? dice_ways (ROLLS[roll]) : 0;
  return count;
}

/* What the mover of BOARD, who is the doubler if ON_ROLL, has going for it. */
static void
list_assets (GPtrArray *items, const CubeCase *c, const Board *board, bool on_roll)
{
  const char *rival = on_roll ? c->taker : c->doubler;
  int lead = side_pips (&board->other) - side_pips (&board->mover);
  int hits = on_roll ? hitting_rolls (c) : 0;
  int trapped = checkers_on (&board->other, POINTS_FROM (BAR_POINT_FAR + 1, BAR));
  PointSet anchors = points_held (&board->mover) & POINTS_FAR & points_in_front_of (&board->other);

  if (board->mover.on[OFF] >= board->other.on[OFF] + 3)
    add_item (items, "%d checkers off to %s", board->mover.on[OFF],
              words_number (board->other.on[OFF]).text);
  else if (lead >= (on_roll ? 6 : 1))
    add_item (items, "a lead of %s", words_count (lead, "pip").text);
  list_structure (items, board, rival, on_roll);
  if (hits >= DIRECT_SHOT)
    add_item (items, "%d good hitting rolls", hits);
  if (anchors && !on_roll)
    add_item (items, "an anchor on the %d point", points_lowest (anchors));
  if (!on_roll && trapped > 0 && items->len < 3 && !board->other.on[BAR])
    add_item (items, "%d of %s's checkers to contain", trapped, rival);
  if (on_roll && !checkers_on (&board->mover, POINTS_FAR) && trapped > 0 && items->len < 3
      && checkers_on (&board->mover, POINTS_FROM (MIDPOINT, BAR)))
    add_item (items, "no back checker left to free");
}

/* Late in a race, pips mislead. */
static void
add_race (const CubeCase *c)
{
  const Board *board = &c->position.board;
  int pips = side_pips (&board->mover);
  int lead = side_pips (&board->other) - pips;

  if (bearoff_covers (board) && bearoff_pace (&board->other).mean < 1.5F
      && outlook_of (board).finishing > 0)
    reasons_add (c->reasons, "race", true, "%s bears off at once with %s.", c->doubler,
                 words_count (outlook_of (board).finishing, "roll").text);
  else if (pips < SHORT_RACE || bearoff_covers (board))
    reasons_add (c->reasons, "race", true,
                 "%s is on roll and needs %.1f rolls on average, to %s's %.1f.", c->doubler,
                 race_effective_pips (&board->mover) / MEAN_ROLL, c->taker,
                 race_effective_pips (&board->other) / MEAN_ROLL);
  else
    reasons_add (c->reasons, "race", true, "%s is %s in a race of %d, which is %.0f%%.", c->doubler,
                 words_lead (lead).text, pips, 100.0 * ABS (lead) / pips);
}

void
reasons_add_board (const CubeCase *c, bool for_doubler)
{
  const Board seen = for_doubler ? c->position.board : board_swapped (&c->position.board);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);

  if (!board_has_contact (&seen))
    {
      add_race (c);
      return;
    }
  list_assets (items, c, &seen, for_doubler);
  if (items->len == 0)
    return;

  g_autofree char *list = words_list (items, "and");

  reasons_add (c->reasons, for_doubler ? "threats" : "defence", true, "%s %s %s.",
               for_doubler ? c->doubler : c->taker, for_doubler ? "has" : "still has", list);
}
