/* The saved settings and the start-up file. Both are lists of commands. */
#pragma once

#include "shell/state.h"

/* Where `save settings` writes unless it is told otherwise. */
char *settings_file_path (const Shell *shell);
GString *settings_file_text (const Shell *shell);

/* Quietly runs whichever start-up files the shell's folder has, GNU Backgammon's first. */
void settings_file_run_all (Shell *shell);
