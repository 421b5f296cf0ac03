/* The settings of a rollout, in GNU Backgammon's terms. */
#pragma once

#include "search/rollout.h"

/* of_depth[N - 1] are the filters of an N-ply search. */
typedef struct
{
  MoveFilter of_depth[MAX_PLIES][MAX_PLIES];
} FilterTable;

typedef struct
{
  int play_plies;
  bool cubeful_play;
  int cube_plies;
  FilterTable filters;
} RolloutPlayer;

typedef struct
{
  bool on;
  int min_trials;
  float limit;
} EarlyStop;

typedef struct
{
  bool own; /* false while these are a copy of `set rollout` */
  int trials;
  guint32 seed;
  bool cubeful, variance_reduction, stratified, opening;
  bool truncate;
  int truncation;
  int cubeless_truncation_plies, cubeful_truncation_plies;
  bool stop_at_exact_bearoff, stop_at_any_bearoff;
  EarlyStop behind;  /* its limit is a number of standard errors */
  EarlyStop precise; /* and this one's a standard error */
  RolloutPlayer players[2];
  bool later;
  int later_turn;
  RolloutPlayer later_players[2];
} RolloutOptions;

FilterTable filter_table_default (void);

RolloutOptions rollout_options_default (void);
/* Fails if the two sides are set to play differently, which rollouts cannot do. */
gboolean rollout_options_check (const RolloutOptions *options, GError **error);
/* Both sides play as player 0 is set to. The result points into OPTIONS. */
RolloutSettings rollout_options_settings (const RolloutOptions *options);
