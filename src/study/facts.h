/* What is plainly so of the board after a play: counts that anyone can check. Points are numbered
   as the side that played counts them, and rolls are counted out of 36. */
#pragma once

#include "rules/play.h"

enum
{
  BAR_POINT_OWN = 7,
  MIDPOINT = 13,
  BAR_POINT_FAR = 18,
  LAST_ADVANCED_ANCHOR = 21,
  SHORTEST_PRIME = 4,
};

/* The points from FIRST to LAST. */
#define POINTS_FROM(first, last) ((POINT (last) << 1) - POINT (first))
/* The good points to make, those from which a checker joins an attack, and those of the back
   checkers. */
#define POINTS_KEY POINTS_FROM (3, BAR_POINT_OWN)
#define POINTS_ZONE POINTS_FROM (1, 11)
#define POINTS_FAR POINTS_FROM (BAR_POINT_FAR, BAR)

typedef struct
{
  Board board; /* as if the side that played were on roll again */
  bool contact;
  int lead; /* in pips; negative if behind */
  int off;

  PointSet hit;
  int on_bar; /* of the opponent's checkers */

  int shots;        /* the opponent's rolls that can hit */
  PointSet exposed; /* the blots that they can hit */

  PointSet points; /* held with two checkers or more */
  PointSet made;
  PointSet given_up;
  int home_points;
  int anchor;    /* the most advanced point held from the 18 to the 24, or 0 */
  int prime;     /* the most points in a row that an opposing checker has yet to pass */
  int prime_top; /* the highest of them */

  int back;   /* checkers in the opponent's home board or on the bar */
  int buried; /* checkers on the 1 and 2 points */
} PlayFacts;

PlayFacts play_facts (const Board *board, const Play *play);

/* What the mover's next roll can do, if nothing changes before it. */
typedef struct
{
  int making[BAR]; /* the rolls that can make each point without giving one up */
  int building;    /* likewise any of POINTS_KEY */
  int anchoring;   /* that can make an advanced anchor */
  int escaping;    /* that can bring a back checker out and add no blot outside POINTS_FAR */
  int blotting;    /* that must leave a blot which an opposing checker has yet to pass */
  int breaking;    /* that must leave fewer points from the 8 down, or no anchor for one */
  int finishing;   /* that bear off the last checker */
  int bearing_off; /* that can bear one off */
} Outlook;

Outlook outlook_of (const Board *board);

/* The mover's rolls that can hit a blot on one of TARGETS. */
int shots_at (const Board *board, PointSet targets);
/* The most points in a row that SIDE holds in front of a checker of RIVAL's. TOP gets the highest,
   as SIDE counts. */
int prime_length (const Side *side, const Side *rival, int *top);
/* SIDE's checkers on POINTS. */
int checkers_on (const Side *side, PointSet points);

static inline int
points_count (PointSet points)
{
  return __builtin_popcount (points);
}

static inline PointSet
points_held (const Side *side)
{
  return side_points_with (side, 2) & POINTS_BOARD;
}

static inline PointSet
points_with_blot (const Side *side)
{
  return side_occupied (side) & ~points_held (side) & POINTS_BOARD;
}

/* The points that RIVAL's last checker has yet to pass, as its opponent counts. */
static inline PointSet
points_in_front_of (const Side *rival)
{
  PointSet occupied = side_occupied (rival);

  return occupied ? POINTS_BOARD & ~POINTS_FROM (0, point_opposite (points_highest (occupied))) : 0;
}
