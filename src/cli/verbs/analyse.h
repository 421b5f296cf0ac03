/* The parts of the verb analyse: analyse.c reads the request, analyse_batch.c takes each match
   through the analysis, and analyse_report.c says what came of it. */
#pragma once

#include "analysis/analyser.h"
#include "cli/paths.h"
#include "cli/verbs/analyse_pages.h"
#include "report/text/analysis.h"
#include "store/store.h"

typedef struct
{
  Paths paths;
  gboolean stored;
  gboolean csv;
  gboolean brief;
  gboolean redo;
  char *db_path;
  char *sgf_path;
  char *html_path;
  char *player;
  ErrorSelection errors; /* but for its side, which depends on the match */
  double json_min_loss;
  bool wants_errors; /* an option asked about them */
} AnalyseRequest;

/* One match of a file, or a file that gave none. */
typedef struct
{
  char *file;
  bool named;
  int number;  /* from 1 */
  int in_file; /* how many matches the file has */
  Record *record;
  Replay *replay;
  Plan *plan;
  Review *review; /* NULL if it was not analysed */
  gint64 identity;
  bool is_match; /* and not a bare position */
  bool known;    /* to the database */
  bool skipped;  /* found in a folder or an archive, and not meant for this */
  GError *error; /* why it was not analysed */
} AnalyseItem;

typedef struct
{
  gint64 analysed;
  gint64 positions;
  gint64 invalid;
  gint64 known;
  gint64 failed;
  gint64 skipped;
} AnalyseCounts;

/* Start from zeros, CLI and REQUEST. */
typedef struct
{
  Cli *cli;
  const AnalyseRequest *request;
  const char *engine_name; /* NULL for a stored analysis */
  AnalyseCounts counts;
  bool in_batch; /* there is more than one named file to report on */
  bool closed;   /* the output */
  bool has_written;
  bool needs_gap;     /* between the last report and the next */
  bool player_found;  /* in some match */
  char *last_players; /* to name instead, if he is in none */
} AnalyseReport;

/* Failures of single inputs are reported and leave their mark on cli->status; an ERROR ends the
   run. */
gboolean analyse_batch (Cli *cli, AnalyseRequest *request, GError **error);

/* The first two are false once the output is closed. */
bool analyse_report_begin (AnalyseReport *report);
bool analyse_report_item (AnalyseReport *report, const AnalyseItem *item);
/* Gives ITEM its page, or says in the index why it has none. */
gboolean analyse_report_page (const AnalyseReport *report, const AnalyseItem *item, Pages *pages,
                              GError **error);
void analyse_report_end (AnalyseReport *report);
