/* The searches that a record needs, as jobs that any threads may do in any order. */
#pragma once

#include "analysis/decision.h"
#include "analysis/level.h"
#include "base/cancel.h"
#include "record/replay.h"

typedef struct
{
  SearchPair search; /* a plan keeps its own copy of any rollout settings in it */
  Thresholds thresholds;
  bool plays;
  bool cube;
  bool luck;
  int luck_plies;
  bool sides[2];
} AnalysisSettings;

/* Everything, for both sides, with the usual thresholds. */
AnalysisSettings analysis_settings_for (SearchPair search);

enum
{
  EVERY = -1,
};

/* A part of a record, by indices: { EVERY, EVERY }, { game, EVERY } or { game, action }. */
typedef struct
{
  int game;
  int action;
} Span;

#define SPAN_MATCH ((Span){ EVERY, EVERY })

static inline bool
span_covers (Span span, int game, int action)
{
  return (span.game == EVERY || span.game == game)
         && (span.action == EVERY || span.action == action);
}

typedef struct Plan Plan;

/* RECORD and its REPLAY must outlive the plan, and only the plan may change them meanwhile. Fails
   if the match is too long to be judged. */
Plan *plan_new (Record *record, const Replay *replay, Span span, const AnalysisSettings *settings,
                GError **error);
void plan_free (Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Plan, plan_free)

guint plan_jobs (const Plan *plan);
/* Does the job at INDEX, unless CANCEL is raised. Different jobs may run at once. */
void plan_work (Plan *plan, guint index, Searcher *searcher, const Cancel *cancel);
/* Moves the results of the jobs that were done into the record, and marks errors and luck. */
void plan_store (Plan *plan);
/* Only the marks, after the analysis in the record has changed. */
void plan_mark (Plan *plan);
