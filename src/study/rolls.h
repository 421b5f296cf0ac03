/* What each roll does to a position. */
#pragma once

#include "analysis/analyser.h"

enum
{
  /* A roll and its reply. */
  SEQUENCES = ALL_ROLLS * ALL_ROLLS,
  COMPARED_PLAYS = 2,
};

/* By ROLLS, for the side that rolls, if it has not doubled. A lost turn has no steps. */
typedef struct
{
  RankedPlay rolls[DISTINCT_ROLLS];
  float mean;
} RollTable;

/* How the cube stands when the side on roll, having waited, is next on roll. Every count is of
   SEQUENCES, with the plays and the cube judged at 0-ply. */
typedef struct
{
  int losers; /* the opponent would pass, or has lost */
  int losers_by_roll[DISTINCT_ROLLS];
  int no_doubles; /* a double would be wrong and taken, or the opponent has won */
} Market;

typedef struct
{
  Position position;
  /* Without dice there is no play, and one table. With them, the replies to each play. */
  int play_count;
  RankedPlay plays[COMPARED_PLAYS];
  RollTable tables[COMPARED_PLAYS];
  bool has_market; /* the side on roll may double */
  Market market;
} RollStudy;

/* With dice, compares the NAMED plays, which are made up to two with the best others. */
gboolean roll_study_make (Analyser *analyser, const Position *position, const SearchPair *search,
                          const Play *named, int named_count, RollStudy *study, GError **error);

/* For a side that may double. */
Market market_of (Searcher *searcher, const Position *position);
