/* Shorthand for the rows of the command table. */
#pragma once

#include <stddef.h>

#include "shell/commands/commands.h"

#define BRANCH(word, text, below) .name = (word), .summary = (text), .children = (below)
#define COMMAND(word, text, handler) .name = (word), .summary = (text), .run = (handler)
#define IGNORED(word, text) .name = (word), .summary = (text), .support = SUPPORT_IGNORED
#define REFUSED(word, reason) .name = (word), .summary = (reason), .support = SUPPORT_REFUSED
#define FOR_WINDOW "it concerns the window"
#define WORKING_FOLDER "files are found from the working folder"
#define ALIAS .support = SUPPORT_ALIAS
#define OURS .support = SUPPORT_OURS
#define TAKES(what, sample) .arguments = (what), .example = (sample)
#define TAKES_FILE(sample) .operand = OPERAND_FILE, .example = (sample)

#define WRITES(word, text, handler, extent, sample)                                                \
  COMMAND (word, text, handler), .variant = (extent), TAKES_FILE (sample)

/* Settings. A branch moves on to a member with IN; a value then names its own member of that. */
#define IN(type, member) .offset = offsetof (type, member)
#define SETTING(word, text) .name = (word), .summary = (text)
#define SWITCH(type, member) IN (type, member), .value.kind = VALUE_SWITCH
#define FLAG(bit) .value = { .kind = VALUE_FLAG, .flag = (bit) }
#define INT(type, member, low, high)                                                               \
  IN (type, member), .value = { .kind = VALUE_INT, .min = (low), .max = (high) }
#define FLOAT(type, member, low, high)                                                             \
  IN (type, member), .value = { .kind = VALUE_FLOAT, .min = (low), .max = (high) }
#define CHOICE(type, member, words)                                                                \
  IN (type, member), .value.kind = VALUE_CHOICE, .choices = (words)
#define TEXT(type, member, bytes) IN (type, member), .value = { .kind = VALUE_TEXT, .max = (bytes) }
#define FIXED(word) .value = { .kind = VALUE_FIXED, .only = (word) }

#define SEARCH_LEVEL                                                                               \
  SETTING ("level", "Search at this level, for as long as the plies stay as it sets them"),        \
      .value.kind = VALUE_LEVEL, .choices = LEVEL_NAMES, OURS

#define MOVE_FILTER                                                                                \
  SETTING ("movefilter", "Which plays go on from LEVEL in a search of PLIES"),                     \
      TAKES ("PLIES LEVEL ACCEPT EXTRA THRESHOLD", "2 0 0 8 0.16"), .value.kind = VALUE_FILTERS
