/* A quiz's questions and verdicts, for people to read. */
#pragma once

#include "analysis/season/schedule.h"
#include "report/table.h"
#include "study/quiz.h"
#include "study/reasons.h"

/* The board and the question under a HEADING, with nothing that gives the answer away. */
void quiz_question_append (GString *out, const Mistake *mistake, const char *heading,
                           const TextLayout *layout);
/* MARKING is NULL if the player gave up. REASONS may be NULL. */
void quiz_verdict_append (GString *out, const Mistake *mistake, const Marking *marking,
                          const Reasons *reasons, const Schedule *schedule,
                          const TextLayout *layout);
