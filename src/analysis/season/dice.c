#include "analysis/season/dice.h"

#include <math.h>

enum
{
  /* The normal curve stands in for the true one only when each outcome is expected this often. */
  LEAST_EXPECTED = 5,
  LEAST_ROLLS = LEAST_EXPECTED * ALL_ROLLS,
};

static const double MEAN_PIPS = 49.0 / 6;
static const double PIPS_VARIANCE = 677.0 / 36;
static const double UNUSUAL = 0.01;

static void
count_amount (DiceCount *count, double observed, double expected, double variance)
{
  count->cases++;
  count->observed += observed;
  count->expected += expected;
  count->variance += variance;
}

static void
count_event (DiceCount *count, bool happened, double chance)
{
  count_amount (count, happened, chance, chance * (1 - chance));
}

void
dice_tally_add (DiceTally *tally, const Roll *roll)
{
  bool is_double = roll->dice.high == roll->dice.low;
  int closed = roll->closed_points;

  if (roll->opening)
    return;
  tally->rolls++;
  tally->each_roll[dice_index (roll->dice)].observed++;
  count_event (&tally->doubles, is_double, 1.0 / 6);
  count_amount (&tally->pips, (roll->dice.high + roll->dice.low) * (is_double ? 2 : 1), MEAN_PIPS,
                PIPS_VARIANCE);
  if (isfinite (roll->luck.emg))
    count_amount (&tally->luck, roll->luck.emg, 0, roll->luck.emg * roll->luck.emg);
  if (closed > 0 && closed < HOME_POINTS)
    {
      double chance = 1 - (double) (closed * closed) / ALL_ROLLS;

      count_event (&tally->entries, roll->entered, chance);
      count_event (&tally->entries_against[closed], roll->entered, chance);
    }
}

/* STEP is the least by which the total can change, for the continuity correction. */
static double
normal_p_value (const DiceCount *count, double step)
{
  double distance = MAX (fabs (count->observed - count->expected) - step / 2, 0);

  return count->variance > 0 ? erfc (distance / sqrt (2 * count->variance)) : NAN;
}

static void
test_events (DiceCount *count)
{
  bool enough = MIN (count->expected, count->cases - count->expected) >= LEAST_EXPECTED;

  count->p_value = enough ? normal_p_value (count, 1) : NAN;
}

/* The upper tail of chi-square has this closed form for an even number of degrees of freedom. */
static double
chi_square_tail (double statistic, int freedom)
{
  double term = exp (-statistic / 2);
  double sum = 0;

  for (int i = 1; i <= freedom / 2; i++)
    {
      sum += term;
      term *= statistic / 2 / i;
    }
  return sum;
}

static double
test_spread (DiceTally *tally)
{
  double statistic = 0;

  for (int i = 0; i < DISTINCT_ROLLS; i++)
    {
      DiceCount *count = &tally->each_roll[i];
      double chance = (double) dice_ways (ROLLS[i]) / ALL_ROLLS;

      count->cases = tally->rolls;
      count->expected = tally->rolls * chance;
      count->variance = count->expected * (1 - chance);
      test_events (count);
      statistic += pow (count->observed - count->expected, 2) / count->expected;
    }
  return tally->rolls >= LEAST_ROLLS ? chi_square_tail (statistic, DISTINCT_ROLLS - 1) : NAN;
}

void
dice_tally_finish (DiceTally *tally)
{
  bool enough = tally->rolls >= LEAST_ROLLS;

  tally->spread_p_value = test_spread (tally);
  test_events (&tally->doubles);
  test_events (&tally->entries);
  for (int closed = 1; closed < HOME_POINTS; closed++)
    test_events (&tally->entries_against[closed]);
  tally->pips.p_value = enough ? normal_p_value (&tally->pips, 1) : NAN;
  tally->luck.p_value = enough ? normal_p_value (&tally->luck, 0) : NAN;

  /* Several tests are several chances of a false alarm, so they share the allowance. */
  const double tests[] = { tally->spread_p_value, tally->doubles.p_value, tally->pips.p_value,
                           tally->entries.p_value, tally->luck.p_value };
  const int count = G_N_ELEMENTS (tests);

  tally->verdict = enough ? DICE_FAIR : DICE_TOO_FEW;
  for (int i = 0; enough && i < count; i++)
    if (tests[i] < UNUSUAL / count)
      tally->verdict = DICE_UNUSUAL;
}

const char *
dice_verdict_name (DiceVerdict verdict)
{
  static const char *const names[] = { "too-few", "fair", "unusual" };

  return names[verdict];
}
