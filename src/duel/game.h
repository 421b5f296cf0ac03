/* Money games between the engine and an external player, without the Jacoby rule or beavers. */
#pragma once

#include "external/player.h"

typedef struct
{
  SearchPair search; /* if it is cubeless, so are the games */
  guint32 seed;
  bool measure_luck;
} DuelSettings;

/* For the engine. */
typedef struct
{
  int points;
  double luck; /* in points; its expected value is zero, whoever plays better */
  int cube;    /* at the end */
} DuelResult;

/* Plays the dice sequence of number SEQUENCE twice: RESULTS[0] with the engine to start, and
   RESULTS[1] with the seats changed. An illegal answer from the opponent is an error. */
gboolean duel_play_pair (Analyser *analyser, ExternalPlayer *opponent, const DuelSettings *settings,
                         guint32 sequence, DuelResult results[2], GError **error);
