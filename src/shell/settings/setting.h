/* The commands that stand for a value in the settings: reading it, and writing it back. */
#pragma once

#include "shell/command.h"

/* Stores the call's argument in its field. On failure the field stays as it was. */
gboolean setting_store (Call *call, GError **error);
/* Says what the field now is. */
void setting_confirm (const Shell *shell, const Call *call);
/* Stores and confirms it. */
gboolean setting_apply (Shell *shell, Call *call, GError **error);
/* What any command takes, as in "on|off" or "FILE". */
char *setting_arguments (const Command *command);

/* Appends a command line for each value that lies at or below the command PATH. */
void setting_append_all (GString *out, const Settings *settings, const char *path);
