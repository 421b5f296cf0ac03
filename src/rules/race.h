/* The counts by which players judge a race at the table. Each is for a money game. */
#pragma once

#include "rules/board.h"

/* The strongest thing that the side on roll may do. */
typedef enum
{
  RACE_NO_DOUBLE,
  RACE_DOUBLE, /* but not redouble */
  RACE_REDOUBLE,
  RACE_CASH, /* the other side must pass */
} RaceAction;

typedef struct
{
  int mover; /* the adjusted pip counts */
  int other;
  /* What the action rests on. Keith and Thorp: the mover's count, raised for being on roll.
     Isight: the mover's winning chances in percent. 8-9-12: the mover's lead in percent. */
  double figure;
  RaceAction action;
} RaceCount;

/* From one quarter of the board to the next, until every checker is home. */
int race_crossovers (const Side *side);

/* Tom Keith's count. Its seventh is rounded down, as he has it and GNU Backgammon does not. */
RaceCount race_keith (const Board *board);
/* Edward Thorp's count. */
RaceCount race_thorp (const Board *board);
/* Axel Reichert's Isight method. */
RaceCount race_isight (const Board *board);
/* Double with a lead of 8%, redouble with 9%, and take up to 12%. */
RaceCount race_8_9_12 (const Board *board);

typedef struct
{
  int mover; /* the pip counts */
  int other;
  double metric;
  double win;
} KleinmanCount;

/* Danny Kleinman's estimate of the mover's cubeless winning chance. */
KleinmanCount race_kleinman (const Board *board);
