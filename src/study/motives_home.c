/* Bringing the checkers home and bearing them off, with contact or without. */
#include "engine/bearoff.h"
#include "rules/race.h"
#include "study/motives.h"

static const Serves RACING = SERVES_WINS | SERVES_GAMMONS | SERVES_SAVING;
static const PointSet OUTSIDE = POINTS_FROM (HOME_POINTS + 1, BAR);

/* Each play has its own count, since a hit puts more points in the opponent's way. */
static int
points_to_clear (const PlayFacts *facts)
{
  return points_count (facts->points & points_in_front_of (&facts->board.other));
}

static void
find_clearing (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  const Side *own = &a->facts.board.mover;
  PointSet held = points_held (&contrast->before->mover);
  int rearmost = held ? points_highest (held) : 0;
  PointSet ahead = points_in_front_of (&a->facts.board.other);
  bool clears = POINT (rearmost) & ahead & b->facts.points && own->on[rearmost] == 0;
  int more = b->outlook.blotting - a->outlook.blotting;

  if (!a->facts.contact || !b->facts.contact || checkers_on (own, POINTS_FAR) > 0
      || checkers_on (&b->facts.board.mover, POINTS_FAR) > 0 || a->value.chances.win < 0.5F)
    return;
  if (clears && more >= 2)
    motive_add (contrast, "clearing", 0.04 + 0.01 * more, SERVES_WINS | SERVES_SAFETY, a,
                "clears %s, cutting the rolls that leave a blot next turn from %d to %s",
                words_point (rearmost).text, b->outlook.blotting,
                words_number (a->outlook.blotting).text);
  else if (clears && points_to_clear (&a->facts) < points_to_clear (&b->facts))
    motive_add (
        contrast, "clearing", 0.06, SERVES_WINS | SERVES_SAFETY, a,
        "clears %s while it can, leaving %s to clear instead of %d", words_point (rearmost).text,
        words_count (points_to_clear (&a->facts), "point").text, points_to_clear (&b->facts));
  else if (more >= 2 && b->facts.shots <= a->facts.shots + 2)
    motive_add (contrast, "next-roll", 0.01 * more, SERVES_WINS, b,
                "is awkward next turn: %s must leave a blot instead of %s",
                words_count (b->outlook.blotting, "roll").text,
                words_number (a->outlook.blotting).text);
  else if (points_held (&a->facts.board.other) & POINTS_FAR
           && !(side_occupied (own) & POINTS_FROM (MIDPOINT, BAR))
           && checkers_on (own, OUTSIDE) < checkers_on (&b->facts.board.mover, OUTSIDE))
    motive_add (contrast, "clearing",
                0.02 * (checkers_on (&b->facts.board.mover, OUTSIDE) - checkers_on (own, OUTSIDE)),
                SERVES_WINS, a, "leaves %s to bring home past %s's anchor instead of %d",
                words_count (checkers_on (own, OUTSIDE), "checker").text, contrast->opponent,
                checkers_on (&b->facts.board.mover, OUTSIDE));
}

/* What it takes to bring every checker down to LIMIT. */
static int
pips_beyond (const Side *side, int limit)
{
  int pips = 0;

  for (int point = limit + 1; point <= BAR; point++)
    pips += side->on[point] * (point - limit);
  return pips;
}

/* Returns whether there was something to say. */
static bool
find_gammon_saving (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  const Side *side_a = &a->facts.board.mover;
  const Side *side_b = &b->facts.board.mover;
  double saved = b->value.chances.lose_gammon - a->value.chances.lose_gammon;
  double backgammons = b->value.chances.lose_backgammon - a->value.chances.lose_backgammon;
  guint found = contrast->motives->len;

  if (a->facts.contact && side_occupied (&a->facts.board.other) & OUTSIDE)
    return false;
  if (backgammons > MAX (0.005, saved / 2) && a->facts.back < b->facts.back)
    motive_add (contrast, "gammon", backgammons + MAX (saved, 0), SERVES_SAVING, b,
                "risks a backgammon, with %s left in %s's home board instead of %s",
                words_count (b->facts.back, "checker").text, contrast->opponent,
                words_number (a->facts.back).text);
  else if (backgammons > MAX (0.005, saved / 2)
           && pips_beyond (side_a, BAR_POINT_FAR) < pips_beyond (side_b, BAR_POINT_FAR))
    motive_add (contrast, "gammon", backgammons + MAX (saved, 0), SERVES_SAVING, b,
                "risks a backgammon, with %d pips to go to leave %s's home board instead of %d",
                pips_beyond (side_b, BAR_POINT_FAR), contrast->opponent,
                pips_beyond (side_a, BAR_POINT_FAR));
  else if (saved <= 0.002)
    return false;
  else if (a->facts.off > 0 && b->facts.off == 0)
    motive_add (contrast, "gammon", saved, SERVES_SAVING, a,
                "saves the gammon by bearing a checker off");
  else if (a->outlook.bearing_off - b->outlook.bearing_off > saved * ALL_ROLLS / 2)
    motive_add (contrast, "gammon", saved, SERVES_SAVING, a,
                "has %s to get a checker off next turn instead of %s",
                words_count (a->outlook.bearing_off, "roll").text,
                words_number (b->outlook.bearing_off).text);
  else if (pips_beyond (side_a, HOME_POINTS) < pips_beyond (side_b, HOME_POINTS))
    motive_add (
        contrast, "gammon", saved, SERVES_SAVING, b,
        "wastes pips in the race to save the gammon: %d still needed to get home instead of %d",
        pips_beyond (side_b, HOME_POINTS), pips_beyond (side_a, HOME_POINTS));
  else if (race_crossovers (side_a) < race_crossovers (side_b))
    motive_add (contrast, "gammon", saved, SERVES_SAVING, a,
                "races to save the gammon, with %s to go instead of %d",
                words_count (race_crossovers (side_a), "crossover").text, race_crossovers (side_b));
  else if (a->facts.back < b->facts.back)
    motive_add (contrast, "gammon", saved, SERVES_SAVING, a,
                "gets a back checker going, to save the gammon");
  return contrast->motives->len > found;
}

static void
find_bearing_off (Contrast *contrast, double weight)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  const Side *side_a = &a->facts.board.mover;
  const Side *side_b = &b->facts.board.mover;
  PointSet filled = side_occupied (side_a) & ~side_occupied (side_b)
                    & ~side_occupied (&contrast->before->mover);
  double rolls_a = bearoff_pace (side_a).mean;
  double rolls_b = bearoff_pace (side_b).mean;

  if (a->outlook.finishing > b->outlook.finishing)
    motive_add (contrast, "bear-off", weight, RACING, a, "finishes next turn with %s instead of %s",
                words_count (a->outlook.finishing, "roll").text,
                words_number (b->outlook.finishing).text);
  else if (rolls_b - rolls_a >= 0.01)
    {
      GString *phrase
          = motive_add (contrast, "bear-off", weight, RACING, a,
                        "needs another %.2f rolls on average instead of %.2f", rolls_a, rolls_b);
      g_autofree char *how = a->facts.off > b->facts.off
                                 ? g_strdup_printf ("has %s off instead of %s, and ",
                                                    words_count (a->facts.off, "checker").text,
                                                    words_number (b->facts.off).text)
                             : filled ? g_strdup_printf ("fills the gap on %s, and ",
                                                         words_point (points_highest (filled)).text)
                                      : g_strdup ("");

      g_string_prepend (phrase, how);
    }
}

static void
find_racing (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  const Side *side_a = &a->facts.board.mover;
  const Side *side_b = &b->facts.board.mover;
  double weight = a->value.equity - b->value.equity;

  if (a->facts.off == CHECKERS)
    motive_add (contrast, "bear-off", weight, RACING, a, "bears off the last checker");
  else if (!((side_occupied (side_a) | side_occupied (side_b)) & OUTSIDE))
    find_bearing_off (contrast, weight);
  else if (a->facts.off > b->facts.off)
    motive_add (contrast, "bear-off", weight, RACING, a, "has %s off instead of %s",
                words_count (a->facts.off, "checker").text, words_number (b->facts.off).text);
  else if (race_crossovers (side_a) < race_crossovers (side_b))
    motive_add (contrast, "race", weight, RACING, a, "leaves %s to get home instead of %d",
                words_count (race_crossovers (side_a), "crossover").text, race_crossovers (side_b));
  else if (pips_beyond (side_a, HOME_POINTS) < pips_beyond (side_b, HOME_POINTS))
    motive_add (contrast, "race", weight, RACING, b,
                "spends pips inside the home board: %d still needed to get home instead of %d",
                pips_beyond (side_b, HOME_POINTS), pips_beyond (side_a, HOME_POINTS));
}

void
motives_of_coming_home (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  double gammons = a->value.chances.win_gammon - b->value.chances.win_gammon;

  find_clearing (contrast);
  if (find_gammon_saving (contrast))
    return;
  if (a->facts.off == CHECKERS || (!a->facts.contact && !b->facts.contact))
    find_racing (contrast);
  else if (a->facts.off > b->facts.off)
    motive_add (contrast, "bear-off", 0.04 * (a->facts.off - b->facts.off) + MAX (gammons, 0),
                RACING, a, "has %s off instead of %s", words_count (a->facts.off, "checker").text,
                words_number (b->facts.off).text);
}
