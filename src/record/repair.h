/* The smallest changes under which a record's errors go away. */
#pragma once

#include "record/replay.h"

enum
{
  MAX_REPAIRS = 3,
};

typedef enum
{
  REPAIR_DICE,
  REPAIR_STEPS,
  REPAIR_TURN, /* a roll and its play go in before the action; never certain */
  REPAIR_CUBE_VALUE,
  REPAIR_POINTS,
  REPAIR_SCORE,
} RepairKind;

typedef struct
{
  RepairKind kind;
  Source source; /* of the cell or score line to change, which may be above the error */
  int game;
  int action; /* or NO_ACTION */
  int move;
  int side;
  /* What is to stand there, by KIND. */
  Dice dice;
  WrittenPlay steps;
  int numbers[2]; /* the cube's value, the points, or the score by side */
  /* The part that changes, as "65" and "64", or "13/8" and "13/9". Either may be empty. */
  PlayText was;
  PlayText now;
  int next_fault; /* the move at which the game then fails, or 0 if it is legal to its end */
  int doubt;      /* lower is likelier */
} Repair;

typedef struct
{
  Repair repairs[MAX_REPAIRS]; /* the likeliest first */
  int count;
  bool certain; /* the first is one slip, mends the game, and has no rival */
} Suggestions;

/* The suggestions for each of REPLAY's findings, or NULL for one that has none. */
GPtrArray *repairs_suggest (const Record *record, const Replay *replay);
/* The same for a transcriber who stands by the steps of each faulty play: only its dice and earlier
   plays may change. */
GPtrArray *repairs_suggest_keeping_steps (const Record *record, const Replay *replay);
/* Appends to REPAIRS, an array of Repair, those of SUGGESTIONS that are certain. */
void repairs_add_certain (const GPtrArray *suggestions, GArray *repairs);
