/* Something wrong or odd in a record. */
#pragma once

#include "record/action.h"

typedef enum
{
  SEVERITY_WARNING, /* an oddity that loses nothing */
  SEVERITY_ERROR,   /* the rules forbid it, or the record contradicts itself */
} Severity;

enum
{
  NO_ACTION = -1,
};

/* The names of oddities that break no rule. The others are rule_name's. */
#define RULE_NAME_DEAD_CUBE "dead-cube"
#define RULE_NAME_UNFINISHED "unfinished"

typedef struct
{
  Severity severity;
  const char *rule; /* static, as in "larger-die" */
  char *message;    /* may quote the file, control characters and all */
  Source source;
  int game;   /* an index */
  int action; /* an index, or NO_ACTION for the game's score or result */
  int move;   /* counted from 1, or 0 */
  int side;   /* or NO_SIDE */
} Finding;
