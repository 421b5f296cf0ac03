/* The facts that reasons state, found again the slow way: point by point, and by listing every play
   of every roll. Nothing here uses study/facts.h. */
#pragma once

#include "search/search.h"

/* Facts go by name. */
#define IS(word) g_str_equal (name, word)

/* One side's view: a play and what it reaches or, for the cube, the board as it stands. */
typedef struct
{
  Searcher *searcher;
  Position position; /* before the play, with this side on roll */
  RankedPlay play;   /* no steps for the cube */
  Board board;       /* after it, still seen by this side */
} PlainView;

PlainView plain_view (Searcher *searcher, const Position *position, const RankedPlay *play);
/* The fact called NAME, of POINT where it concerns one. Aborts if there is no such fact. */
double plain_fact (const PlainView *view, const char *name, int point);
/* The opponent's best play of DICE. */
RankedPlay plain_reply (const PlainView *view, Dice dice);
