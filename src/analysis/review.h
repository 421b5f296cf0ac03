/* What the analysis stored in a record amounts to. It searches nothing, and is all that reports and
   the database need. */
#pragma once

#include "analysis/statistics.h"
#include "engine/met.h"

typedef enum
{
  OMITTED_ILLEGAL,      /* the rules forbid the action */
  OMITTED_UNKNOWN,      /* an earlier fault hides the position */
  OMITTED_MATCH_OVER,   /* the game began after the match was won */
  OMITTED_DEAD_CUBE,    /* a double that could gain nothing, or its answer */
  OMITTED_NOT_ANALYSED, /* the record holds no analysis of it */
} OmissionReason;

/* Actions of one game that follow each other and were not judged, for one reason. */
typedef struct
{
  OmissionReason reason;
  RecordPlace first;
  RecordPlace last;
  int count;
} Omission;

/* "illegal", "unknown-position" and so on, and the same as a phrase. */
const char *omission_name (OmissionReason reason);
const char *omission_label (OmissionReason reason);

typedef struct
{
  const Record *record;
  const Replay *replay;
  GArray *decisions; /* of Decision, in order: a double that was not made comes before its play */
  GArray *resignations; /* of Decision, in order: each offer, and then its answer */
  GArray *rolls;        /* of Roll */
  GArray *omissions;    /* of Omission */
  int omitted;          /* the actions in those */
  Statistics match;
  GArray *games;  /* of Statistics, one for each of the record's games */
  int plies;      /* of the deepest search that the analysis holds */
  int rolled_out; /* how many of the decisions were */
} Review;

/* RECORD and its REPLAY must outlive the review, unchanged. THRESHOLDS may be NULL. So may
   MET, and there are then no match winning chances. */
Review *review_new (const Record *record, const Replay *replay, const Met *met,
                    const Thresholds *thresholds);
void review_free (Review *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Review, review_free)

/* The decision of KIND that an action holds, or NULL. */
const Decision *review_find (const Review *review, int game, int action, DecisionKind kind);

/* The decisions of SIDE (of both, for NO_SIDE) that lost something and at least MIN_LOSS, the
   costliest first. They belong to the review. */
GPtrArray *review_errors (const Review *review, int side, double min_loss);

/* The decisions and the resignations together, as they happened. They belong to the review. */
GPtrArray *review_in_order (const Review *review);

/* What a person wrote in the record. */
typedef struct
{
  RecordPlace place; /* the action is -1 for a game's own, and the game too for the match's */
  const char *text;  /* the record's */
} Comment;

/* Of Comment, in order. */
GArray *comments_of (const Record *record, const Replay *replay);
/* That of DECISION's action, or NULL. A double that was not made leaves it to the play. */
const char *decision_comment (const Record *record, const Decision *decision);

/* Whether any action has an analysis. */
bool game_is_analysed (const Game *game);
bool record_is_analysed (const Record *record);

static inline const Decision *
review_decision (const Review *review, guint index)
{
  return &g_array_index (review->decisions, Decision, index);
}

static inline const Statistics *
review_game (const Review *review, guint game)
{
  return &g_array_index (review->games, Statistics, game);
}
