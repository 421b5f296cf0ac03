/* The parts of the verb stats: stats.c reads the request, and stats_answer.c or stats_page.c
 * answers it. */
#pragma once

#include "cli/cli.h"
#include "store/query.h"

typedef struct
{
  const char *db_path;
  StoreFilter filter;
  Period period;
  gboolean csv;
  gboolean excel;
  gboolean dice;
  int worst; /* 0 unless asked for */
  double min_loss;
  gboolean ids;
  char *anki_path;
  char *html_path;
  gboolean exercise;
} StatsRequest;

/* Writes the request's page. */
gboolean stats_page (Cli *cli, Store *store, const StatsRequest *request, GError **error);
gboolean stats_answer (Cli *cli, Store *store, const StatsRequest *request, GError **error);
