/* Pages of a match, of one of its positions, and the index of a folder of matches. */
#pragma once

#include "analysis/advice.h"
#include "analysis/review.h"
#include "report/check.h"

/* CHECK and REVIEW are of the same record, which need not be analysed. The page leaves out the
   name of its file. ENGINE is NULL if it is not known who made the analysis. */
void match_page_append (GString *out, const Check *check, const Review *review, const char *engine);

/* POSITION with ADVICE on it; or if that is NULL, with the decisions made at PLACE, if any. */
void position_page_append (GString *out, const Review *review, RecordPlace place,
                           const Position *position, const Advice *advice);

/* These two go between page_begin (PAGE_INDEX) and page_end. PAGE is a name in the same folder. */
void index_page_add_match (GString *out, const char *file, const char *page, const Review *review);
void index_page_add_failure (GString *out, const char *file, const char *message);
