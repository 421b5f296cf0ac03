/* Totals and ratings of a game or a match. Losses and error rates are zero or more. A rate with
   nothing to divide by is NAN, and its rating NULL. */
#pragma once

#include "analysis/decision.h"
#include "analysis/estimate.h"

enum
{
  SKILL_MARKS = MARK_VERY_BAD + 1,
  LUCK_MARKS = MARK_VERY_LUCKY - MARK_VERY_UNLUCKY + 1,
};

/* How well checkers, the cube or both were handled. */
typedef struct
{
  int total;   /* decisions, with forced plays, lost turns and plays that were not analysed */
  int rated;   /* unforced plays, and close or actual cube decisions */
  int counted; /* in the PR */
  int marks[SKILL_MARKS];
  Amount loss;
  Amount error_rate; /* gnubg's, for each rated decision; not multiplied by 1000 */
  double pr;
  const char *rating; /* "Supernatural" to "Awful!" */
  double fibs_loss;   /* rating points that the errors cost; NAN for money */
} SkillTotals;

typedef struct
{
  int rolls;
  int unjudged;          /* further rolls, which the rate counts as gnubg does */
  int marks[LUCK_MARKS]; /* by LuckMark - MARK_VERY_UNLUCKY */
  Amount total;
  Amount rate;        /* for each roll */
  const char *rating; /* "Go to bed" to "Go to Las Vegas" */
} LuckTotals;

typedef struct
{
  SkillTotals plays;
  SkillTotals cube;
  SkillTotals overall;
  double snowie_error_rate; /* not multiplied by 1000 */
  LuckTotals luck;
  SkillTotals phases[PHASES]; /* checkers and cube together */

  int choices[CUBE_CHOICES];
  int optional_doubles_not_made;
  int cube_errors[CUBE_ERRORS]; /* of any size, as gnubg counts them */
  Amount cube_error_loss[CUBE_ERRORS];
  int marked_cube_errors[CUBE_ERRORS]; /* doubtful or worse, as every other report does */
  double marked_cube_loss[CUBE_ERRORS];

  /* What the finished games gained: match winning chance, so +0.5 for a match won, or points. */
  double result;
  double net_luck; /* in those games and that unit, less the opponent's; NAN if not judged */
  double luck_adjusted_result; /* the result less that */
  MeanEstimate advantage;      /* the result for each game */
  MeanEstimate luck_adjusted_advantage;
  /* Matches only, else NAN: the FIBS rating that the errors suggest, and the lead in rating that
     the luck-adjusted result does. */
  double fibs_rating;
  double fibs_lead;
} PlayerStatistics;

typedef struct
{
  int match_length; /* 0 for money */
  int finished_games;
  PlayerStatistics players[2];
} Statistics;

/* A PR is this many times the equity lost for each counted decision. */
enum
{
  PR_SCALE = 500,
};

/* NAN with no decisions. */
double pr_of (double loss, double counted);
/* The name of an error rate that is not multiplied by 1000. */
const char *rating_of (double error_rate);
/* The name of the mean luck of a roll. */
const char *luck_rating_of (double rate);
/* The places of those names on their scales, from 0 for the worst. */
int rating_rank (double error_rate);
int luck_rating_rank (double rate);

/* Start from zeros and the match length, add everything, then finish. */
void statistics_add_decision (Statistics *statistics, const Decision *decision);
void statistics_add_roll (Statistics *statistics, const Roll *roll);
/* As in gnubg, a play that has no analysis is among the unmarked moves. */
void statistics_add_unjudged_play (Statistics *statistics, const Roll *roll);
/* For one game, in which side 0 gained RESULT; NAN if it was not finished. */
void statistics_finish_game (Statistics *game, double result);
/* For a match of COUNT finished statistics of GAMES. */
void statistics_finish_match (Statistics *match, const Statistics *games, guint count);
