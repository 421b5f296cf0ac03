/* The text by which a network's file says what it is. */
#pragma once

#include "engine/network/network.h"

typedef struct
{
  NetworkShape shape;
  NetworkIntake intake;
  int features[FEATURES]; /* the place of each among those that the engine computes */
} NetworkDescription;

/* Of a network that takes all the engine's features. */
char *network_description_write (NetworkShape shape);
/* Refuses a network that needs a feature, an output or a shape that this release lacks. */
gboolean network_description_read (const char *text, size_t length, NetworkDescription *description,
                                   GError **error);
/* Fills in the features that format 1 took for granted. */
void network_description_of_format_1 (NetworkDescription *description);
