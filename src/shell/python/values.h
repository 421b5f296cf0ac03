/* Positions and settings as the tuples and dictionaries of GNU Backgammon's Python interface. */
#pragma once

#include "base/json.h"
#include "rules/notation.h"
#include "shell/settings/rollout_options.h"

json_t *python_board (const Board *board);
json_t *python_cubeinfo (const Position *position, bool nackgammon, const Met *met);
json_t *python_posinfo (const Position *position);
json_t *python_evalcontext (int plies, bool cubeful, float noise, bool deterministic);
json_t *python_rolloutcontext (const RolloutOptions *rollout);
json_t *python_chances (Chances chances);
/* Lists of [from, to]. */
json_t *python_written_steps (const WrittenPlay *written);
json_t *python_steps (const Play *play);
/* Null in place of NAN. */
json_t *python_number (double value);

/* An equity of the side on roll, or its standard error, in the unit of the keys "cubeful-eq": match
   winning chance, but equity for money. */
json_t *python_cubeful (float equity, const Position *position, const Met *met);
json_t *python_cubeful_error (float error, const Position *position, const Met *met);
/* Adds the trials of a rolled-out VALUE, and after PREFIX its figures and their standard errors. */
void python_add_rollout (json_t *object, const char *prefix, const Valuation *value,
                         const Position *position, const Met *met);
