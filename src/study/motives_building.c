/* Points, primes, and the checkers that will make more of them. */
#include "study/motives.h"

static const Serves BUILDING = SERVES_WINS | SERVES_GAMMONS;

/* What holding a point is usually worth early in a game. */
static const double POINT_WORTH[BAR_POINT_FAR]
    = { 0,    0.02, 0.04,  0.07, 0.11, 0.14, 0.16, 0.09, 0.07,
        0.05, 0.04, 0.035, 0.02, 0.05, 0.03, 0.03, 0.03, 0.03 };

static bool
is_in_prime (const PlayFacts *facts, int point)
{
  return facts->prime >= 3 && point <= facts->prime_top && point > facts->prime_top - facts->prime;
}

/* Six in a row block as well as seven. */
static bool
lengthens_prime (const PlayFacts *a, const PlayFacts *b, int point)
{
  return is_in_prime (a, point) && MIN (a->prime, HOME_POINTS) > b->prime;
}

/* With its back checkers out and the opponent anchored, a side has points to clear, not to hold. */
static bool
is_coming_home (const PlayFacts *facts)
{
  const Side *rival = &facts->board.other;

  return facts->back == 0 && !facts->anchor && facts->lead > 0 && points_held (rival) & POINTS_FAR;
}

static double
worth_of_point (const PlayFacts *facts, int point)
{
  bool blocks = points_in_front_of (&facts->board.other) & POINT (point);
  double worth = POINT_WORTH[point];

  if (point <= HOME_POINTS && facts->on_bar > 0)
    worth += 0.08;
  if (is_in_prime (facts, point))
    return worth + 0.03 * (facts->prime - 2);
  if (point > HOME_POINTS && !blocks)
    return 0;
  return is_coming_home (facts) && point <= HOME_POINTS && facts->on_bar == 0 ? worth / 2 : worth;
}

/* The sum over POINTS; TOP gets the best of them. */
static double
worth_of_points (const PlayFacts *facts, PointSet points, int *top)
{
  double sum = 0;

  *top = 0;
  for (; points; points &= points - 1)
    {
      int point = points_lowest (points);

      sum += worth_of_point (facts, point);
      if (worth_of_point (facts, point) > (*top ? worth_of_point (facts, *top) : 0))
        *top = point;
    }
  return sum;
}

/* What POINT, which only A holds, does. */
static void
add_use (const Contrast *contrast, int point, bool made, GString *phrase)
{
  const PlayFacts *a = &contrast->a->facts;
  const PlayFacts *b = &contrast->b->facts;
  bool stronger = point <= HOME_POINTS && a->home_points > b->home_points;
  bool longer = lengthens_prime (a, b, point);
  int six_behind = point - HOME_POINTS;

  if (stronger && a->home_points >= 3 && a->home_points < HOME_POINTS && a->on_bar > 0
      && b->on_bar > 0)
    g_string_append_printf (
        phrase, ", so that %s fails to enter with %s instead of %s", contrast->opponent,
        words_count (made ? a->home_points * a->home_points : b->home_points * b->home_points,
                     "roll")
            .text,
        words_number (made ? b->home_points * b->home_points : a->home_points * a->home_points)
            .text);
  else if (longer && a->home_points < HOME_POINTS && (a->prime >= SHORTEST_PRIME || !stronger))
    g_string_append_printf (phrase, made ? ", for %s" : ", and with it %s",
                            words_prime (a->prime).text);
  else if (stronger)
    g_string_append_printf (phrase, made ? ", for %s" : ", and with it %s",
                            words_board (a->home_points).text);
  else if (point == MIDPOINT && a->back > 0)
    g_string_append_printf (phrase, ", the link to %s", words_count (a->back, "back checker").text);
  else if (six_behind > 0 && six_behind <= BAR_POINT_OWN
           && a->board.other.on[point_opposite (six_behind)])
    g_string_append_printf (phrase, ", which blocks %s's 6s from %s", contrast->opponent,
                            words_point (six_behind).text);
  else if (point > HOME_POINTS && point < MIDPOINT
           && checkers_on (&a->board.mover, POINTS_FROM (point + 1, MIDPOINT + 4))
           && is_coming_home (a))
    g_string_append (phrase, ", a landing place on the way home");
}

static void
find_point (Contrast *contrast)
{
  const PlayFacts *a = &contrast->a->facts;
  const PlayFacts *b = &contrast->b->facts;
  const PointSet near = POINTS_FROM (1, BAR_POINT_FAR - 1);
  /* The hit's own phrase tells of a point that is made with it. */
  PointSet told
      = points_count (a->hit) > points_count (b->hit) && a->on_bar == 1 ? a->hit & POINTS_HOME : 0;
  int point = 0;
  int other = 0;
  double gained = worth_of_points (a, a->points & ~b->points & near & ~told, &point);
  double lost = worth_of_points (b, b->points & ~a->points & near, &other);

  /* The sums are rough, so the better single point is still worth a word. */
  if (!point || (gained <= lost && POINT_WORTH[point] <= POINT_WORTH[other]))
    return;

  bool made = a->made & POINT (point);
  bool primes = lengthens_prime (a, b, point) && a->prime >= SHORTEST_PRIME;
  const char *verb = contrast->before->mover.on[point] == 1 ? "covers" : "makes";
  GString *phrase = motive_add (
      contrast, primes ? "prime" : "point", MAX (gained - 0.7 * lost, 0.4 * POINT_WORTH[point]),
      BUILDING | SERVES_SAVING | SERVES_SAFETY, made ? contrast->a : contrast->b, "%s %s",
      made ? verb : "gives up", words_point (point).text);

  if (other && b->made & POINT (other))
    motive_is_about (contrast, POINT (other));
  if (made && other && b->made & POINT (other))
    g_string_append_printf (phrase, " rather than %s", words_point (other).text);
  else if (!made && other && b->made & POINT (other))
    g_string_append_printf (phrase, " for %s", words_point (other).text);
  if (made || !other || !(b->made & POINT (other)) || a->prime > b->prime)
    add_use (contrast, point, made, phrase);
}

static void
find_builders (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  double most = 0;
  int point = 0;

  if (a->outlook.building < b->outlook.building || a->facts.off > 0 || a->facts.board.mover.on[BAR])
    return;
  for (int each = 2; each <= BAR_POINT_OWN + 2; each++)
    {
      int more = a->outlook.making[each] - b->outlook.making[each];
      double worth = worth_of_point (&a->facts, each) * more / ALL_ROLLS;

      if (more >= 5 && worth > most
          && !((b->facts.points | a->facts.hit | a->facts.given_up) & POINT (each))
          && (each > 2 || a->facts.home_points >= 4)
          && (each <= BAR_POINT_OWN || a->facts.prime >= 3))
        {
          most = worth;
          point = each;
        }
    }

  int more = a->outlook.building - b->outlook.building;

  if (point && a->facts.board.mover.on[point] == 1 && b->facts.board.mover.on[point] == 0
      && contrast->before->mover.on[point] == 0)
    motive_add (contrast, "slot", 1.3 * most, BUILDING, a,
                "slots %s, with %s to cover it next turn", words_point (point).text,
                words_count (a->outlook.making[point], "roll").text);
  else if (point)
    motive_add (contrast, "builders", 1.5 * most, BUILDING, a,
                "has %s to %s %s next turn instead of %s",
                words_count (a->outlook.making[point], "roll").text,
                a->facts.board.mover.on[point] ? "cover" : "make", words_point (point).text,
                words_number (b->outlook.making[point]).text);
  else if (more >= 4 && a->outlook.building >= 9
           && !((a->facts.hit | a->facts.given_up) & POINTS_KEY)
           && !(b->facts.points & ~a->facts.points & POINTS_KEY))
    motive_add (contrast, "builders", 0.005 * more, BUILDING, a,
                "has better builders: %s make a good point next turn instead of %s",
                words_count (a->outlook.building, "roll").text,
                words_number (b->outlook.building).text);
}

static void
find_ammunition (Contrast *contrast)
{
  const PlayFacts *a = &contrast->a->facts;
  const Side *rival = &a->board.other;
  int zone_a = checkers_on (&a->board.mover, POINTS_ZONE);
  int zone_b = checkers_on (&contrast->b->facts.board.mover, POINTS_ZONE);

  if (zone_a > zone_b && zone_a >= (a->on_bar ? 9 : 10) && zone_b <= 11
      && side_occupied (rival) & POINTS_FAR && !(points_held (rival) & POINTS_FAR))
    motive_add (contrast, "attack", (a->on_bar ? 0.045 : 0.015) * (zone_a - zone_b), BUILDING,
                contrast->a,
                "has %d checkers in the attack zone instead of %d, while %s has no anchor", zone_a,
                zone_b, contrast->opponent);
}

static void
find_buried (Contrast *contrast)
{
  const PlayFacts *a = &contrast->a->facts;
  const PlayFacts *b = &contrast->b->facts;
  const Side *before = &contrast->before->mover;
  int already = before->on[1] + before->on[2];
  int count = b->buried - MAX (a->buried, already);
  bool on_ace = b->board.mover.on[1] > before->on[1];
  bool on_deuce = b->board.mover.on[2] > before->on[2];

  /* With the higher points made, the low ones are where the checkers belong. */
  if (count <= 0 || a->off > 0 || (b->made & POINTS_FROM (1, 2) && is_coming_home (a))
      || (!(POINTS_FROM (3, HOME_POINTS) & ~b->points) && (b->on_bar > 0 || b->back == 0)
          && !(side_points_with (&b->board.mover, 3) & POINTS_FROM (1, 2))))
    return;

  GString *phrase = motive_add (
      contrast, "buried", count * (on_ace ? 0.055 : 0.04) / (is_coming_home (a) ? 2 : 1), BUILDING,
      contrast->b, "puts %s out of play on %s", words_count (b->buried - already, "checker").text,
      on_ace && on_deuce ? "the two lowest points" : words_point (on_ace ? 1 : 2).text);

  motive_is_about (contrast, (on_ace ? POINT (1) : 0) | (on_deuce ? POINT (2) : 0));
  if (a->buried > already)
    g_string_append_printf (phrase, " instead of %d", a->buried - already);
}

static void
find_stack (Contrast *contrast)
{
  const Side *a = &contrast->a->facts.board.mover;
  const Side *b = &contrast->b->facts.board.mover;
  const Side *before = &contrast->before->mover;

  for (int point = 3; point <= BAR_POINT_OWN + 1 && a->on[OFF] == 0; point++)
    if (b->on[point] > a->on[point] && b->on[point] >= (point < HOME_POINTS ? 4 : 5))
      {
        double weight = 0.008 * (b->on[point] - 2);

        if (b->on[point] > before->on[point])
          motive_add (contrast, "stack", weight, BUILDING, contrast->b, "stacks %d checkers on %s",
                      b->on[point], words_point (point).text);
        else if (a->on[point] + 1 == b->on[point] && !(contrast->a->facts.made & POINTS_HOME))
          motive_add (contrast, "stack", weight, BUILDING, contrast->a,
                      "puts a spare from the stack of %d on %s to work", before->on[point],
                      words_point (point).text);
        return;
      }
}

void
motives_of_building (Contrast *contrast)
{
  find_point (contrast);
  find_builders (contrast);
  find_ammunition (contrast);
  find_buried (contrast);
  find_stack (contrast);
}
