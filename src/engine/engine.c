#include "engine/engine.h"

#include "engine/evaluator.h"
#include "engine/network/file.h"

struct Engine
{
  Network *network;
  char *name;
  const Kernel *kernel;
  Met *met;
  EscapeTable escapes;
};

Engine *
engine_new (const EngineOptions *options, GError **error)
{
  EngineOptions chosen = options ? *options : (EngineOptions){ 0 };
  g_autoptr (Engine) engine = g_new0 (Engine, 1);

  engine->kernel = kernel_choose (chosen.kernel_name, error);
  if (!engine->kernel)
    return NULL;
  engine->network
      = chosen.network_path ? network_load (chosen.network_path, error) : network_new_built_in ();
  if (!engine->network)
    return NULL;
  engine->met = chosen.met_path ? met_load (chosen.met_path, error) : met_new_default ();
  if (!engine->met)
    return NULL;
  engine->name = network_name (engine->network);
  escape_table_init (&engine->escapes);
  return g_steal_pointer (&engine);
}

void
engine_free (Engine *engine)
{
  if (!engine)
    return;
  network_free (engine->network);
  g_clear_pointer (&engine->met, met_free);
  g_free (engine->name);
  g_free (engine);
}

const char *
engine_name (const Engine *engine)
{
  return engine->name;
}

const char *
engine_kernel_name (const Engine *engine)
{
  return engine->kernel->name;
}

const Met *
engine_met (const Engine *engine)
{
  return engine->met;
}

Evaluator *
engine_new_evaluator (const Engine *engine, size_t cache_bytes)
{
  return evaluator_new (engine->network, engine->kernel, &engine->escapes, cache_bytes);
}
