/* An `external` server at 0-ply, on a thread and a free loopback port. */
#pragma once

#include "external/server.h"

typedef struct
{
  char *address;
  Analyser *analyser;
  ExternalSettings settings;
  ExternalServer *server;
  GThread *thread;
} Served;

Served *served_start (bool cubeful);
void served_stop (Served *served);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Served, served_stop)
