/* The verdict on one decision or roll, as plain data. Equities are normalised to a cube of 1, and a
   number that the analysis lacks is NAN. */
#pragma once

#include "analysis/phase.h"
#include "record/replay.h"

/* A size of error or luck, in two units. */
typedef struct
{
  double emg;
  double mwc; /* match winning chance, as a fraction; for money, points */
} Amount;

/* What must be exceeded for a mark. All are positive. */
typedef struct
{
  float doubtful, bad, very_bad;
  float lucky, very_lucky;
  float unlucky, very_unlucky;
} Thresholds;

/* A smaller loss shows as 0.000. It is summed, but nothing lists or counts it as an error. */
#define LEAST_ERROR 0.0005

Thresholds thresholds_default (void);
SkillMark skill_of_loss (const Thresholds *thresholds, double loss);
LuckMark luck_mark_of (const Thresholds *thresholds, double luck);

typedef enum
{
  DECISION_PLAY,
  DECISION_DOUBLE, /* whether or not the player doubled */
  DECISION_TAKE,
  DECISION_BEAVER, /* the answer to one: to take it, to pass, or CHOICE_BEAVER for a raccoon */
  /* A review keeps these apart, and no rate counts them. */
  DECISION_RESIGN,
  DECISION_ACCEPT, /* the answer to a resignation */
} DecisionKind;

typedef enum
{
  CHOICE_NO_DOUBLE,
  CHOICE_DOUBLE,
  CHOICE_TAKE,
  CHOICE_PASS,
  CHOICE_BEAVER,
  CUBE_CHOICES,
  /* Of a resignation and its answer. */
  CHOICE_RESIGN = CUBE_CHOICES,
  CHOICE_PLAY_ON,
  CHOICE_ACCEPT,
  CHOICE_REJECT,
  ALL_CHOICES,
} CubeChoice;

/* In the order of gnubg's statistics, which lack the last two. */
typedef enum
{
  CUBE_ERROR_NONE = -1,
  CUBE_ERROR_MISSED_DOUBLE, /* below the cash point: the opponent should have taken */
  CUBE_ERROR_MISSED_CASH,   /* above it */
  CUBE_ERROR_EARLY_DOUBLE,  /* below the doubling point */
  CUBE_ERROR_TOO_GOOD,      /* doubled when too good to */
  CUBE_ERROR_WRONG_TAKE,
  CUBE_ERROR_WRONG_PASS,
  CUBE_ERROR_MISSED_BEAVER,
  CUBE_ERROR_WRONG_BEAVER,
  CUBE_ERRORS,
} CubeError;

/* Where in a record something happened. */
typedef struct
{
  int game;   /* an index */
  int action; /* an index */
  int move;   /* from 1 */
  int line;   /* from 1, or 0 in a binary file */
  int side;
} RecordPlace;

typedef struct
{
  DecisionKind kind;
  RecordPlace place;
  /* Has dice only for a play. For a take it is `doubled`, and the doubler is on turn. */
  Position position;
  Phase phase;

  /* A play. The candidates belong to the record; a forced play may have none. */
  Play played;
  Play best;
  int legal_plays; /* 0 if no checker could move */
  const RankedPlay *candidates;
  int candidate_count;
  int played_rank; /* an index of CANDIDATES, or -1 */
  Amount luck;     /* of its roll */
  LuckMark luck_mark;

  /* The other kinds. */
  CubeValuation cube; /* for the doubler */
  CubeChoice chosen;
  CubeChoice best_choice;
  float choice_equity[ALL_CHOICES]; /* for the one who decides; NAN if not open to him */
  CubeError cube_error;             /* none for a loss under LEAST_ERROR */
  bool optional;                    /* a double that neither gains nor costs anything */
  int points;                       /* that a resignation gives up */

  /* For the one who decides, after what he chose. */
  float equity;
  Chances chances;
  /* Side 0's chance then to win the match, or for money the game. Never NAN: where the analysis has
     no figure, the one before stands. */
  float left_chance;

  Amount loss; /* zero or more */
  SkillMark skill;
  bool counted; /* in the PR */
  bool rated;   /* in gnubg's error rate: an unforced play, or a close or actual cube decision */
} Decision;

/* Every roll in a known position, whether or not it was played. */
typedef struct
{
  RecordPlace place;
  Dice dice;
  bool opening;
  Amount luck;
  LuckMark luck_mark;
  int closed_points; /* against a checker on the bar, or -1 if there is none */
  bool entered;      /* the dice let one in */
} Roll;

/* The fewest trials behind the best choice and the one made; 0 unless both were rolled out. */
int decision_trials (const Decision *decision);
/* The standard error of CHOICE's equity, in any kind of decision but a play. */
float decision_choice_error (const Decision *decision, CubeChoice choice);
/* That of the loss, as if the two rollouts had had other dice, which errs on the large side. NAN
   unless it was rolled out. */
double decision_loss_error (const Decision *decision);

/* What was done and what was best: a play as gnubg writes it, or the name of a cube choice. */
PlayText decision_played_text (const Decision *decision);
PlayText decision_best_text (const Decision *decision);

/* The name of CHOICE in a decision of KIND, which is "raccoon" for the beaver of a beaver. */
const char *decision_choice_name (DecisionKind kind, CubeChoice choice);

/* The names that JSON, CSV and the database use. */
const char *decision_kind_name (DecisionKind kind); /* "play", "double", "take", "beaver"... */
const char *cube_choice_name (CubeChoice choice);   /* "no-double", "double", "take"... */
const char *cube_error_name (CubeError error);      /* "missed-double"...; NULL for none */
const char *skill_name (SkillMark skill);           /* "ok", "doubtful", "bad", "very-bad" */
const char *luck_mark_name (LuckMark mark);         /* "very-unlucky"... "none"... "very-lucky" */

/* The other way. A name that is not known is false, CUBE_ERROR_NONE or MARK_NONE. */
bool decision_kind_parse (const char *name, DecisionKind *kind);
CubeError cube_error_named (const char *name);
SkillMark skill_named (const char *name);

/* The same error in a player's words, as in "missed double". */
const char *cube_error_label (CubeError error);
