/* Every row of the command table but the aliases, in order. */
#pragma once

#include "shell/command.h"

typedef struct
{
  const Command *command;
  char *path; /* as in "set player PLAYER name" */
  /* The path of an earlier branch that has the same children, or NULL. */
  const char *same_as;
} Row;

/* Of Row. Unless WITH_REPEATS, what lies below a branch with SAME_AS is left out. */
GArray *walk_table (bool with_repeats);

static inline const Row *
walk_row (const GArray *rows, guint index)
{
  return &g_array_index (rows, Row, index);
}
