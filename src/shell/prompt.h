/* The prompt on a terminal, with line editing, history and completion. */
#pragma once

#include "shell/state.h"

/* Reads and runs commands until the shell is leaving. */
void prompt_run (Shell *shell);
