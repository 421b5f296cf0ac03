/* Reads the boards and dictionaries that a script passes. */
#pragma once

#include "base/json.h"
#include "shell/settings/settings.h"

/* Leaves *NUMBER as it is if VALUE is NULL. NAME is for the error message. */
gboolean python_read_int (const json_t *value, const char *name, int min, int max, int *number,
                          GError **error);
/* Changes POSITION as far as REQUEST has a "board", or keys of a "cubeinfo" or "posinfo". */
gboolean python_read_position (const json_t *request, Position *position, GError **error);
/* Likewise for an "evalcontext". */
gboolean python_read_search (const json_t *request, Lookahead *lookahead, GError **error);
