/* Positions and settings as the tuples and dictionaries of GNU Backgammon's Python interface. */
#pragma once

#include "base/json.h"
#include "rules/notation.h"
#include "search/search.h"

json_t *python_board (const Board *board);
json_t *python_cubeinfo (const Position *position, const Met *met);
json_t *python_posinfo (const Position *position);
json_t *python_evalcontext (int plies, bool cubeful, float noise);
json_t *python_chances (Chances chances);
/* Lists of [from, to]. */
json_t *python_written_steps (const WrittenPlay *written);
json_t *python_steps (const Play *play);
/* Null in place of NAN. */
json_t *python_number (double value);

/* Leaves *NUMBER as it is if VALUE is NULL. NAME is for the error message. */
gboolean python_read_int (const json_t *value, const char *name, int min, int max, int *number,
                          GError **error);
/* Changes POSITION as far as REQUEST has a "board", or keys of a "cubeinfo" or "posinfo". */
gboolean python_read_position (const json_t *request, Position *position, GError **error);
/* Likewise for an "evalcontext". */
gboolean python_read_search (const json_t *request, int *plies, bool *cubeful, float *noise,
                             GError **error);
