/* The parts of the verb analyse: analyse.c reads the request, analyse_items.c finds the matches,
   analyse_batch.c takes each through the analysis, and analyse_report.c says what came of it. */
#pragma once

#include "analysis/analyser.h"
#include "analysis/comparison.h"
#include "analysis/pipeline.h"
#include "cli/output_folder.h"
#include "cli/verbs/analyse_pages.h"
#include "report/text/analysis.h"
#include "store/store.h"

typedef struct
{
  Paths paths;
  gboolean stored;
  gboolean csv;
  gboolean excel;
  gboolean brief;
  gboolean redo;
  gboolean compare;
  gboolean exercise;
  gboolean roll_out;
  RolloutSettings rollout;
  bool from_store; /* --redo with no path */
  char *db_path;
  char *sgf_path;
  bool sgf_is_folder;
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
  int number;       /* from 1 */
  int in_file;      /* how many matches the file has */
  gint64 stored_id; /* if it was read from the database */
  char *save_path;  /* in the folder of -o */
  Record *record;
  Record *as_stored; /* for --compare: with the analysis of its file */
  Replay *replay;
  Plan *plan;
  Review *review; /* NULL if it was not analysed */
  Review *stored_review;
  Comparison *comparison; /* or NULL */
  ReviewReasons *reasons; /* or NULL */
  RolloutTally rollouts;
  gint64 version;
  bool is_match; /* and not a bare position */
  bool known;    /* to the database */
  bool replaced; /* what that had */
  bool skipped;  /* found in a folder or an archive, and not meant for this */
  GError *error; /* why it was not analysed */
} AnalyseItem;

typedef struct
{
  gint64 analysed;
  gint64 positions;
  gint64 invalid;
  gint64 known;
  gint64 replaced;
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
  bool needs_gap; /* between the last report and the next */
  bool has_listed_errors;
  bool player_found;  /* in some match */
  char *last_players; /* to name instead, if he is in none */
} AnalyseReport;

typedef struct
{
  Cli *cli;
  AnalyseRequest *request;
  AnalyseReport report;
  AnalysisSettings settings;
  SearchPair search; /* those of the finished analysis, with its rollouts */
  Analyser *analyser;
  Store *store;
  Pages *pages;
  OutputFolder *folder;
  GHashTable *claimed; /* versions of the matches that are on their way to the store */
  GPtrArray *to_save;  /* of Record, for -o */
  GError *error;       /* what ended the run */
} AnalyseRun;

/* DATA is an AnalyseItem. */
void analyse_item_free (void *data);
bool analyse_needs_review (const AnalyseRun *run, const AnalyseItem *item);
MatchOrigin analyse_origin (const AnalyseRun *run, const AnalyseItem *item);

/* Gives PIPELINE an AnalyseItem for every match of the request, until it or the run fails. */
void analyse_add_items (AnalyseRun *run, Pipeline *pipeline);

/* Failures of single inputs are reported and leave their mark on cli->status; an ERROR ends the
   run. */
gboolean analyse_batch (Cli *cli, AnalyseRequest *request, GError **error);

/* The side of the player who was asked for, or NO_SIDE. */
int analyse_chosen_side (const AnalyseRequest *request, const Record *record);
/* The least loss that the outputs give reasons for; NAN if they give none. */
double analyse_least_explained (const AnalyseReport *report, const AnalyseItem *item);

/* The first two are false once the output is closed. */
bool analyse_report_begin (AnalyseReport *report);
bool analyse_report_item (AnalyseReport *report, const AnalyseItem *item);
/* Gives ITEM its page, or says in the index why it has none. */
gboolean analyse_report_page (const AnalyseReport *report, const AnalyseItem *item, Pages *pages,
                              GError **error);
void analyse_report_end (AnalyseReport *report);
