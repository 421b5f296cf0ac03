/* Plays and dice as people write them. */
#pragma once

#include <glib.h>

#include "rules/play.h"

enum
{
  MAX_WRITTEN_STEPS = 12,
};

/* Any two places from OFF to BAR: it may cover several dice, or be impossible. */
typedef struct
{
  uint8_t from;
  uint8_t to;
  bool hit; /* marked with a star */
} WrittenStep;

/* Chains and repeats are spelt out: 24/18/13 and 13/7(2) are two steps each. */
typedef struct
{
  WrittenStep steps[MAX_WRITTEN_STEPS];
  uint8_t length;
} WrittenPlay;

/* Returned by value, so that `notation_write (&play).text` can be an argument. */
typedef struct
{
  char text[MAX_WRITTEN_STEPS * sizeof "bar/off* "];
} PlayText;

/* Reads "8/5 6/5", "8-5, 6-5", "24/18/13", "13/7*(2)", "Bar/22*", "b/22", "25/22", "6/off", "6/0"
   and gnubg's "8 5 6 5". Nothing, "0/0", "cannot move" and "no move" have no steps. */
gboolean notation_parse (const char *text, WrittenPlay *written, GError **error);
/* Reads "31", "3-1", "3 1" or "3,1". */
gboolean notation_parse_dice (const char *text, Dice *dice, GError **error);

/* As gnubg writes it: "bar/22* 13/7(2) 6/off". Empty if PLAY has no steps. */
PlayText notation_write (const Play *play);
/* Step by step in the order given, with hits: "bar/22* 22/21", or if NUMERIC "25/22* 22/21". */
PlayText notation_write_steps (const WrittenPlay *written, bool numeric);

/* One step for each die, with its hits marked. */
WrittenPlay notation_of_play (const Play *play);
/* The steps that notation_write shows: one checker's are joined, except where it hits. */
WrittenPlay notation_joined (const Play *play);
