#include "analysis/comparison.h"

#include <math.h>

#include "analysis/assess.h"

/* What JUDGE holds OTHER's best choice to lose; 0 if it has no figure for that. */
static double
cost_of_best (const Decision *judge, const Decision *other)
{
  if (judge->kind != DECISION_PLAY)
    return fmax (
        judge->choice_equity[judge->best_choice] - judge->choice_equity[other->best_choice], 0);
  Board after = board_after (&other->position.board, &other->best);
  int rank = assess_find_candidate (judge, &after);

  return rank < 0 ? 0 : judge->candidates[0].value.equity - judge->candidates[rank].value.equity;
}

static int
larger_first (const void *a, const void *b)
{
  double first = ((const Disagreement *) a)->size;
  double second = ((const Disagreement *) b)->size;

  return (first < second) - (first > second);
}

Comparison *
comparison_new (const Review *ours, const Review *stored)
{
  Comparison *comparison = g_new (Comparison, 1);

  *comparison = (Comparison){ stored, 0, g_array_new (FALSE, FALSE, sizeof (Disagreement)) };
  for (guint i = 0; i < ours->decisions->len; i++)
    {
      const Decision *own = review_decision (ours, i);
      const Decision *other = review_find (stored, own->place.game, own->place.action, own->kind);

      if (!other || !(own->counted || other->counted))
        continue;
      Disagreement found = { own, other,
                             fmax (fabs (own->loss.emg - other->loss.emg),
                                   fmax (cost_of_best (own, other), cost_of_best (other, own))) };

      comparison->compared++;
      if (found.size >= LEAST_DISAGREEMENT)
        g_array_append_val (comparison->disagreements, found);
    }
  g_array_sort (comparison->disagreements, larger_first);
  return comparison;
}

void
comparison_free (Comparison *comparison)
{
  g_array_unref (comparison->disagreements);
  g_free (comparison);
}
