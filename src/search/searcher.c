#include "search/searcher.h"

/* Past this the ranker has seen no gammon values. */
static const float MOST_WORTH = 1.5F;

Searcher *
searcher_new (const Engine *engine, int threads, size_t cache_bytes)
{
  Searcher *searcher = g_new0 (Searcher, 1);

  searcher->engine = engine;
  searcher->threads = MAX (threads, 1);
  searcher->cache_bytes = cache_bytes / searcher->threads;
  searcher->crew = crew_new (searcher->threads);
  searcher->members = threads > 1 ? g_new0 (Searcher *, threads) : NULL;
  searcher->evaluator = threads > 1 ? searcher_member (searcher, 0)->evaluator
                                    : engine_new_evaluator (engine, cache_bytes);
  return searcher;
}

void
searcher_free (Searcher *searcher)
{
  if (!searcher)
    return;
  crew_free (searcher->crew);
  for (int i = 0; searcher->members && i < searcher->threads; i++)
    searcher_free (searcher->members[i]);
  if (!searcher->members)
    evaluator_free (searcher->evaluator);
  g_free (searcher->members);
  g_free (searcher->expansions);
  g_free (searcher);
}

Searcher *
searcher_member (Searcher *searcher, int member)
{
  if (!searcher->members)
    return searcher;
  if (!searcher->members[member])
    searcher->members[member] = searcher_new (searcher->engine, 1, searcher->cache_bytes);
  searcher->members[member]->stop = searcher->stop;
  return searcher->members[member];
}

const Engine *
searcher_engine (const Searcher *searcher)
{
  return searcher->engine;
}

void
searcher_watch (Searcher *searcher, const volatile int *stop)
{
  searcher->stop = stop;
}

static Worth
worth_for (const Ladder *ladder, int side)
{
  /* After the Crawford game the cube will be turned at once. */
  int level = cube_may_double (ladder, 0, 0) != cube_may_double (ladder, 0, 1)
              && ladder->owner == CUBE_CENTRED;
  const float *win = ladder->wins[level][side];
  const float *lose = ladder->wins[level][!side];
  float scale = 1 / (win[0] + lose[0]);

  return (Worth){ 1, MIN (MOST_WORTH, (win[1] - win[0]) * scale),
                  MIN (MOST_WORTH, (win[2] - win[1]) * scale),
                  -MIN (MOST_WORTH, (lose[1] - lose[0]) * scale),
                  -MIN (MOST_WORTH, (lose[2] - lose[1]) * scale) };
}

void
terms_init_from_ladder (Terms *terms, const Evaluator *evaluator, const Ladder *ladder)
{
  memset (terms, 0, sizeof *terms);
  memcpy (&terms->ladder, ladder, sizeof *ladder);
  terms->model = evaluator_cube_model (evaluator);
  for (int side = 0; side < 2; side++)
    terms->scoring[side] = evaluator_scoring (evaluator, worth_for (ladder, side));
}

void
terms_init (Terms *terms, const Searcher *searcher, const Stakes *stakes, bool cubeful)
{
  Ladder ladder;

  ladder_init (&ladder, engine_met (searcher->engine), stakes, cubeful);
  terms_init_from_ladder (terms, searcher->evaluator, &ladder);
}

void
terms_init_for_search (Terms *terms, const Searcher *searcher, const Stakes *stakes,
                       const SearchSettings *settings)
{
  terms_init (terms, searcher, stakes, settings->cubeful);
  terms->noise = settings->noise;
  terms->noise_seed = settings->noise_seed;
}
