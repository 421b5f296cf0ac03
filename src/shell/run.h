/* Running command lines. */
#pragma once

#include "shell/lines.h"
#include "shell/state.h"

enum
{
  SHELL_FAILED = 2,
  /* Of command files, or of scripts, that load each other. */
  MAX_NESTING = 32,
};

/* Runs one line as if it were typed: its output or its error is printed and flushed. Returns
   whether it succeeded. Afterwards the shell may be leaving. */
gboolean shell_run_line (Shell *shell, const char *line);

/* Runs LINES until they end or the shell is leaving. With a NAME, errors say where they are. */
gboolean shell_run_lines (Shell *shell, Lines *lines, const char *name, GError **error);

/* Runs each line of a file. Fails only if the file cannot be read. */
gboolean shell_run_file (Shell *shell, const char *path, GError **error);

/* Reports ERROR as that of a failed command, which under --strict ends the run. */
void shell_fail (Shell *shell, const GError *error, const char *where);

/* Reads and runs commands on a terminal, with line editing, history and completion, until the shell
 * is leaving. */
void prompt_run (Shell *shell);
