#pragma once

#include "base/json.h"
#include "shell/state.h"

/* Moves the cursor as GNU Backgammon's `navigate` does. Gives [actions left to go, games gone]. */
json_t *python_call_navigate (Shell *shell, const json_t *request, GError **error);
