/* What the Python module can ask of the shell. */
#pragma once

#include "base/json.h"
#include "shell/state.h"

/* REQUEST is an object with the "call" and its arguments. Returns the result, or NULL. */
json_t *python_call (Shell *shell, const json_t *request, GError **error);
