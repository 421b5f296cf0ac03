/* The command line of tabla-duel. */
#pragma once

#include "duel/game.h"

typedef struct
{
  DuelSettings settings;
  int games;
  double minutes;
  char *network_path; /* or NULL */
  char *level;        /* or NULL */
  char **addresses;   /* of the opponents; at least one */
} DuelOptions;

/* WORDS start with the program's name and end with NULL. OPTIONS must be cleared even after a
   failure. */
gboolean duel_options_parse (const char *const *words, DuelOptions *options, GError **error);
void duel_options_clear (DuelOptions *options);
