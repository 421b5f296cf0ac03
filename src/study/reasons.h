/* Why the best choice beats another, in a player's words. Each sentence is computed from the two
   boards, the equities and the opponent's replies.

   NAMES are the players' by side. NULL, or an empty name, gives O and X. They are users' text, and
   so then are the sentences: make them safe for a terminal or a page. */
#pragma once

#include "analysis/analyser.h"
#include "analysis/mistake.h"

enum
{
  MAX_REASONS = 8,
};

typedef struct
{
  const char *kind; /* "hit", "shots", "point"...; docs/studying.md lists them */
  bool from_board;  /* and not from the figures alone */
  char *text;       /* whole sentences, on one line */
} Reason;

typedef struct
{
  int count;                /* at least one */
  Reason each[MAX_REASONS]; /* in the order in which they are read */
  char *summary;            /* the gist of them, in a line or two */
} Reasons;

/* These search a little, and belong on the analyser's own thread.
   They give NULL if there is nothing to explain, if the analysis lacks the figures, or at
   Ctrl-C. */

/* For a decision that lost something. */
Reasons *reasons_for_decision (Analyser *analyser, const Decision *decision,
                               const char *const names[2]);
/* For an error that a database holds. */
Reasons *reasons_for_mistake (Analyser *analyser, const Mistake *mistake);
/* POSITION has the dice. */
Reasons *reasons_for_play (Analyser *analyser, const Position *position, const RankedPlay *best,
                           const RankedPlay *played, const char *const names[2]);
/* For the right answer if POSITION is `doubled`, and else for the right action of the side on roll.
   CUBE is that side's. */
Reasons *reasons_for_cube (Analyser *analyser, const Position *position, const CubeValuation *cube,
                           const char *const names[2]);
void reasons_free (Reasons *reasons);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reasons, reasons_free)

/* The reasons for a review's errors, found once for every report of it. */
typedef struct ReviewReasons ReviewReasons;

/* For each decision that lost something and at least MIN_LOSS. REVIEW must outlive the result. */
ReviewReasons *review_reasons_new (Analyser *analyser, const Review *review, double min_loss);
void review_reasons_free (ReviewReasons *all);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReviewReasons, review_reasons_free)

/* DECISION is one of the review's own. NULL if it has no reasons, or if ALL is NULL. */
const Reasons *review_reasons_find (const ReviewReasons *all, const Decision *decision);
