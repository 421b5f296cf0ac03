/* The networks, their kernel and the match equity table. Read-only, so threads share it. */
#pragma once

#include <glib.h>

#include "engine/met.h"

typedef struct Engine Engine;

/* NULL chooses the built-in network, the default table and the processor's fastest kernel. */
typedef struct
{
  const char *network_path;
  const char *met_path;
  const char *kernel_name;
} EngineOptions;

/* OPTIONS may be NULL. Takes well under a millisecond with the built-in network. */
Engine *engine_new (const EngineOptions *options, GError **error);
void engine_free (Engine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Engine, engine_free)

/* Names the network by its checksum, as in "tabla-3fa91c07". */
const char *engine_name (const Engine *engine);
const char *engine_kernel_name (const Engine *engine);
const Met *engine_met (const Engine *engine);

/* See evaluator.h. ENGINE must outlive it. */
struct Evaluator *engine_new_evaluator (const Engine *engine, size_t cache_bytes);
