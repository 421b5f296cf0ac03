/* The one door to the engine. It owns the engine, the threads, the cache and a token that cancels,
   and answers the questions of every face. For one caller at a time.

   A question fails if the position cannot be searched or nobody can ever move in it, and with
   TABLA_ERROR_INTERRUPTED while the token is raised. */
#pragma once

#include "analysis/advice.h"
#include "analysis/plan.h"
#include "analysis/review.h"
#include "base/cancel.h"
#include "search/benchmark.h"

enum
{
  MAX_THREADS = 1024,
};

typedef struct Analyser Analyser;

typedef struct
{
  EngineOptions engine;
  int threads;    /* 0 for as many as there are processors available */
  int cache_mb;   /* shared out among the threads */
  Cancel *cancel; /* outlives the analyser; NULL gives it a token of its own */
} AnalyserOptions;

AnalyserOptions analyser_options_default (void);
/* OPTIONS may be NULL. Threads start, and the cache is made, only when there is work for them. */
Analyser *analyser_new (const AnalyserOptions *options, GError **error);
void analyser_free (Analyser *analyser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Analyser, analyser_free)

/* Empties the cache, and goes on with THREADS as in the options. */
void analyser_reset (Analyser *analyser, int threads);

const Engine *analyser_engine (const Analyser *analyser);
const Met *analyser_met (const Analyser *analyser);
int analyser_threads (const Analyser *analyser);
/* Any thread may raise it. It stays raised until it is lowered. */
Cancel *analyser_token (const Analyser *analyser);

/* Answers with the figures that explain them. These refuse a game that is over. */

/* Before the roll. */
Advice *analyser_value (Analyser *analyser, const Position *position, const SearchPair *search,
                        GError **error);
/* On the decision that the position waits for. */
Advice *analyser_hint (Analyser *analyser, const Position *position, const SearchPair *search,
                       GError **error);
/* A rollout that is cancelled keeps its trials, and fails only if it has too few. */
Advice *analyser_roll_out (Analyser *analyser, const Position *position,
                           const Candidates *candidates, const RolloutSettings *settings,
                           GError **error);

/* Bare figures, as search/search.h describes them. */

gboolean analyser_cube (Analyser *analyser, const Position *position, const SearchPair *search,
                        CubeValuation *cube, GError **error);
GArray *analyser_plays (Analyser *analyser, const Position *position, const SearchPair *search,
                        const Board *played, GError **error);
gboolean analyser_luck (Analyser *analyser, const Position *position, bool opening, float *luck,
                        GError **error);
gboolean analyser_benchmark (Analyser *analyser, int decisions, Benchmark *benchmark,
                             GError **error);

/* Playing. */

typedef enum
{
  DEED_ROLL,
  DEED_DOUBLE,
  DEED_PLAY,
  DEED_TAKE,
  DEED_PASS,
  DEED_BEAVER,
  DEED_ACCEPT,
  DEED_REJECT,
} DeedKind;

/* What a program that plays a side does next. */
typedef struct
{
  DeedKind kind;
  Play play; /* for DEED_PLAY */
} Deed;

/* Makes the decision that the position waits for. */
gboolean analyser_decide (Analyser *analyser, const Position *position, const SearchPair *search,
                          Deed *deed, GError **error);

/* Records. */

/* Is told on the caller's thread how much of the work is done, from 0 to 1. */
typedef void (*AnalysisProgress) (double fraction, void *data);

/* Replaces the analysis and the marks of SPAN's actions. PROGRESS may be NULL. The token ends the
   work early, which is no failure: the actions that were not reached stay as they were. Fails if
   the match is too long to be analysed. */
gboolean analyser_run (Analyser *analyser, Record *record, Span span,
                       const AnalysisSettings *settings, AnalysisProgress progress, void *data,
                       GError **error);
/* One job of a plan, for a caller that takes many records through a pipeline of analyser_threads
   threads. Calls for different workers may run at once. */
void analyser_work (Analyser *analyser, Plan *plan, guint job, int worker);

typedef struct
{
  int done;   /* decisions that were rolled out */
  int wanted; /* more than that, if the token ended the work */
} RolloutTally;

/* DONE has a fraction for the rollout that is under way. */
typedef void (*RolloutProgress) (double done, int wanted, void *data);

/* Rolls out the errors and close decisions in SPAN of an analysed RECORD, the costliest first and
   each on all the threads. Those that already have such a rollout are passed over. The token ends
   the work early, and the rollouts that were finished stay. */
RolloutTally analyser_roll_out_doubts (Analyser *analyser, Record *record, Span span,
                                       const AnalysisSettings *settings,
                                       const RolloutSettings *rollout, RolloutProgress progress,
                                       void *data);
/* What the analysis that RECORD holds amounts to, as review_new says. */
Review *analyser_review (const Analyser *analyser, const Record *record, const Replay *replay,
                         const Thresholds *thresholds);

/* For analysis/ and study/, which build questions out of searches: the searcher that has all the
   threads, or NULL if POSITION cannot be searched. Check the token before trusting its results. */
Searcher *analyser_searcher (Analyser *analyser, const Position *position, GError **error);
