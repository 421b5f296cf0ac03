/* The Python module's calls that use the engine. Each is as python_call. */
#pragma once

#include "shell/python/calls.h"

json_t *python_call_evaluate (Shell *shell, const json_t *request, GError **error);
json_t *python_call_best_play (Shell *shell, const json_t *request, GError **error);
json_t *python_call_hint (Shell *shell, const json_t *request, GError **error);
json_t *python_call_cubeinfo (Shell *shell, const json_t *request, GError **error);
json_t *python_call_outcomes (Shell *shell, const json_t *request, GError **error);
json_t *python_call_met (Shell *shell, const json_t *request, GError **error);
json_t *python_call_settings (Shell *shell, const json_t *request, GError **error);
