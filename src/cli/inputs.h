/* What check and analyse share: the paths on the command line, their options and the progress
   bar. */
#pragma once

#include "cli/cli.h"
#include "formats/io/input.h"

/* Start from zeros. */
typedef struct
{
  char *shard;
  char *encoding;

  InputWalker *walker;
  Progress *progress;
  gint64 expected; /* files in all; 0 if unknown */
  gint64 done;     /* files; the verb counts them */
} Inputs;

/* For a verb's table of options. */
#define INPUTS_OPTIONS(inputs)                                                                     \
  { "shard",                                                                                       \
    0,                                                                                             \
    0,                                                                                             \
    G_OPTION_ARG_STRING,                                                                           \
    &(inputs)->shard,                                                                              \
    "Take only share I, from 1, of N stable shares of the files",                                  \
    "I/N" },                                                                                       \
  {                                                                                                \
    "encoding", 0, 0, G_OPTION_ARG_STRING, &(inputs)->encoding,                                    \
        "The code page of text that is not Unicode", "NAME"                                        \
  }

void inputs_clear (Inputs *inputs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Inputs, inputs_clear)

/* After cli_parse. False after a mistake in the arguments, which it has reported. */
bool inputs_open (Inputs *inputs, Cli *cli);
/* Moves the bar to the files done and a FRACTION of the next. */
void inputs_show_progress (Inputs *inputs, double fraction);
/* Whether the arguments name several paths, or a folder. */
bool inputs_are_many (const Cli *cli);
/* The one file that the arguments come to; NULL if there is none, or more. */
Input *inputs_only_one (Inputs *inputs);
