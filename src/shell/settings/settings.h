/* Everything that `set` can change and `save settings` keeps, as plain data. */
#pragma once

#include "analysis/plan.h"
#include "report/gnubg/export.h"
#include "shell/settings/rollout_options.h"

#define BUILT_IN_MET "default"

enum
{
  NAME_BYTES = 128,
  PATH_BYTES = 4096,
};

enum
{
  METHOD_EVALUATION,
  METHOD_ROLLOUT,
};

/* How plays, or the cube, are judged. */
typedef struct
{
  int plies;
  bool cubeful;
  float noise;
  bool deterministic;
  int method;
  RolloutOptions rollout;
  RolloutSettings rollout_in_force; /* what settings_settle makes of that */
} Lookahead;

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
  int luck_plies;
  bool sides[2];
} AnalysisOptions;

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
/* To be called when FIELD has changed. Each `type rollout` follows `set rollout` until one of its
   own settings is changed. */
void settings_settle (Settings *settings, const void *field);

/* Sets the plies and the filters of that depth too, and ends any noise. */
void search_options_set_level (SearchOptions *options, Level level);
/* As if neither plays nor the cube were of `type rollout`. */
SearchPair search_options_without_rollouts (const SearchOptions *options);
/* PAIR may point into OPTIONS. Fails if they call for a rollout that rollout_options_check refuses.
 */
gboolean search_options_pair (const SearchOptions *options, SearchPair *pair, GError **error);
gboolean settings_for_analysis (const Settings *settings, AnalysisSettings *analysis,
                                GError **error);
/* For a new match of LENGTH points, or 0 for money. */
Stakes settings_stakes (const Settings *settings, int length);
