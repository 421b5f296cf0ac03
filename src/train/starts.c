#include "train/starts.h"

#include <glib.h>

/* One side being laid out. Its checkers wait on OFF, and LEFT of them are still to be placed. */
typedef struct
{
  Side *side;
  const Side *other;
  int left;
  Random *random;
} Hand;

static int
draw (Hand *hand, int least, int most)
{
  return random_between (hand->random, least, most);
}

static bool
put (Hand *hand, int point, int count)
{
  if (point < 1 || count > hand->left || (point < BAR && hand->other->on[point_opposite (point)]))
    return false;
  hand->side->on[point] += count;
  hand->side->on[OFF] -= count;
  hand->left -= count;
  return true;
}

static void
make_points (Hand *hand, int lowest, int highest, int count)
{
  for (int tries = 0; count > 0 && tries < 50; tries++)
    {
      int point = draw (hand, lowest, highest);

      count -= hand->side->on[point] == 0 && put (hand, point, 2);
    }
}

/* Now and then with a gap or a slot. */
static void
make_prime (Hand *hand, int front, int length)
{
  for (int point = front; point < front + length; point++)
    put (hand, point, random_chance (hand->random, 0.88F) ? 2 : draw (hand, 0, 1));
}

/* Checkers like company, as they do in real games. Where the opponent fills the range, it grows. */
static void
scatter (Hand *hand, int lowest, int highest, int count)
{
  for (int tries = 0; count > 0 && hand->left > 0; tries++)
    {
      int point = draw (hand, MAX (1, lowest - tries / 50), MIN (BAR, highest + tries / 50));

      if (hand->side->on[point] || random_chance (hand->random, 0.45F))
        count -= put (hand, point, 1);
    }
}

static void
back_game (Hand *a, Hand *b)
{
  make_points (a, draw (a, 20, 22), 24, random_chance (a->random, 0.75F) ? 2 : 3);
  make_points (b, 4, 8, draw (b, 2, 4));
  scatter (a, 19, BAR, draw (a, -2, 5));
  scatter (b, 19, BAR, draw (b, -5, 2));
  make_points (a, 3, 8, draw (a, 1, 3));
  scatter (a, 3, draw (a, 8, 20), CHECKERS);
  scatter (b, draw (b, 1, 4), draw (b, 8, 16), CHECKERS);
}

static void
primes (Hand *a, Hand *b)
{
  int fronts[2] = { draw (a, 2, 5), draw (b, 2, 5) };

  make_prime (a, fronts[0], draw (a, 4, 6));
  make_prime (b, fronts[1], draw (b, 4, 6));
  scatter (a, point_opposite (fronts[1] - 1), BAR, draw (a, 1, 3));
  scatter (b, point_opposite (fronts[0] - 1), BAR, draw (b, 1, 3));
  scatter (a, 2, draw (a, 8, 16), CHECKERS);
  scatter (b, 2, draw (b, 8, 16), CHECKERS);
}

/* B has been hit late, or is about to be. A's prime may still be far from home. */
static void
containment (Hand *a, Hand *b)
{
  int stragglers = random_chance (b->random, 0.7F) ? 1 : draw (b, 2, 3);

  b->left -= random_chance (b->random, 0.25F) ? 0 : draw (b, 1, CHECKERS - stragglers);
  if (random_chance (b->random, 0.8F))
    scatter (b, draw (b, 21, BAR), BAR, stragglers);
  scatter (b, 1, draw (b, 2, 5), CHECKERS);
  make_prime (a, random_chance (a->random, 0.7F) ? draw (a, 1, 5) : draw (a, 6, 15),
              draw (a, 2, 6));
  scatter (a, 19, BAR, draw (a, 0, 3));
  scatter (a, draw (a, 2, 8), draw (a, 10, 24), CHECKERS);
}

/* A must roll a prime home from anywhere, against a straggler of B, whose board has crashed. */
static void
far_prime (Hand *a, Hand *b)
{
  int front = draw (a, 3, 16);
  int length = random_chance (a->random, 0.75F) ? 6 : draw (a, 4, 5);

  for (int point = front; point < front + length; point++)
    put (a, point, 2);
  scatter (b, point_opposite (front - 1), BAR, random_chance (b->random, 0.8F) ? 1 : 2);
  b->left -= random_chance (b->random, 0.75F) ? 0 : draw (b, 1, 10);
  scatter (b, 1, draw (b, 2, 4), CHECKERS);
  scatter (a, MAX (1, front - draw (a, -2, 3)), MIN (BAR, front + draw (a, 5, 14)), CHECKERS);
}

static void
crashed (Hand *a, Hand *b)
{
  scatter (a, draw (a, 20, 23), BAR, draw (a, 1, 5));
  make_prime (b, draw (b, 2, 6), draw (b, 3, 6));
  scatter (b, 20, BAR, draw (b, -2, 2));
  scatter (a, 1, 3, draw (a, 3, 9));
  scatter (a, 1, draw (a, 4, 9), CHECKERS);
  scatter (b, 1, draw (b, 6, 18), CHECKERS);
}

/* As a beginner plays who will not leave a blot. */
static void
stack_up (Hand *hand)
{
  static const int FAVOURITES[] = { 6, 6, 6, 8, 8, 13, 13, 1, 2, 3, 4, 5 };

  scatter (hand, 21, 24, draw (hand, -1, 3));
  for (int tries = 0; tries < 8; tries++)
    put (hand, FAVOURITES[draw (hand, 0, G_N_ELEMENTS (FAVOURITES) - 1)], draw (hand, 2, 4));
  scatter (hand, 1, 13, CHECKERS);
}

static void
stacked (Hand *a, Hand *b)
{
  stack_up (a);
  if (random_chance (b->random, 0.4F))
    stack_up (b);
  make_points (b, 3, 9, draw (b, 2, 5));
  scatter (b, 18, BAR, draw (b, 0, 3));
  scatter (b, 4, 13, CHECKERS);
}

/* B is bearing off while A stays for a shot or runs from a gammon or backgammon. */
static void
gammon_race (Hand *a, Hand *b)
{
  b->left = draw (b, 2, CHECKERS);
  scatter (a, draw (a, 19, 24), BAR, draw (a, 0, 4));
  scatter (b, 1, draw (b, 2, 6), CHECKERS);
  make_points (a, 1, 6, draw (a, 0, 5));
  scatter (a, 1, draw (a, 7, 22), CHECKERS);
}

/* Near enough for the cube to matter. */
static void
close_race (Hand *a, Hand *b)
{
  int furthest = draw (a, 3, 12);

  a->left = furthest > HOME_POINTS ? CHECKERS : draw (a, 2, CHECKERS);
  b->left = furthest > HOME_POINTS ? CHECKERS : a->left + draw (b, -1, 2);
  b->left = MIN (b->left, CHECKERS);
  scatter (a, draw (a, 1, 3), furthest, CHECKERS);
  scatter (b, draw (b, 1, 3), MIN (furthest + draw (b, 0, 1), 12), CHECKERS);
}

static void
scatter_anywhere (Hand *hand)
{
  bool bore_off = random_chance (hand->random, 0.15F);

  hand->left -= bore_off ? draw (hand, 1, 12) : 0;
  scatter (hand, 1, BAR, bore_off ? draw (hand, 0, 3) : draw (hand, 0, CHECKERS));
  scatter (hand, 1, bore_off ? HOME_POINTS : draw (hand, 6, 24), CHECKERS);
}

static void
scattered (Hand *a, Hand *b)
{
  scatter_anywhere (a);
  scatter_anywhere (b);
}

static const struct
{
  const char *name;
  int percent;
  void (*lay_out) (Hand *a, Hand *b);
} KINDS[START_KINDS] = {
  [START_OPENING] = { "opening", 64, NULL },
  [START_NACKGAMMON] = { "nackgammon", 4, NULL },
  [START_BACK_GAME] = { "back-game", 5, back_game },
  [START_PRIMES] = { "primes", 4, primes },
  [START_CONTAINMENT] = { "containment", 5, containment },
  [START_FAR_PRIME] = { "far-prime", 2, far_prime },
  [START_CRASHED] = { "crashed", 2, crashed },
  [START_STACKED] = { "stacked", 1, stacked },
  [START_GAMMON_RACE] = { "gammon-race", 7, gammon_race },
  [START_RACE] = { "race", 4, close_race },
  [START_SCATTERED] = { "scattered", 2, scattered },
};

const char *
start_name (StartKind kind)
{
  return KINDS[kind].name;
}

bool
start_is_long_haul (StartKind kind)
{
  return kind == START_CONTAINMENT || kind == START_FAR_PRIME;
}

StartKind
start_draw_kind (Random *random)
{
  StartKind kind = 0;

  for (int rest = random_below (random, 100); rest >= KINDS[kind].percent; kind++)
    rest -= KINDS[kind].percent;
  return kind;
}

Board
start_draw (StartKind kind, Random *random)
{
  if (!KINDS[kind].lay_out)
    return kind == START_OPENING ? board_start () : board_nackgammon ();

  Board board = { .mover.on[OFF] = CHECKERS, .other.on[OFF] = CHECKERS };

  KINDS[kind].lay_out (&(Hand){ &board.mover, &board.other, CHECKERS, random },
                       &(Hand){ &board.other, &board.mover, CHECKERS, random });
  return random_chance (random, 0.5F) ? board : board_swapped (&board);
}
