/* Pages of a match, of one of its positions, and the index of a folder of matches. */
#pragma once

#include "analysis/advice.h"
#include "analysis/review.h"
#include "report/check.h"
#include "study/reasons.h"

/* All of one record, which need not be analysed. The page leaves out the name of its file. */
typedef struct
{
  const Check *check;
  const Review *review;
  const ReviewReasons *reasons; /* or NULL */
  const char *engine;           /* NULL if it is not known who made the analysis */
  bool excerpt;                 /* the record is one game, cut from a match at its score */
  bool exercise;                /* the page opens with its answers hidden */
} MatchPage;

void page_append_match (GString *out, const MatchPage *page);

typedef struct
{
  const Review *review;
  const ReviewReasons *reasons; /* or NULL */
  RecordPlace place;            /* its game and action */
  const Position *position;
  const Advice *advice; /* if NULL, the page shows the decision made at PLACE, if any */
} PositionPage;

void page_append_position (GString *out, const PositionPage *page);

/* These two go between page_begin (PAGE_INDEX) and page_end. PAGE is a name in the same folder. */
void index_page_add_match (GString *out, const char *file, const char *page, const Review *review);
void index_page_add_failure (GString *out, const char *file, const char *message, bool skipped);
