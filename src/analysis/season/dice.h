/* A player's rolls against what fair dice give. Opening rolls, which are never doubles, are left
   out. */
#pragma once

#include "analysis/decision.h"
#include "analysis/estimate.h"

typedef struct
{
  int cases;
  double observed; /* the total over the cases */
  double expected;
  double variance;
  /* How often fair dice stray at least as far, either way. NAN with too few cases to tell. */
  double p_value;
} DiceCount;

typedef enum
{
  DICE_TOO_FEW,
  DICE_FAIR,    /* nothing that fair dice would not give */
  DICE_UNUSUAL, /* fair dice would give this to fewer than one player in a hundred */
} DiceVerdict;

/* Start from zeros, add the rolls, then finish. */
typedef struct
{
  int rolls;
  DiceCount each_roll[DISTINCT_ROLLS]; /* by dice_index */
  double spread_p_value;               /* Pearson's test of all those at once */
  DiceCount doubles;
  DiceCount pips;
  DiceCount entries;                      /* from the bar, against one to five closed points */
  DiceCount entries_against[HOME_POINTS]; /* by the number of closed points, from 1 */
  DiceCount luck;                         /* in normalised equity */
  DiceVerdict verdict;
} DiceTally;

void dice_tally_add (DiceTally *tally, const Roll *roll);
void dice_tally_finish (DiceTally *tally);

/* "too-few", "fair" or "unusual". */
const char *dice_verdict_name (DiceVerdict verdict);
