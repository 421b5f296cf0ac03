/* Talks to the shell of the real program, or of GNU Backgammon, and parts its replies. */
#pragma once

#include "support/program.h"

/* Runs COMMANDS, which end with NULL, on PROGRAM's standard input in FOLDER, which may be NULL.
   Gives what each printed, on either stream. Every search is at 0-ply. */
GStrv dialogue_run (const char *folder, const char *program, const char *const *commands);

/* A command, and a part of its reply; or, after a "!", something that the reply must lack. */
typedef struct
{
  const char *command;
  const char *reply;
} Exchange;

void dialogue_expect (const char *folder, const Exchange *exchanges);
#define DIALOGUE_IN(folder, ...) dialogue_expect (folder, (const Exchange[]){ __VA_ARGS__, { 0 } })
#define DIALOGUE(...) DIALOGUE_IN (NULL, __VA_ARGS__)

void scratch_write (const char *folder, const char *name, const char *text);

#define START "4HPwATDgc/ABMA"
#define SAMPLE_MATCH TOP_SRCDIR "/tests/data/shell/match.mat"
#define TWO_PEOPLE                                                                                 \
  { "set player both human", "" }, { "set defaultnames Ann Bob", "" },                             \
      { "set automatic roll off", "" },                                                            \
  {                                                                                                \
    "set automatic game off", ""                                                                   \
  }

/* A scratch folder that has the sample match as "my match.mat". */
Scratch *scratch_with_match (void);
