/* Running command lines. */
#pragma once

#include "shell/state.h"

/* Runs one line as if it were typed: its output or its error is printed and flushed. Returns
   whether it succeeded. Afterwards shell_is_leaving may be true. */
gboolean shell_run_line (Shell *shell, const char *line);

/* Runs each line of a file. Fails only if the file cannot be read. */
gboolean shell_run_file (Shell *shell, const char *path, GError **error);
