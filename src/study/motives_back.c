/* The back checkers: anchoring, splitting, running and staying. */
#include "study/motives.h"

static const Serves DEFENCE = SERVES_WINS | SERVES_SAVING | SERVES_SAFETY;

/* What an anchor is usually worth, from the 18 point to the 24. */
static const double ANCHOR_WORTH[] = { 0.11, 0.13, 0.15, 0.13, 0.09, 0.05, 0.04 };

static double
worth_of_anchor (int point)
{
  return point ? ANCHOR_WORTH[point - BAR_POINT_FAR] : 0;
}

static int
rear_checkers (const PlayFacts *facts)
{
  return checkers_on (&facts->board.mover, POINTS_FAR);
}

/* Why an anchor is wanted, as things stand after the play that has FACTS. */
static void
add_need (const Contrast *contrast, const PlayFacts *facts, GString *phrase)
{
  const PlayFacts *b = &contrast->b->facts;
  const Side *rival = &facts->board.other;
  int zone = checkers_on (rival, POINTS_ZONE);
  int points = points_count (points_held (rival) & POINTS_HOME);

  if (facts->lead <= -10 && rival->on[OFF] == 0
      && (b->anchor || rear_checkers (b) < rear_checkers (&contrast->a->facts)))
    g_string_append_printf (phrase, ", %s in the race", words_lead (facts->lead).text);
  else if (!b->anchor && points >= 3)
    g_string_append_printf (phrase, ", and %s has %s", contrast->opponent,
                            words_board (points).text);
  else if (!b->anchor && zone >= 9)
    g_string_append_printf (phrase, ", and %s has %d checkers in the attack zone",
                            contrast->opponent, zone);
}

static void
find_anchor (Contrast *contrast)
{
  const PlayFacts *a = &contrast->a->facts;
  const PlayFacts *b = &contrast->b->facts;
  PointSet only = a->points & ~b->points & POINTS_FAR & points_in_front_of (&a->board.other);

  if (!only)
    return;

  int point = points_lowest (only);
  bool second = !(b->points & ~a->points & POINTS_FAR) && b->anchor;
  double weight = worth_of_anchor (point) - (second ? 0.03 : 0.7 * worth_of_anchor (b->anchor));
  bool made = a->made & POINT (point);
  const char *which = second ? "second " : point <= LAST_ADVANCED_ANCHOR ? "advanced " : "";

  if (!second && worth_of_anchor (point) <= worth_of_anchor (b->anchor))
    return;
  /* To leave the lowest points is the usual split, until an attack is ready. */
  if (point > LAST_ADVANCED_ANCHOR + 1 && !second && checkers_on (&b->board.other, POINTS_ZONE) < 9
      && rear_checkers (b) == rear_checkers (a))
    return;
  if (!b->anchor)
    weight += 0.015 * MAX (checkers_on (&b->board.other, POINTS_ZONE) - 8, 0);

  const Sequel *subject = made ? contrast->a : contrast->b;

  add_need (contrast, &subject->facts,
            motive_add (contrast, "anchor", weight, DEFENCE, subject,
                        "%s %s %sanchor on the %d point", made ? "makes" : "gives up",
                        !made    ? "the"
                        : second ? "a"
                                 : "an",
                        which, point));
}

static void
find_split (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  int more = a->outlook.anchoring - b->outlook.anchoring;
  int zone = checkers_on (&a->facts.board.other, POINTS_ZONE);
  bool splits = a->facts.given_up & b->facts.points & POINTS_FROM (LAST_ADVANCED_ANCHOR + 1, BAR)
                && !(a->facts.made & POINTS_FAR) && !(b->facts.given_up & POINTS_FAR)
                && rear_checkers (&a->facts) == rear_checkers (&b->facts);

  if ((a->facts.points | b->facts.points) & POINTS_FROM (BAR_POINT_FAR, LAST_ADVANCED_ANCHOR)
      || !(points_in_front_of (&a->facts.board.other) & POINT (BAR_POINT_FAR - 1)))
    return;
  if (more >= 4)
    motive_add (contrast, "split", 0.015 + 0.004 * more, DEFENCE & ~SERVES_SAFETY, a,
                "%shas %s to make an advanced anchor next turn instead of %s",
                splits ? "splits the back checkers, and " : "",
                words_count (a->outlook.anchoring, "roll").text,
                words_number (b->outlook.anchoring).text);
  else if (splits && a->facts.on_bar > 0)
    motive_add (contrast, "split", 0.04, SERVES_WINS, a,
                "splits the back checkers while %s is on the bar", contrast->opponent);
  else if (splits && zone <= 9)
    motive_add (contrast, "split", 0.03, SERVES_WINS, a,
                "splits the back checkers while %s has only %d checkers in the attack zone",
                contrast->opponent, zone);
}

static void
find_edge (Contrast *contrast)
{
  const Side *before = &contrast->before->mover;
  int top = 0;
  int length = prime_length (&contrast->before->other, before, &top);
  int edge = point_opposite (top - length);

  if (length < SHORTEST_PRIME || length >= HOME_POINTS || edge >= BAR
      || !contrast->a->facts.board.mover.on[edge] || contrast->b->facts.board.mover.on[edge]
      || !checkers_on (&contrast->b->facts.board.mover, POINTS_FROM (edge, BAR)))
    return;
  motive_add (contrast, "escape", 0.04 * (length - 2), SERVES_WINS | SERVES_SAVING, contrast->a,
              "%s the edge of %s, ready to leap it", before->on[edge] ? "stays at" : "steps up to",
              words_prime (length).text);
}

static void
find_escape (Contrast *contrast)
{
  const PlayFacts *a = &contrast->a->facts;
  int top = 0;
  int prime = prime_length (&contrast->before->other, &contrast->before->mover, &top);
  bool leaps = prime >= SHORTEST_PRIME
               && checkers_on (&a->board.mover, POINTS_FROM (point_opposite (top), BAR))
                      < checkers_on (&contrast->b->facts.board.mover,
                                     POINTS_FROM (point_opposite (top), BAR));
  bool last = rear_checkers (a) == 0;
  bool leads = a->lead >= 4;
  int freed = rear_checkers (&contrast->b->facts) - rear_checkers (a);
  GString *phrase = motive_add (
      contrast, "escape", 0.03 + 0.05 * last + 0.04 * leads + (leaps ? 0.03 * (prime - 2) : 0),
      last ? DEFENCE : SERVES_WINS | SERVES_SAVING | SERVES_GAMMONS, contrast->a, "%s",
      last ? (freed > 1 ? "gets the last back checkers out" : "gets the last back checker out")
           : (freed > 1 ? "frees back checkers" : "frees a back checker"));

  if (leaps)
    g_string_append_printf (phrase, " from behind %s", words_prime (prime).text);
  else if (a->on_bar > 0)
    g_string_append_printf (phrase, " while %s is on the bar", contrast->opponent);
  else if (leads)
    g_string_append_printf (phrase, ", %s in the race", words_lead (a->lead).text);
  else if (!last)
    g_string_append_printf (phrase, ", which leaves %d to extricate instead of %d",
                            rear_checkers (a), rear_checkers (a) + freed);
  else if (checkers_on (&a->board.other, POINTS_ZONE) >= 10)
    g_string_append_printf (phrase, " while %s has %d checkers in the attack zone",
                            contrast->opponent, checkers_on (&a->board.other, POINTS_ZONE));
}

static void
find_running (Contrast *contrast)
{
  const PlayFacts *a = &contrast->a->facts;
  const PlayFacts *b = &contrast->b->facts;
  int more_back = rear_checkers (a) - rear_checkers (b);
  float wins = contrast->a->value.chances.win;

  if (!a->contact && b->contact && wins > 0.5F && a->lead > 0)
    motive_add (contrast, "race", 0.15, DEFENCE, contrast->a, "breaks contact, %s in the race",
                words_lead (a->lead).text);
  else if (a->contact && !b->contact && b->lead < 0)
    motive_add (contrast, "contact", 0.15, SERVES_WINS, contrast->b,
                "gives up the last chance of a shot, %s in the race", words_lead (b->lead).text);
  else if (more_back < 0 && b->contact && wins > 0.2F
           && (a->back < b->back || rear_checkers (a) == 0))
    find_escape (contrast);
  else if (more_back > 0 && b->lead <= -8 && a->anchor == b->anchor)
    motive_add (contrast, "contact", 0.04 + 0.001 * MIN (-b->lead, 40), SERVES_WINS, contrast->b,
                "runs a back checker, though %s in the race", words_lead (b->lead).text);
}

static void
find_way_out (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  int more = a->outlook.escaping - b->outlook.escaping;

  if (more >= 3 && rear_checkers (&a->facts) == 1 && rear_checkers (&b->facts) == 1
      && a->value.chances.win > 0.3F)
    motive_add (contrast, "escape", 0.007 * more, SERVES_WINS | SERVES_SAVING, a,
                "has %s to bring the last back checker to safety next turn instead of %s",
                words_count (a->outlook.escaping, "roll").text,
                words_number (b->outlook.escaping).text);
}

static void
find_timing (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  int more = b->outlook.breaking - a->outlook.breaking;

  if (more >= 5 && rear_checkers (&b->facts) > 0 && b->facts.contact
      && !(b->facts.points & ~a->facts.points & (POINTS_FAR | POINTS_FROM (1, BAR_POINT_OWN + 1))))
    motive_add (contrast, "timing", 0.004 * more, SERVES_WINS | SERVES_GAMMONS, b,
                "runs short of spare moves: %s next turn must break a point instead of %s",
                words_count (b->outlook.breaking, "roll").text,
                words_number (a->outlook.breaking).text);
}

void
motives_of_back_checkers (Contrast *contrast)
{
  find_anchor (contrast);
  find_split (contrast);
  find_edge (contrast);
  find_running (contrast);
  find_way_out (contrast);
  find_timing (contrast);
}
