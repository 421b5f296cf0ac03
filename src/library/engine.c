/* Engines, and their questions about a position. */
#include "library/call.h"
#include "report/advice_report.h"

TablaEngine *
tabla_engine_new (const char *network_path, const char *table_path, int threads,
                  TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  AnalyserOptions options = analyser_options_default ();

  options.engine = (EngineOptions){ .network_path = network_path, .met_path = table_path };
  options.threads = threads;
  if (threads < 0 || threads > MAX_THREADS)
    {
      error_format (&call.error, TABLA_ERROR_USAGE, "the threads must be from 0 to %d",
                    MAX_THREADS);
      return NULL;
    }

  Analyser *analyser = analyser_new (&options, &call.error);

  if (!analyser)
    return NULL;

  TablaEngine *engine = g_new0 (TablaEngine, 1);

  g_mutex_init (&engine->lock);
  engine->analyser = analyser;
  engine->search = search_pair_for_level (LEVEL_NORMAL);
  return engine;
}

void
tabla_engine_free (TablaEngine *engine)
{
  if (!engine)
    return;
  analyser_free (engine->analyser);
  g_mutex_clear (&engine->lock);
  g_free (engine);
}

const char *
tabla_engine_name (const TablaEngine *engine)
{
  return engine_name (analyser_engine (engine->analyser));
}

int
tabla_engine_set_level (TablaEngine *engine, const char *level, int cubeful, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&engine->lock);
  bool is_depth = level[0] >= '0' && level[0] <= '0' + MAX_PLIES && !level[1];
  Level named = LEVEL_NORMAL;

  if (!is_depth && !level_parse (level, &named, &call.error))
    return 0;
  engine->search
      = is_depth ? search_pair_for_plies (level[0] - '0') : search_pair_for_level (named);
  search_pair_set_cubeful (&engine->search, cubeful);
  return 1;
}

void
tabla_engine_set_cancelled (TablaEngine *engine, int cancelled)
{
  cancel_set (analyser_token (engine->analyser), cancelled);
}

/* Takes ADVICE, which may be NULL. */
static TablaAnswer *
answer_of_advice (Advice *advice)
{
  if (!advice)
    return NULL;

  TablaAnswer *answer = library_answer_new (advice_json (advice, G_MAXINT), true);
  const CubeValuation *cube = &advice->cube.cube;

  for (guint i = 0; advice->plays && i < advice->plays->len; i++)
    {
      const RankedPlay *play = advice_play (advice, i);

      library_answer_add (answer, notation_write (&play->play).text, play->value.equity,
                          &play->value.chances);
    }
  if (advice->kind == ADVICE_CUBE && cube->available)
    {
      library_answer_add (answer, "no double", cube->no_double, &cube->value.chances);
      library_answer_add (answer, "double, take", cube->double_take, &cube->value.chances);
      library_answer_add (answer, "double, pass", cube->double_pass, &cube->value.chances);
    }
  else if (advice->kind == ADVICE_CUBE || advice->kind == ADVICE_VALUE)
    library_answer_add (answer, "", cube->value.equity, &cube->value.chances);
  advice_free (advice);
  return answer;
}

TablaAnswer *
tabla_eval (TablaEngine *engine, const TablaPosition *position, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&engine->lock);

  return answer_of_advice (
      analyser_value (engine->analyser, &position->position, &engine->search, &call.error));
}

TablaAnswer *
tabla_hint (TablaEngine *engine, const TablaPosition *position, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&engine->lock);

  return answer_of_advice (
      advice_on_play (engine->analyser, &position->position, &engine->search, NULL, &call.error));
}

TablaAnswer *
tabla_rollout (TablaEngine *engine, const TablaPosition *position, int trials, uint64_t seed,
               TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&engine->lock);
  Candidates candidates
      = { .count = USUAL_CANDIDATES, .search = search_settings_for_level (LEVEL_NORMAL) };
  RolloutSettings settings = rollout_settings_default ();

  if (trials < FEWEST_TRIALS)
    {
      error_format (&call.error, TABLA_ERROR_USAGE, "a rollout needs %d trials or more",
                    FEWEST_TRIALS);
      return NULL;
    }
  settings.trials = trials;
  settings.seed = seed;
  settings.cubeful = candidates.search.cubeful = engine->search.play.cubeful;
  return answer_of_advice (analyser_roll_out (engine->analyser, &position->position, &candidates,
                                              &settings, &call.error));
}
