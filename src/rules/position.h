/* Everything that a decision depends on: checkers, dice, cube, score and the rules in force.
   A side is 0 (left in a text match, gnubg's player 0, O) or 1 (right, X). */
#pragma once

#include <glib.h>

#include "rules/play.h"

enum
{
  CUBE_CENTRED = -1,
  MAX_CUBE_POWER = 15,
  MAX_CUBE = 1 << MAX_CUBE_POWER,
  /* The longest match whose equities are known. Records may be longer. */
  MAX_MATCH_LENGTH = 64,
};

typedef struct
{
  int match_length; /* 0 for money */
  int score[2];
  int cube;
  int cube_owner; /* a side, or CUBE_CENTRED */
  int cube_limit; /* the cube's highest value, or 0 for no limit */
  bool crawford_game;
  bool no_crawford_rule;
  bool no_cube;
  bool jacoby;  /* money only */
  bool beavers; /* money only */
} Stakes;

/* In the order of a Match ID's field. */
typedef enum
{
  GAME_NONE,
  GAME_PLAYING,
  GAME_OVER,
  GAME_RESIGNED,
  GAME_PASSED,
} GameState;

typedef struct
{
  Board board; /* seen by TURN */
  Stakes stakes;
  int turn; /* the side on roll, also while the other answers a double or a resignation */
  Dice dice;
  bool doubled;    /* TURN has doubled; STAKES still has the cube as it was before */
  int resignation; /* 1, 2 or 3 while TURN offers to resign */
  GameState state;
} Position;

/* A game in play from the usual start, before TURN has rolled. */
Position position_new (Stakes stakes, int turn);
/* Refuses more than fifteen checkers, a point that both sides hold, and a board without checkers.
   Both sides must have been through side_count_off. */
gboolean position_validate_board (const Board *board, GError **error);
/* Refuses impossible stakes and, in a game in play, a match that is over or an illegal double. */
gboolean position_validate_turn (const Position *position, GError **error);
/* Refuses a board on which a side has borne off every checker. */
gboolean position_check_unfinished (const Position *position, GError **error);

bool position_equal (const Position *a, const Position *b);

/* SIDE's checkers, whoever is on roll. */
static inline const Side *
position_side (const Position *position, int side)
{
  return side == position->turn ? &position->board.mover : &position->board.other;
}

/* The side that must act: the one on roll, unless it has doubled or offered to resign. */
static inline int
position_decider (const Position *position)
{
  return position->doubled || position->resignation ? !position->turn : position->turn;
}

/* Puts SIDE on roll, with no dice or offer. Each side keeps its checkers. */
void position_set_turn (Position *position, int side);
/* Finds the play of POSITION's roll if there is no choice, or no play at all. */
bool position_only_play (const Position *position, Play *play);
/* Makes PLAY and passes the turn. If that ends the game, the state is GAME_OVER; the score is left
   to stakes_next_game. */
void position_play (Position *position, const Play *play);
/* The same position with sides 0 and 1 exchanged. */
void position_swap_sides (Position *position);
