/* Whether a written play is legal. It is judged by the position that it reaches. */
#pragma once

#include "rules/notation.h"
#include "rules/rule.h"

enum
{
  MAX_READINGS = 4,
};

typedef struct
{
  Rule rule; /* RULE_NONE if the play is legal */
  /* If legal, as movegen_list has it. The one exception is a last checker borne off with one die,
     where the listed play uses both and hits on the way. */
  Play play;
  /* Where a step of several dice may or may not have hit on the way, the other legal plays that the
     text can mean, the likeliest first. */
  Play other_readings[MAX_READINGS - 1];
  int other_reading_count;
  /* With the opponent on roll. After an illegal play it is the board as written, if there can be
     such a board. */
  Board after;
  bool after_is_possible;
  int culprit; /* the written step that breaks the rule, or -1 if no single one does */
  int point;   /* the point that is closed, empty, or still has a checker to move */
} Verdict;

/* Allocates nothing. */
Verdict verdict_of (const Board *board, Dice dice, const WrittenPlay *written);

/* Why the play is illegal, as in "24/19 plays the 5, but only one die can be played and it must be
   the 6". */
char *verdict_explain (const Verdict *verdict, const Board *board, Dice dice,
                       const WrittenPlay *written);

/* Finds the legal play that reaches AFTER, which has the opponent on roll. */
bool verdict_find_play (const Board *board, Dice dice, const Board *after, Play *play);
