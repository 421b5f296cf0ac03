/* The answers of `rolls`, `scores`, `race` and `explain`. Their text fits 80 columns. */
#pragma once

#include "report/advice_report.h"
#include "report/table.h"
#include "study/explain.h"
#include "study/race.h"
#include "study/rolls.h"
#include "study/scores.h"

void roll_study_append (GString *out, const RollStudy *study, const AdviceStyle *style);
void score_study_append (GString *out, const ScoreStudy *study, const AdviceStyle *style);
void race_study_append (GString *out, const RaceStudy *study, const AdviceStyle *style);
void explanation_append (GString *out, const Explanation *explanation, const AdviceStyle *style);

json_t *roll_study_json (const RollStudy *study);
json_t *score_study_json (const ScoreStudy *study, int most_plays);
json_t *race_study_json (const RaceStudy *study);
json_t *explanation_json (const Explanation *explanation);

/* For the text writers: the board and the situation, and the layout of what follows. */
TextLayout study_text_start (GString *out, const Position *position, const AdviceStyle *style);
void study_text_say (GString *out, const TextLayout *layout, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
