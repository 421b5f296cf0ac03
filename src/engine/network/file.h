/* Network files. docs/engine.md has the formats. */
#pragma once

#include "engine/network/network.h"

enum
{
  NETWORK_FORMAT = 2,
};

Network *network_new_built_in (void);
/* Refuses a file that is not a network, is from a later release, or is damaged. */
Network *network_load (const char *path, GError **error);
/* Always in the latest format. */
gboolean network_save (const Network *network, const char *path, GError **error);
