/* Whether to accept a resignation. */
#pragma once

#include "search/search.h"

/* Normalised equities of the side that is offered it. */
typedef struct
{
  float play_on;
  float accept;
} ResignationValue;

/* The side on roll offers `position->resignation`, before or after its roll. */
ResignationValue search_resignation (Searcher *searcher, const Position *position,
                                     const SearchSettings *settings);

static inline bool
resignation_should_accept (ResignationValue value)
{
  /* A chance of more that is too small to show is not worth playing on for. */
  return value.accept > value.play_on - 0.0005F;
}
