/* What check, convert and analyse share: the paths on the command line, the options that say how
   to read them, and the progress bar. */
#pragma once

#include "cli/cli.h"
#include "formats/io/input.h"
#include "record/overrule.h"

/* An option and its opposite, as --jacoby and --no-jacoby. */
typedef struct
{
  gboolean on;
  gboolean off;
} OptionPair;

/* Start from zeros. */
typedef struct
{
  char *shard;
  char *encoding;
  char *dates;
  char *match;
  char *cube_limit;
  OptionPair crawford;
  OptionPair jacoby;
  OptionPair beavers;

  Overruling overruling;
  InputWalker *walker;
  Progress *progress;
  gint64 expected; /* files in all; 0 if unknown */
  gint64 done;     /* files; the verb counts them */
} Paths;

#define PATHS_VALUE(name, field, description, value)                                               \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_STRING, &(field), description, value                                  \
  }
#define PATHS_SWITCH(name, field, description)                                                     \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_NONE, &(field), description, NULL                                     \
  }

/* For a verb's table of options. */
#define PATHS_OPTIONS(paths)                                                                       \
  PATHS_VALUE ("shard", (paths)->shard,                                                            \
               "Take only share I, from 1, of N stable shares of the files", "I/N"),               \
      PATHS_VALUE ("encoding", (paths)->encoding, "The code page of text that is not Unicode",     \
                   "NAME"),                                                                        \
      PATHS_VALUE ("dates", (paths)->dates, "Read a date such as 05/03/2024 as dmy or as mdy",     \
                   "ORDER"),                                                                       \
      PATHS_VALUE ("match", (paths)->match,                                                        \
                   "Whatever a record says, it is a match to N points, or money play if N is 0",   \
                   "N"),                                                                           \
      PATHS_SWITCH ("crawford", (paths)->crawford.on, "A match has the Crawford rule"),            \
      PATHS_SWITCH ("no-crawford", (paths)->crawford.off, "A match has no Crawford rule"),         \
      PATHS_SWITCH ("jacoby", (paths)->jacoby.on, "For money, gammons count only after a double"), \
      PATHS_SWITCH ("no-jacoby", (paths)->jacoby.off, "For money, gammons always count"),          \
      PATHS_SWITCH ("beavers", (paths)->beavers.on, "For money, beavers are allowed"),             \
      PATHS_SWITCH ("no-beavers", (paths)->beavers.off, "For money, beavers are forbidden"),       \
      PATHS_VALUE ("cube-limit", (paths)->cube_limit,                                              \
                   "The cube goes no higher than VALUE; 0 is no limit", "VALUE")

void paths_clear (Paths *paths);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Paths, paths_clear)

/* After cli_parse. False after a mistake in the arguments, which it has reported. */
bool paths_open (Paths *paths, Cli *cli);
/* input_read, as the options say. Safe on any thread. */
Document *paths_read (const Paths *paths, const Input *input, GError **error);
/* The same for the one record file that the only argument comes to. */
Document *paths_read_only (const Paths *paths, const Cli *cli, GError **error);
/* Moves the bar to the files done and a FRACTION of the next. */
void paths_show_progress (Paths *paths, double fraction);
/* For a verb that has found no record, which is no failure. One shard may well have none. */
void paths_warn_of_none (const Paths *paths, Cli *cli);
/* Whether the arguments name several paths, or a folder. */
bool paths_are_many (const Cli *cli);
/* The one file that the arguments come to; NULL if there is none, or more. */
Input *paths_only_input (Paths *paths);
