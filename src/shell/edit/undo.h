/* The states that the match has been in, for `undo` and `redo`. */
#pragma once

#include "shell/state.h"

UndoList *undo_list_new (void);
void undo_list_free (UndoList *list);

/* Around each command. If LINE changed the match, that is one step to take back. */
void undo_before_command (Shell *shell);
void undo_after_command (Shell *shell, const char *line);
/* It rises with every step that is made or taken back. */
guint undo_revision (const UndoList *list);
