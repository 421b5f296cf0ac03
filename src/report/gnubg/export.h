/* GNU Backgammon's text export of a position, a game or a match. */
#pragma once

#include "analysis/review.h"
#include "report/gnubg/style.h"

/* The decisions whose analysis is shown. The last three apply to the cube alone. */
typedef enum
{
  EXPORT_UNMARKED = 1 << 0,
  EXPORT_DOUBTFUL = 1 << 1,
  EXPORT_BAD = 1 << 2,
  EXPORT_VERY_BAD = 1 << 3,
  EXPORT_ACTUAL = 1 << 4,
  EXPORT_MISSED = 1 << 5,
  EXPORT_CLOSE = 1 << 6,
} ExportDisplay;

/* `set export moves` and `set export cube`. */
typedef struct
{
  bool probabilities;
  bool evaluation_parameters;
  bool rollout_parameters;
  unsigned display; /* a set of ExportDisplay */
} ExportDetail;

/* `set export`. */
typedef struct
{
  bool annotations;
  bool analysis;
  bool statistics;
  bool match_information;
  int board_every; /* 0 for no boards */
  bool sides[2];
  int plays; /* listed at most, besides the one played */
  ExportDetail moves;
  ExportDetail cube;
} GnubgExportOptions;

GnubgExportOptions gnubg_export_options_default (void);

/* Or NULL. gnubg takes whoever transcribed a text match for its annotator. */
const char *gnubg_annotator (const Record *record);

/* The file of a match's GAME, from 0: "P.txt", "P_002.txt" and so on. */
char *gnubg_export_path (const char *path, int game);

typedef struct
{
  const GnubgStyle *style;
  const GnubgExportOptions *options;
  const Met *met;
  const Review *review; /* of the record, whether or not it has been analysed */
} GnubgExport;

/* One game's file. That of the record's last game ends with the statistics of the whole. */
void gnubg_export_game (GString *out, const GnubgExport *export, int game);

/* The position before one of the record's actions, and that action with its analysis. */
void gnubg_export_action (GString *out, const GnubgExport *export, int game, int action);
/* A POSITION after GAME's last action, in which nothing has been done yet. HINT may be NULL. */
void gnubg_export_position (GString *out, const GnubgExport *export, int game,
                            const Position *position, const StoredAnalysis *hint);
