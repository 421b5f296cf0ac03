/* One thing that a record says a player did, whether or not the rules allow it. */
#pragma once

#include <glib.h>

#include "rules/notation.h"
#include "rules/valuation.h"

enum
{
  NO_SIDE = -1,
};

/* Where a file says something. A field that the format lacks is 0. */
typedef struct
{
  int line;
  int row;        /* the number of a text match's row */
  guint32 offset; /* in bytes, from the start of the record's text */
  guint32 length;
} Source;

typedef enum
{
  ACTION_PLAY, /* a roll and its play, which may move nothing */
  ACTION_ROLL, /* a roll that was not played, or not yet */
  ACTION_DOUBLE,
  ACTION_TAKE,
  ACTION_PASS,
  ACTION_BEAVER, /* takes and redoubles; the doubler's own, straight after, is a raccoon */
  ACTION_RESIGN, /* an offer; ACCEPT or the game's stated result makes it stand */
  ACTION_ACCEPT,
  ACTION_REJECT,
  ACTION_SETUP,      /* the board, the cube or the turn is set by hand */
  ACTION_UNREADABLE, /* text not understood; with NO_SIDE, stray text that hides no action */
} ActionKind;

typedef enum
{
  MARK_NONE,
  MARK_DOUBTFUL,
  MARK_BAD,
  MARK_VERY_BAD,
} SkillMark;

typedef enum
{
  MARK_VERY_UNLUCKY = -2,
  MARK_UNLUCKY,
  MARK_NO_LUCK,
  MARK_LUCKY,
  MARK_VERY_LUCKY,
} LuckMark;

typedef enum
{
  COUNT_UNSTATED,
  COUNT_INCLUDED,
  COUNT_EXCLUDED,
} Counting;

/* A value in an SGF file's own words, which say more than tabla uses: the settings of a search, and
   a cube decision's second line. It is written back only while the figures still agree with it. */
typedef struct
{
  char *text;  /* or NULL */
  bool marked; /* for a rollout, by gnubg's `cmark` */
} Verbatim;

/* The analysis of an action, as a file holds it. A number that the file lacks is NAN. */
typedef struct
{
  GArray *plays; /* of RankedPlay, the best first; may be empty */
  /* For the side that may double: before a roll, or at a double and at its answer. */
  CubeValuation cube;
  bool has_cube;
  float luck;
  /* The equity that the action lost, zero or more, where the file states it. */
  float play_loss;
  float cube_loss;
  /* Where a resignation follows this action: the worth of playing on, for the side then on roll. */
  Valuation before_resigning;
  bool has_before_resigning;
  Counting play_counting; /* whether the file's program counts the play in its rating */
  GArray *verbatim_plays; /* of Verbatim, or NULL; copies share it */
  Verbatim verbatim_cube;
  bool cube_unread; /* VERBATIM_CUBE is in a layout that tabla does not know */
} StoredAnalysis;

/* Start from { .kind, .side }: zero is the default of every other field. An action owns what it
   points to. */
typedef struct
{
  ActionKind kind;
  int side;  /* who acts. In a SETUP, who is then on roll, or NO_SIDE if the next action tells */
  Dice dice; /* PLAY and ROLL */
  WrittenPlay steps;
  /* PLAY: the board reached, as board_after gives it, where the file has that. It overrides STEPS.
     SETUP: the board as SIDE sees it (side 0 for NO_SIDE), or NULL to leave it. */
  Board *board;
  bool marked_illegal; /* PLAY: the file itself says so */
  /* DOUBLE, BEAVER and SETUP: the cube's new value. RESIGN: 1, 2 or 3. 0 if not stated. */
  int value;
  int cube_owner; /* SETUP with a value: a side, or CUBE_CENTRED */
  Source source;
  char *comment;
  SkillMark play_mark;
  SkillMark cube_mark;
  LuckMark luck_mark;
  StoredAnalysis *analysis;
} Action;

/* PLAY has no steps for a lost turn. */
Action action_of_play (int side, Dice dice, const Play *play);
Action action_copy (const Action *action);
void action_clear (Action *action);

void action_set_board (Action *action, const Board *board);
/* The action's analysis; an empty one is made if it has none. */
StoredAnalysis *action_ensure_analysis (Action *action);
void action_drop_analysis (Action *action);
