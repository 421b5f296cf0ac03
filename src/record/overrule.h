/* What the user knows better than a record. */
#pragma once

#include "record/date.h"

/* Zeros change nothing. */
typedef struct
{
  bool has_length;
  int match_length; /* 0 for money */
  Stated crawford;  /* the rule; for a lone position, whether this is the Crawford game */
  Stated jacoby;
  Stated beavers;
  bool has_cube_limit;
  int cube_limit; /* 0 for none */
  DateOrder dates;
} Overruling;

/* Remarks on what has no effect, and drops a stored analysis that was made under other rules. */
void record_overrule (Record *record, const Overruling *overruling);
