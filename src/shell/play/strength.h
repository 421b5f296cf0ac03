/* Named strengths for the computer's play. scripts/measure-strengths gives each one's PR. */
#pragma once

#include "shell/settings/settings.h"

/* The weakest first. They end with NULL. */
extern const char *const STRENGTH_NAMES[];

/* STRENGTH is an index of those names. */
void strength_apply (SearchOptions *options, int strength);
/* NULL if OPTIONS are no strength's. */
const char *strength_name (const SearchOptions *options);
