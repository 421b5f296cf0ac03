/* The report on an analysed match that a player reads. */
#pragma once

#include "analysis/comparison.h"
#include "report/table.h"
#include "study/reasons.h"

/* Who played whom, the score, and where and when. */
void analysis_heading_append (GString *out, const Review *review, const TextLayout *layout);
/* The two players side by side, the games, where the equity went, and what was left out. */
void analysis_summary_append (GString *out, const Review *review, const TextLayout *layout);
/* What was not judged, and why; nothing if all was. */
void omissions_text_append (GString *out, const Review *review, const TextLayout *layout);
/* These three start with a blank line, and the first two add nothing if there are none. */
void resignations_text_append (GString *out, const Review *review, const TextLayout *layout);
void comments_text_append (GString *out, const Record *record, const Replay *replay,
                           const TextLayout *layout);
void comparison_text_append (GString *out, const Review *review, const Comparison *comparison,
                             const TextLayout *layout);
/* The match in one line, for a long list of them. */
void analysis_line_append (GString *out, const char *file, const Review *review,
                           const TextLayout *layout);

typedef struct
{
  int side; /* or NO_SIDE for both */
  double min_loss;
  int boards;                   /* how many are shown in full */
  int lines;                    /* how many more get a line each */
  const ReviewReasons *reasons; /* or NULL */
} ErrorSelection;

/* Both players' marked errors: five with their boards, and fifteen more. */
ErrorSelection error_selection_default (void);
/* The costliest first. */
void analysis_errors_append (GString *out, const Review *review, const ErrorSelection *selection,
                             const TextLayout *layout);
