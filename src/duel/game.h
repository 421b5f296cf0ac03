/* Matches, or money games without the Jacoby rule or beavers, between the engine and an external
   player. */
#pragma once

#include "external/player.h"

typedef struct
{
  SearchPair search; /* if it is cubeless, so are the games */
  int match_length;  /* 0 for single money games */
  guint32 seed;
  bool measure_luck;
} DuelSettings;

/* For the engine. */
typedef struct
{
  double gain; /* points, or a half either way for a match */
  double luck; /* on that scale; its expected value is zero, whoever plays better */
  int cube;    /* the highest */
} DuelResult;

/* Plays the dice sequence of number SEQUENCE twice, with the seats changed. An illegal answer from
 * the opponent is an error. */
gboolean duel_play_pair (Analyser *analyser, ExternalPlayer *opponent, const DuelSettings *settings,
                         guint32 sequence, DuelResult results[2], GError **error);
