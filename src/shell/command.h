/* The command table, which drives dispatch, abbreviation, completion, help, the settings file and
   the reference in the manual. */
#pragma once

#include "shell/console.h"

typedef struct Command Command;

/* A command as it was typed. */
typedef struct
{
  const Command *command;
  const char *path;   /* its words in full, as in "set player 0 name" */
  const char *rest;   /* the arguments that have not been taken yet */
  void *field;        /* the part of the settings that it concerns */
  int side;           /* the player that it was given, or NO_SIDE */
  GStringChunk *pool; /* holds the words that were taken */
} Call;

typedef gboolean Handler (Shell *shell, Call *call, GError **error);

/* How a command stands to GNU Backgammon's. */
typedef enum
{
  SUPPORT_SAME,
  SUPPORT_OURS,    /* GNU Backgammon lacks it */
  SUPPORT_IGNORED, /* accepted with any arguments, and has no effect */
  SUPPORT_REFUSED,
  SUPPORT_ALIAS, /* another spelling, which lists leave out */
} Support;

/* What Tab offers for the arguments. */
typedef enum
{
  OPERAND_OTHER,
  OPERAND_FILE,
  OPERAND_PLAY,
  OPERAND_PLAYER,
  OPERAND_COMMAND,
} Operand;

typedef enum
{
  VALUE_NONE,
  VALUE_SWITCH,  /* bool */
  VALUE_FLAG,    /* one bit of an unsigned */
  VALUE_INT,     /* from MIN to MAX */
  VALUE_SEED,    /* guint32 */
  VALUE_FLOAT,   /* from MIN to MAX */
  VALUE_CHOICE,  /* an int: the index of one of CHOICES */
  VALUE_TEXT,    /* a char array of MAX bytes */
  VALUE_FILTERS, /* a FilterTable */
  VALUE_LEVEL,   /* a SearchOptions: CHOICES are the levels, which set other values too */
  VALUE_FIXED,   /* not stored: ONLY is accepted, and anything else refused */
} ValueKind;

typedef struct
{
  ValueKind kind;
  int min, max;
  unsigned flag;
  const char *only;
} Value;

struct Command
{
  const char *name;
  const char *summary; /* of a refused command: why, or what to do instead */
  Handler *run;        /* a setting without one is simply stored */
  const char *arguments;
  const char *example;        /* of the arguments */
  const char *const *choices; /* words that the argument may be */
  Operand operand;
  int variant; /* tells apart commands that share a handler */
  Support support;
  /* With a STRIDE: no player follows, and it sets for both what another command sets for one. */
  bool for_both;

  const Command *children; /* they end with one that has no name */
  Value value;
  size_t offset; /* of its field or its children's, from its parent's */
  /* If not 0, a player follows the name, and player 1's field lies this far after player 0's. */
  size_t stride;
};

const Command *command_root (void);

/* The child that WORD names: in full, else the first that it abbreviates. */
const Command *command_child (const Command *parent, const char *word);
/* Follows the words of PATH, with or without players among them, as far as they name a command.
   FULL_PATH gains the names, and REST is set to what is left; either may be NULL. */
const Command *command_find (const char *path, GString *full_path, const char **rest);
/* What WORD was perhaps meant to be among PARENT's children, or one level further down. */
char *command_suggest (const Command *parent, const char *word);

static inline bool
command_takes_player (const Command *command)
{
  return command->stride && !command->for_both;
}

/* Whether help and Tab offer it: it does something, under its own name. */
static inline bool
command_is_listed (const Command *command)
{
  return command->support == SUPPORT_SAME || command->support == SUPPORT_OURS;
}

/* A whole line that uses COMMAND, whose PATH is as command_find gives it. */
char *command_example (const Command *command, const char *path);
/* PATH with NAME added. */
char *command_path (const char *path, const char *name);
