/* Where the dice come from. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct
{
  GRand *generator;
  guint32 seed;
  bool manual;     /* the user types each roll */
  GString *listed; /* the digits of a dice file, or NULL */
  gsize next_listed;
} DiceSource;

/* With a seed from the system. */
void dice_source_init (DiceSource *dice);
void dice_source_clear (DiceSource *dice);

/* A seed gives the same dice as it does with GNU Backgammon's Mersenne Twister. */
void dice_source_seed (DiceSource *dice, guint32 seed);
void dice_source_use_generator (DiceSource *dice);
/* Takes the file's digits from 1 to 6 in order, and starts again when they run out. */
gboolean dice_source_use_file (DiceSource *dice, const char *path, GError **error);

int dice_source_throw (DiceSource *dice);
/* Whether every roll to come is a double, as a file can have it. */
bool dice_source_only_doubles (const DiceSource *dice);

/* Of the two dice in TEXT, the one that was typed first. */
int dice_first_typed (const char *text);
