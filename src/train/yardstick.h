/* Rolled-out positions of every kind, against which networks and searches are measured. The file
   has a line for each play of a decision: kind, decision number, Position ID after the play, the
   opponent's cubeless money equity, and its standard error. */
#pragma once

#include "search/search.h"
#include "train/starts.h"

typedef struct
{
  int positions;
  double rms;       /* error of the equity, with the rollouts' own variance taken out */
  double play_loss; /* a decision, in equity */
} Accuracy;

typedef struct
{
  Accuracy kinds[START_KINDS];
  Accuracy all;
} Measurement;

/* Appends decision NUMBER, which the seed fixes: the best plays of a roll some turns into a game.
 */
void yardstick_append_decision (GString *text, Searcher *searcher, uint64_t seed, int number,
                                int trials);

/* The lines that are no comments, each as so many FIELDS. */
GPtrArray *yardstick_read_rows (const char *path, int fields, GError **error);
gboolean yardstick_measure (const char *path, Searcher *searcher, int plies,
                            Measurement *measurement, GError **error);
