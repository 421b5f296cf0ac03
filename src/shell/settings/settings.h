/* Everything that `set` can change and `save settings` keeps, as plain data. */
#pragma once

#include "analysis/plan.h"
#include "report/gnubg/export.h"
#include "search/rollout.h"

#define BUILT_IN_MET "default"

enum
{
  NAME_BYTES = 128,
  PATH_BYTES = 4096,
};

typedef struct
{
  int plies;
  bool cubeful;
  float noise;
} Lookahead;

/* of_depth[N - 1] are the filters of an N-ply search. */
typedef struct
{
  MoveFilter of_depth[MAX_PLIES][MAX_PLIES];
} FilterTable;

/* How hints, the analysis or a computer player search, in GNU Backgammon's terms. */
typedef struct
{
  int level; /* a Level. It holds for plays, or for the cube, while the plies are its own. */
  Lookahead play;
  Lookahead cube;
  FilterTable filters;
} SearchOptions;

typedef enum
{
  PLAYER_HUMAN,
  PLAYER_COMPUTER,
  PLAYER_EXTERNAL,
} PlayerKind;

typedef struct
{
  PlayerKind kind;
  SearchOptions search;
} PlayerSettings;

typedef struct
{
  SearchOptions search;
  Thresholds thresholds;
  bool plays, cube, luck;
  bool sides[2];
} AnalysisOptions;

typedef struct
{
  int play_plies;
  int cube_plies;
  FilterTable filters;
} RolloutPlayer;

typedef struct
{
  int trials;
  guint32 seed;
  bool cubeful, variance_reduction, stratified;
  bool truncate;
  int truncation;
  int cubeless_truncation_plies, cubeful_truncation_plies;
  bool stop_early;
  int min_trials;
  float stop_margin;
  RolloutPlayer players[2];
} RolloutOptions;

typedef struct
{
  bool bearoff, crawford, game, move, roll, resign;
  int doubles;
} Automatic;

typedef struct
{
  bool on, plays, cube, explain;
  int skill; /* the least SkillMark that gets a warning, less MARK_DOUBTFUL */
} Tutor;

enum
{
  VARIATION_NACKGAMMON,
  VARIATION_STANDARD,
};

enum
{
  ANSWER_YES,
  ANSWER_NO,
  ANSWER_ASK,
};

typedef struct
{
  SearchOptions evaluation;
  bool evaluation_as_analysis;
  AnalysisOptions analysis;
  RolloutOptions rollout;
  PlayerSettings players[2];
  int threads; /* 0 for every core */
  char met_path[PATH_BYTES];

  Automatic automatic;
  Tutor tutor;
  int match_length;
  int beavers;
  int variation;
  bool jacoby, cube_use;
  bool record_games, keep_unsaved;
  char default_names[2][NAME_BYTES];

  GnubgStyle style;
  GnubgExportOptions export;
  bool raw_board, display, clockwise, start_at_first_game;
  bool confirm_new, confirm_save;
  int default_answer;
  char prompt[NAME_BYTES];
  char database[PATH_BYTES];
} Settings;

void settings_init (Settings *settings);

/* Sets the plies and the filters of that depth too. */
void search_options_set_level (SearchOptions *options, Level level);
SearchPair search_options_pair (const SearchOptions *options);
AnalysisSettings settings_for_analysis (const Settings *settings);
/* Fails if the two sides are set to play differently, which rollouts cannot do. */
gboolean settings_for_rollout (const Settings *settings, RolloutSettings *rollout, GError **error);
/* For a new match of LENGTH points, or 0 for money. */
Stakes settings_stakes (const Settings *settings, int length);
