/* Searches a record's decisions and stores the results in its actions. analysis/review.h then says
   what they amount to, just as it does for an analysis that came with the file. */
#pragma once

#include "analysis/plan.h"

/* A searcher for each thread; for one caller at a time. */
typedef struct Analyser Analyser;

/* CACHE_BYTES is shared out among the THREADS. ENGINE must outlive the analyser. */
Analyser *analyser_new (const Engine *engine, int threads, size_t cache_bytes);
void analyser_free (Analyser *analyser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Analyser, analyser_free)

/* The searcher of one of a batch's workers, for plan_work. It is made when first asked for. */
Searcher *analyser_searcher (Analyser *analyser, int worker);

/* Is told on the caller's thread how much of the work is done, from 0 to 1. */
typedef void (*AnalysisProgress) (double fraction, void *data);

/* Replaces the analysis and the marks of SPAN's actions. PROGRESS may be NULL. An interrupt ends
   the work early, which is no failure: the actions that were not reached stay as they were. Fails
   if the match is too long to be judged. */
gboolean analyser_run (Analyser *analyser, Record *record, Span span,
                       const AnalysisSettings *settings, AnalysisProgress progress, void *data,
                       GError **error);
