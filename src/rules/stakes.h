/* How the cube and the score change. */
#pragma once

#include <glib.h>

#include "rules/position.h"
#include "rules/rule.h"

/* At 0-0 with a centred cube. A LENGTH of 0 is money play without the Jacoby rule or beavers. */
Stakes stakes_new (int length);
/* Refuses a cube, score or Crawford game that cannot occur. A finished match can. */
gboolean stakes_validate (const Stakes *stakes, GError **error);

/* The points that SIDE needs to win the match. */
static inline int
stakes_away (const Stakes *stakes, int side)
{
  return stakes->match_length - stakes->score[side];
}

/* The side that has won the match, or -1. */
int stakes_match_winner (const Stakes *stakes);
/* Whether a side is at match point. */
bool stakes_at_match_point (const Stakes *stakes);
/* Whether a side is at match point and this is not the Crawford game. */
bool stakes_post_crawford (const Stakes *stakes);

/* RULE_NONE if SIDE may double; else RULE_CRAWFORD, RULE_CUBE_OWNER, or RULE_CUBE_VALUE where the
   cube is at its limit or not in use. */
Rule stakes_double_breaks (const Stakes *stakes, int side);
/* Whether the cube as it stands already wins SIDE the match, so that a double gains nothing. */
bool stakes_cube_is_dead (const Stakes *stakes, int side);
/* Whether a double that is on offer may be beavered. */
bool stakes_may_beaver (const Stakes *stakes);

/* TAKER accepts a double. */
void stakes_take (Stakes *stakes, int taker);
/* Doubles the cube and leaves it where it is: a beaver after stakes_take, a raccoon after that, or
   an automatic double. Like stakes_take, it stops at MAX_CUBE. */
void stakes_raise (Stakes *stakes);

/* What a single game, gammon or backgammon (RESULT 1, 2 or 3) is worth, under the Jacoby rule if it
   applies. A passed double is a single game. */
int stakes_points (const Stakes *stakes, int result);
/* Scores a game and sets up the next: the cube is centred, and the Crawford game comes and goes. */
void stakes_next_game (Stakes *stakes, int winner, int points);
