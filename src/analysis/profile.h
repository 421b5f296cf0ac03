/* One player over many matches: how well, in what, against whom, and whether it is improving. */
#pragma once

#include "analysis/identity.h"
#include "analysis/statistics.h"

/* The PR over some of a player's decisions. */
typedef struct
{
  char *name; /* of a period or an opponent; else NULL */
  int matches;
  int decisions; /* counted in the PR */
  int errors;    /* doubtful or worse */
  double loss;
  double share; /* of all the equity that the player lost */
  MeanEstimate pr;

  /* While it is being added up. */
  Sample single_decisions;
  Sample games;
  double game_loss;
  int game_decisions;
} Standing;

typedef struct
{
  int count;
  double loss;
} CubeErrorTotal;

enum
{
  RECENT_MATCHES = 10,
};

/* One match, for a graph. */
typedef struct
{
  IsoDate date;
  const char *opponent; /* belongs to the profile */
  int decisions;
  double loss;
  double pr;
  double recent_pr; /* over the RECENT_MATCHES that end with this one */
} TrendPoint;

typedef struct
{
  int played;                 /* finished matches, or money games */
  double total;               /* matches won, or points */
  MeanEstimate actual;        /* the share of matches won, or points a game */
  MeanEstimate luck_adjusted; /* the same with both players' luck taken out */

  /* While it is being added up. */
  Sample actual_sample, adjusted_sample;
} Results;

typedef enum
{
  PERIOD_MONTH,
  PERIOD_YEAR,
  PERIOD_DAY,
} Period;

typedef struct
{
  char *player;
  GPtrArray *handles; /* the other names that were joined to this one */
  Standing overall;
  Standing plays;
  Standing cube;
  Standing phases[PHASES];
  CubeErrorTotal cube_errors[CUBE_ERRORS];
  GPtrArray *periods;   /* of Standing, the oldest first; undated matches are in none */
  GPtrArray *opponents; /* of Standing, those met most often first */
  GArray *trend;        /* of TrendPoint, the oldest first and undated ones before those */
  /* The PR of the later half of the dated matches less that of the earlier half. */
  MeanEstimate change;
  Results match_results;
  Results money_results;

  /* While it is being added up. */
  Period period;
  GHashTable *opponents_by_name;
  Standing *current_period;
  Standing *current_opponent;
  int current_game;
} Profile;

/* What a profile needs to know of a decision. */
typedef struct
{
  int game;
  DecisionKind kind;
  Phase phase;
  CubeError cube_error;
  bool marked;
  bool counted;
  double loss;
} DecisionCost;

Profile *profile_new (const char *player, Period period);
void profile_free (Profile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Profile, profile_free)

/* Matches come in the order of their dates, each followed by its decisions in order. */
void profile_begin_match (Profile *profile, IsoDate date, const char *opponent);
void profile_add_decision (Profile *profile, const DecisionCost *cost);
/* ACTUAL is 1 or 0 for a match, or a money game's points. NET_LUCK, in the same unit, is the
   player's less the opponent's, or NAN. */
void results_add (Results *results, double actual, double net_luck);
void profile_finish (Profile *profile);
