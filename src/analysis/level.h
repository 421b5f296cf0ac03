/* How hard to look. Every face turns its own options into one pair of settings. */
#pragma once

#include "search/search.h"

typedef struct
{
  SearchSettings play;
  SearchSettings cube; /* also for a position's value, and for a resignation */
} SearchPair;

/* By Level, and then NULL. */
extern const char *const LEVEL_NAMES[];

gboolean level_parse (const char *name, Level *level, GError **error);

SearchPair search_pair_for_level (Level level);
/* A plain search of that depth. */
SearchPair search_pair_for_plies (int plies);
void search_pair_set_cubeful (SearchPair *search, bool cubeful);
/* Takes the second best play to the full depth too, so that a hint can say how far behind it is. */
void search_pair_keep_runner_up (SearchPair *search);
