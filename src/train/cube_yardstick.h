/* Close cube decisions at all kinds of score, rolled out. The file has a line for each: its XGID,
   the equities of no double and of double and take, and their standard errors. */
#pragma once

#include "search/search.h"

typedef struct
{
  int decisions;
  double rms; /* error of the two equities, with the rollouts' own variance taken out */
} CubeAccuracy;

/* Appends decision NUMBER, which the seed fixes. */
void cube_yardstick_append (GString *text, Searcher *searcher, uint64_t seed, int number,
                            int trials);

gboolean cube_yardstick_measure (const char *path, Searcher *searcher, int plies,
                                 CubeAccuracy *accuracy, GError **error);
