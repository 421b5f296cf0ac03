/* What else a player might have done: a short list in one shape for checkers and cube. */
#pragma once

#include "analysis/decision.h"

enum
{
  MAX_OPTIONS = 6,
};

typedef struct
{
  PlayText text;     /* as decision_played_text gives it */
  WrittenPlay steps; /* as TEXT shows them; a cube choice has none */
  int rank;          /* from 1 */
  bool played;
  float equity; /* for the one who decides */
  float loss;   /* against the first */
  Chances chances;
  int plies;
  int trials;  /* 0 unless it was rolled out */
  float error; /* then the standard error of EQUITY, which is 0 for a pass */
} Option;

typedef struct
{
  int count;
  Option options[MAX_OPTIONS];
} OptionList;

/* Not marked as played, and with no loss until it is in a list. */
Option option_of_play (const RankedPlay *play, int rank);
/* Options come best first. Sets the loss; one too many is dropped. */
void option_list_add (OptionList *list, Option option);

/* Every cube choice, or the BEST few plays (fewer than MAX_OPTIONS) and the one that was made. The
   best comes first. */
OptionList decision_options (const Decision *decision, int best);
