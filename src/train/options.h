/* The trainer's command line. */
#pragma once

#include "train/run.h"

typedef struct
{
  Recipe recipe; /* a size of 0 was not given */
  int seed;
  int rounds;
  int cooling;
  int steps;
  int report;
  double minutes;
  double rate;
  double ranker_rate;
  double carry;
  int threads;
  int decisions;
  int trials;
  int plies;
  gboolean afresh;
  char *output;
  char *checkpoint;
  char *yardstick;
  char *cubes;
  char *network;
} TrainerOptions;

/* Takes the options out of ARGV. */
gboolean trainer_options_parse (TrainerOptions *options, int *argc, char ***argv, GError **error);
void trainer_options_clear (TrainerOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TrainerOptions, trainer_options_clear)
