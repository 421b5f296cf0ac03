/* Hits, and the shots that a play leaves. */
#include "study/motives.h"

static const Serves ATTACK = SERVES_WINS | SERVES_GAMMONS | SERVES_SAVING | SERVES_SAFETY;
static const Serves SAFETY = SERVES_WINS | SERVES_SAVING | SERVES_GAMMONS | SERVES_MEASURED;

/* A checker that is hit on a point loses as many pips as the hitter's number for it. */
static int
pips_sent_back (PointSet hit)
{
  int pips = 0;

  for (; hit; hit &= hit - 1)
    pips += points_lowest (hit);
  return pips;
}

/* What a hit in the home board is for, if it does not make the point. */
static void
add_purpose (const Contrast *contrast, int point, GString *phrase)
{
  const Sequel *a = contrast->a;
  const Side *rival = &contrast->before->other;
  int their_point = point_opposite (point);
  int stragglers = checkers_on (rival, POINTS_FROM (BAR_POINT_FAR + 1, BAR));
  bool anchored = points_held (rival) & POINTS_FAR;
  bool tempo = contrast->b->facts.on_bar == 0;
  bool denies = !anchored && point >= 3 && checkers_on (rival, POINTS_FROM (their_point + 1, BAR));
  bool other_purpose = denies || a->facts.home_points >= 3 || stragglers == 1;

  if (tempo && (contrast->b->hit_by >= a->hit_by + 4 || !other_purpose))
    g_string_append_printf (phrase, ", taking away half of %s's roll", contrast->opponent);
  else if (denies)
    g_string_append_printf (phrase, ", before %s can anchor there", contrast->opponent);
  else if (a->facts.home_points >= 3)
    g_string_append_printf (phrase, ", putting %s on the bar against %s", contrast->opponent,
                            words_board (a->facts.home_points).text);
  else if (stragglers == 1)
    g_string_append_printf (phrase, ", attacking %s's last back checker", contrast->opponent);
}

static void
describe_hit (const Contrast *contrast, int point, GString *phrase)
{
  const PlayFacts *a = &contrast->a->facts;
  const PlayFacts *b = &contrast->b->facts;
  int left_there = a->board.mover.on[point];

  if (a->on_bar > 1 && (points_count (a->hit) > 1 || point <= HOME_POINTS))
    g_string_printf (phrase, "puts %d checkers on the bar instead of %s%s%s", a->on_bar,
                     words_number (b->on_bar).text, a->home_points >= 3 ? ", against " : "",
                     a->home_points >= 3 ? words_board (a->home_points).text : "");
  else if (point <= HOME_POINTS && left_there > 1 && a->made & POINT (point))
    g_string_printf (phrase, "makes %s on %s's head, %s %s", words_point (point).text,
                     contrast->opponent, a->home_points > b->home_points ? "for" : "with",
                     words_board (a->home_points).text);
  else if (point <= HOME_POINTS)
    {
      g_string_printf (phrase, "%s on %s", left_there ? "hits loose" : "picks and passes",
                       words_point (point).text);
      add_purpose (contrast, point, phrase);
    }
  else if (a->home_points >= 4 || (a->home_points == 3 && point < MIDPOINT))
    g_string_printf (phrase, "hits on %s, putting %s on the bar against %s",
                     words_point (point).text, contrast->opponent,
                     words_board (a->home_points).text);
  else
    g_string_printf (phrase, "hits on %s, sending %s back %d pips%s", words_point (point).text,
                     contrast->opponent, point,
                     a->lead > 0 && b->lead <= 0 ? " and taking the lead in the race" : "");
}

static void
find_hit (Contrast *contrast)
{
  const PlayFacts *a = &contrast->a->facts;
  const PlayFacts *b = &contrast->b->facts;
  int more_hits = points_count (a->hit) - points_count (b->hit);
  int more_pips = pips_sent_back (a->hit) - pips_sent_back (b->hit);

  if (more_hits > 0)
    describe_hit (
        contrast, points_highest (a->hit & ~b->hit),
        motive_add (contrast, "hit",
                    more_hits * (0.08 + 0.03 * a->home_points) + 0.008 * MAX (more_pips, 0), ATTACK,
                    contrast->a, "hits"));
  else if (more_pips >= 5)
    motive_add (contrast, "hit", 0.01 * more_pips, SERVES_WINS | SERVES_GAMMONS, contrast->a,
                "hits on %s, which costs %s %d pips more",
                words_point (points_highest (a->hit & ~b->hit)).text, contrast->opponent,
                more_pips);
}

/* The one die with which each of several blots is hit directly, or 0. */
static int
duplicated_die (const PlayFacts *facts)
{
  PointSet shooters = points_opposite (side_occupied (&facts->board.other));
  int found = 0;

  for (int die = 1; die <= HOME_POINTS && facts->on_bar == 0; die++)
    {
      int blots = points_count (shooters << die & facts->exposed);

      if (blots == 1 || (blots > 1 && found))
        return 0;
      found = blots > 1 ? die : found;
    }
  return found;
}

static void
add_danger (const Contrast *contrast, GString *phrase)
{
  const Side *rival = &contrast->b->facts.board.other;
  int points = points_count (points_held (rival) & POINTS_HOME);

  if (points >= 4 || (points == 3 && contrast->b->facts.home_points < 3))
    g_string_append_printf (phrase, ", and %s has %s", contrast->opponent,
                            words_board (points).text);
}

/* Shots that the opponent would not take say little, so they are then counted as they are taken. */
static bool
shots_are_taken (const Sequel *sequel)
{
  return sequel->facts.shots - sequel->hit_by <= MAX (3, sequel->facts.shots / 3);
}

static void
add_shots (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  bool returns = b->facts.hit && b->facts.exposed & POINTS_HOME;
  int die = duplicated_die (&a->facts);

  if (die && !duplicated_die (&b->facts))
    motive_add (contrast, "shots", contrast->risk, SAFETY, a,
                "duplicates %s's %ds, leaving %d shots instead of %d", contrast->opponent, die,
                a->facts.shots, b->facts.shots);
  else if (a->facts.shots > 0
           && points_count (b->facts.exposed) >= points_count (a->facts.exposed) + 2)
    add_danger (contrast, motive_add (contrast, "shots", contrast->risk, SAFETY, b,
                                      "leaves %d shots at %d blots instead of %d at %d",
                                      b->facts.shots, points_count (b->facts.exposed),
                                      a->facts.shots, points_count (a->facts.exposed)));
  else
    add_danger (contrast,
                motive_add (contrast, returns ? "return-shots" : "shots", contrast->risk, SAFETY, b,
                            "leaves %s instead of %s",
                            words_count (b->facts.shots, returns ? "return shot" : "shot").text,
                            words_number (a->facts.shots).text));
}

static void
find_shots (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  int blots_a = points_count (a->facts.exposed);
  int blots_b = points_count (b->facts.exposed);

  if (contrast->risk <= 0 || b->hit_by == 0)
    return;
  if (b->facts.shots > a->facts.shots && b->hit_by > a->hit_by && shots_are_taken (a)
      && shots_are_taken (b))
    add_shots (contrast);
  else if (b->pointed_on >= a->pointed_on + 4
           && 2 * (b->pointed_on - a->pointed_on) >= b->hit_by - a->hit_by)
    motive_add (contrast, "shots", contrast->risk, SAFETY, b,
                "lets %s point on a blot with %s instead of %s", contrast->opponent,
                words_count (b->pointed_on, "roll").text, words_number (a->pointed_on).text);
  else if (b->hit_by >= a->hit_by + 2)
    add_danger (contrast, motive_add (contrast, "shots", contrast->risk, SAFETY, b,
                                      "gives %s %s instead of %s", contrast->opponent,
                                      words_count (b->hit_by, "good hitting roll").text,
                                      words_number (a->hit_by).text));
  else if (blots_b > blots_a && b->hit_by >= a->hit_by)
    add_danger (contrast,
                motive_add (contrast, "blots", contrast->risk, SAFETY, b,
                            "leaves %s in range instead of %s", words_count (blots_b, "blot").text,
                            words_number (blots_a).text));
  else if (blots_a == 1 && blots_b == 1
           && points_lowest (a->facts.exposed) >= points_lowest (b->facts.exposed) + 5)
    motive_add (contrast, "blots", contrast->risk, SAFETY, b,
                "loses %d pips if it is hit instead of %d", BAR - points_lowest (b->facts.exposed),
                BAR - points_lowest (a->facts.exposed));
}

static int
mean_next_shots (const Sequel *sequel)
{
  return (sequel->next_shots + ALL_ROLLS / 2) / ALL_ROLLS;
}

static void
find_next_shots (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  int more = mean_next_shots (a) - mean_next_shots (b);

  /* Shots that come only from being hit, or from not hitting now, are no merit. */
  if (more < (mean_next_shots (b) > 2 ? 3 : 2) || a->facts.hit != b->facts.hit
      || ABS (a->hit_by - b->hit_by) > 8 || 2 * more < mean_next_shots (b))
    return;
  motive_add (contrast, "coverage", more * (0.006 + 0.003 * a->facts.home_points),
              SERVES_WINS | SERVES_GAMMONS, a,
              "keeps more shots coming: on average %s next turn instead of %s",
              words_number (mean_next_shots (a)).text, words_number (mean_next_shots (b)).text);
}

/* A blot in the home board makes a hit next turn dangerous, though nothing aims at it now. */
static void
find_board_blots (Contrast *contrast)
{
  const Sequel *a = contrast->a;
  const Sequel *b = contrast->b;
  PointSet loose_a = points_with_blot (&a->facts.board.mover) & POINTS_HOME;
  PointSet loose_b = points_with_blot (&b->facts.board.mover) & POINTS_HOME;
  int blots_a = points_count (loose_a);
  int blots_b = points_count (loose_b);

  if (blots_b <= blots_a || b->facts.exposed & POINTS_HOME || mean_next_shots (b) < 3
      || (b->facts.lead >= 0 && checkers_on (&b->facts.board.mover, POINTS_FAR) == 0)
      || a->facts.home_points > b->facts.home_points)
    return;
  motive_add (contrast, "board", (blots_b - blots_a) * (0.02 + 0.003 * mean_next_shots (b)), ATTACK,
              b, "leaves %s in the home board instead of %s, just when a shot may come",
              words_count (blots_b, "blot").text, words_number (blots_a).text);
  motive_is_about (contrast, loose_b & ~loose_a);
}

void
motives_of_hitting (Contrast *contrast)
{
  find_hit (contrast);
  find_shots (contrast);
  find_next_shots (contrast);
  find_board_blots (contrast);
}
