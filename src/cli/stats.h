/* The parts of the verb stats: stats.c reads the request, and stats_answer.c answers it. */
#pragma once

#include "cli/cli.h"
#include "store/query.h"

typedef struct
{
  char *db_path;
  StoreFilter filter;
  Period period;
  gboolean csv;
  gboolean dice;
  int worst; /* 0 unless asked for */
  double min_loss;
  gboolean ids;
  char *anki_path;
} StatsRequest;

gboolean stats_answer (Cli *cli, Store *store, const StatsRequest *request, GError **error);
