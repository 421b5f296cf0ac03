/* The other end of the Python module `gnubg`. The two talk in lines of JSON over a socket pair, so
   that the program need not link to Python. */
#pragma once

#include "shell/state.h"

/* Runs the script at PATH under python3, and answers its calls until it ends. If it calls
   sys.exit, the shell is then leaving with that status. */
gboolean python_run_file (Shell *shell, const char *path, GError **error);

/* Answers a module that has started this program and handed it DESCRIPTOR, which is then closed. */
gboolean python_serve (Shell *shell, int descriptor, GError **error);
