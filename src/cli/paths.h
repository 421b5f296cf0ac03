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
} Paths;

/* For a verb's table of options. */
#define PATHS_OPTIONS(paths)                                                                       \
  { "shard",                                                                                       \
    0,                                                                                             \
    0,                                                                                             \
    G_OPTION_ARG_STRING,                                                                           \
    &(paths)->shard,                                                                               \
    "Take only share I, from 1, of N stable shares of the files",                                  \
    "I/N" },                                                                                       \
  {                                                                                                \
    "encoding", 0, 0, G_OPTION_ARG_STRING, &(paths)->encoding,                                     \
        "The code page of text that is not Unicode", "NAME"                                        \
  }

void paths_clear (Paths *paths);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Paths, paths_clear)

/* After cli_parse. False after a mistake in the arguments, which it has reported. */
bool paths_open (Paths *paths, Cli *cli);
/* Moves the bar to the files done and a FRACTION of the next. */
void paths_show_progress (Paths *paths, double fraction);
/* Whether the arguments name several paths, or a folder. */
bool paths_are_many (const Cli *cli);
/* The one file that the arguments come to; NULL if there is none, or more. */
Input *paths_only_input (Paths *paths);
