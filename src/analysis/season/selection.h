/* Picking decisions out of millions. "Mine" is always that of the one who decides. */
#pragma once

#include "analysis/decision.h"

typedef enum
{
  HOLDER_ANY,
  HOLDER_NOBODY,
  HOLDER_ME,
  HOLDER_OPPONENT,
} CubeHolder;

/* What is asked, the same whoever sits where and whatever the match's length. */
typedef struct
{
  gint8 points[BAR + 1]; /* by my numbers; his checkers are negative, and his bar is 0 */
  guint8 kind;
  guint8 dice; /* 65 for a six and a five, or 0 */
  guint8 cube_power;
  guint8 holder;
  guint8 away[2]; /* mine first; 0 for money */
  guint8 crawford;
} Question;

Question question_of (const Position *position, DecisionKind kind, int side);
/* For a hash table of them. */
guint question_hash (const void *question);
gboolean question_equal (const void *a, const void *b);
/* 0 for the same question. The checkers weigh most, then the kind and dice, then cube and score. */
int question_distance (const Question *a, const Question *b);

/* All that filters and totals need of a decision. Databases keep arrays of these, so the layout and
   the values must never change. Numbers of several bytes start with the lowest. */
typedef struct
{
  Question question;
  guint8 phase;
  guint8 cube_error; /* less CUBE_ERROR_NONE */
  guint8 marked;
  guint8 counted;
  guint8 game[2];
  guint8 move[2];
  guint8 number[3];
  guint8 loss[4]; /* in millionths */
} Gist;

enum
{
  GIST_LOSS_UNITS = 1000000,
};

#define GIST_GET(gist, field) gist_number ((gist)->field, sizeof (gist)->field)
#define GIST_SET(gist, field, value) gist_set_number ((gist)->field, sizeof (gist)->field, value)

static inline guint32
gist_number (const guint8 *bytes, size_t size)
{
  guint32 number = 0;

  memcpy (&number, bytes, size);
  return GUINT32_FROM_LE (number);
}

static inline double
gist_loss (const Gist *gist)
{
  return (double) GIST_GET (gist, loss) / GIST_LOSS_UNITS;
}

/* A value that does not fit becomes the nearest that does. */
void gist_set_number (guint8 *bytes, size_t size, gint64 value);

/* Both ends are included. All zeros lets any number through. */
typedef struct
{
  bool given;
  int low, high;
} NumberRange;

/* Reads "3", "1..3", "..3" or "-10..". */
gboolean number_range_parse (const char *text, NumberRange *range, GError **error);

/* How many checkers one side has on some of its points, counted together. */
typedef struct
{
  bool mine;
  int first, last; /* from OFF to BAR */
  guint32 counts;  /* bit N: N checkers pass */
} PatternTerm;

enum
{
  MAX_PATTERN_TERMS = 64,
};

/* All zeros lets every decision through but resignations and their answers. */
typedef struct
{
  guint kinds; /* bit N for value N; so are the next two */
  guint phases;
  guint cube_errors; /* only marked errors have a kind */
  NumberRange away[2];
  int cube; /* its value, which is bit N for the power N */
  CubeHolder holder;
  Dice dice;
  NumberRange move;
  NumberRange pips; /* mine */
  NumberRange lead; /* his pips less mine */
  int terms;
  PatternTerm pattern[MAX_PATTERN_TERMS];
} Selection;

/* Reads "2-4", "2a-4a", "*-1" or "1..3-5", mine first. */
gboolean selection_parse_away (Selection *selection, const char *text, GError **error);
/* Adds terms such as "me:5>=2 opp:bar>0 me:1..6=15". */
gboolean selection_parse_pattern (Selection *selection, const char *text, GError **error);

bool selection_passes (const Selection *selection, const Gist *gist);
