/* The facts in which two plays differ, each with its share of the difference between them. The cost
   of blots is measured from the opponent's replies. The other weights are a player's rules of
   thumb, held to what the replies and the chances leave room for. */
#pragma once

#include "rules/notation.h"
#include "search/search.h"
#include "study/facts.h"
#include "study/words.h"

/* One play, with what follows it. */
typedef struct
{
  PlayText text;
  Valuation value;
  PlayFacts facts;
  Outlook outlook;
  RankedPlay replies[DISTINCT_ROLLS]; /* the opponent's, at 0-ply */
  int hit_by;                         /* the rolls whose best reply hits */
  int pointed_on;                     /* and holds the point where it hit */
  int next_shots; /* the rolls that then hit outside the home board, summed over the 36 replies */
} Sequel;

void sequel_init (Sequel *sequel, Searcher *searcher, const Position *position,
                  const RankedPlay *play);

/* The parts of an equity that a motive can add to. */
typedef enum
{
  SERVES_WINS = 1 << 0,
  SERVES_GAMMONS = 1 << 1,
  SERVES_SAVING = 1 << 2, /* fewer gammons lost */
  /* It also works by keeping blots from being hit. */
  SERVES_SAFETY = 1 << 3,
  /* Its weight is no rule of thumb. */
  SERVES_MEASURED = 1 << 4,
} Serves;

typedef struct
{
  const char *kind;
  double weight; /* in equity */
  Serves serves;
  const Sequel *subject; /* the play that PHRASE is said of */
  GString *phrase;       /* as in "makes the 5 point" */
  PointSet about;        /* where another motive may tell of the same checker */
} Motive;

/* What speaks for A against B. */
typedef struct
{
  const Board *before;
  const Sequel *a;
  const Sequel *b;
  const char *opponent;
  double gain; /* of A, as the mean over the replies */
  double risk; /* the part of that which comes from being hit */
  GArray *motives;
} Contrast;

/* Finds the motives, the weightiest first. */
void contrast_init (Contrast *contrast, const Board *before, const Sequel *a, const Sequel *b,
                    const char *opponent);
void contrast_clear (Contrast *contrast);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contrast, contrast_clear)
void contrast_sort (Contrast *contrast);

/* What A gains over B if the opponent rolls ROLL. */
static inline double
contrast_gain_at (const Contrast *contrast, int roll)
{
  return contrast->b->replies[roll].value.equity - contrast->a->replies[roll].value.equity;
}

/* For the files that find motives. */

/* Returns the phrase, to which a consequence may be added. */
GString *motive_add (Contrast *contrast, const char *kind, double weight, Serves serves,
                     const Sequel *subject, const char *format, ...) G_GNUC_PRINTF (6, 7);

/* Sets ABOUT in the motive that was added last. */
void motive_is_about (Contrast *contrast, PointSet points);
void motives_of_hitting (Contrast *contrast);
void motives_of_building (Contrast *contrast);
void motives_of_back_checkers (Contrast *contrast);
void motives_of_coming_home (Contrast *contrast);
