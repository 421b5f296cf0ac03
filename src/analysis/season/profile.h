/* One player over many matches: how well, in what, against whom, and whether it is improving. */
#pragma once

#include "analysis/identity.h"
#include "analysis/season/grade.h"
#include "analysis/season/standing.h"

typedef struct
{
  int count;
  double loss;
} ErrorTotal;

typedef struct
{
  int away[2]; /* the player's first; 0 for money */
  bool crawford;
  Standing standing;
} ScoreStanding;

/* The matches that were analysed in one way. */
typedef struct
{
  char engine[64];
  int plies;
  bool rolled_out;
  int matches;
} AnalysisTotal;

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

/* One match, for a list of them. Its texts are borrowed. */
typedef struct
{
  gint64 id;
  const char *file;
  int number;
  IsoDate date;
  const char *event; /* or NULL; so is the next */
  const char *site;
  int length;
  bool valid;
  Grade grade;
  const char *players[2];
  int score[2];
  double pr[2];
} ListedMatch;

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
  ErrorTotal cube_errors[CUBE_ERRORS]; /* the marked ones, so they add up to those of CUBE */
  ErrorTotal resignations;             /* marked errors in offers and answers, which no PR counts */
  GPtrArray *scores;                   /* of ScoreStanding, by the points away, and money last */
  GArray *analyses;                    /* of AnalysisTotal, the commonest first */
  int undated_left_out;                /* matches that a filter of dates could not place */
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
  GHashTable *scores_by_key;
  Standing *current_score;
  Standing *current_period;
  Standing *current_opponent;
  int current_game;
} Profile;

Profile *profile_new (const char *player, Period period);
void profile_free (Profile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Profile, profile_free)

/* Matches come in the order of their dates, each followed by its decisions in order. */
void profile_begin_match (Profile *profile, IsoDate date, const char *opponent, const Grade *grade);
void profile_add_decision (Profile *profile, const Gist *gist);
/* ACTUAL is 1 or 0 for a match, or a money game's points. NET_LUCK, in the same unit, is the
   player's less the opponent's, or NAN. */
void results_add (Results *results, double actual, double net_luck);
void profile_finish (Profile *profile);
