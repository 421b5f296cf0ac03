/* Looking things up in a finished review. */
#include "analysis/review.h"

const Decision *
review_find (const Review *review, int game, int action, DecisionKind kind)
{
  guint low = 0;
  guint high = review->decisions->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      const RecordPlace *place = &review_decision (review, middle)->place;

      if (place->game < game || (place->game == game && place->action < action))
        low = middle + 1;
      else
        high = middle;
    }
  for (guint i = low; i < MIN (low + 2, review->decisions->len); i++)
    {
      const Decision *decision = review_decision (review, i);

      if (decision->place.game == game && decision->place.action == action
          && decision->kind == kind)
        return decision;
    }
  return NULL;
}

static int
costlier_first (const void *a, const void *b)
{
  double first = (*(const Decision *const *) a)->loss.emg;
  double second = (*(const Decision *const *) b)->loss.emg;

  return (first < second) - (first > second);
}

GPtrArray *
review_errors (const Review *review, int side, double min_loss)
{
  GPtrArray *errors = g_ptr_array_new ();

  for (guint i = 0; i < review->decisions->len; i++)
    {
      Decision *decision = &g_array_index (review->decisions, Decision, i);

      if ((side == NO_SIDE || decision->place.side == side)
          && decision->loss.emg >= MAX (min_loss, LEAST_ERROR))
        g_ptr_array_add (errors, decision);
    }
  g_ptr_array_sort (errors, costlier_first);
  return errors;
}

static const struct
{
  const char *name;
  const char *label;
} OMISSION_WORDS[] = {
  [OMITTED_ILLEGAL] = { "illegal", "against the rules" },
  [OMITTED_UNKNOWN] = { "unknown-position", "a fault in the record hides the position" },
  [OMITTED_MATCH_OVER] = { "match-over", "the match was already won" },
  [OMITTED_BEAVERED] = { "beavered", "the answer to a beaver" },
  [OMITTED_DEAD_CUBE] = { "dead-cube", "the doubler needed no more points" },
  [OMITTED_NOT_ANALYSED] = { "not-analysed", "no analysis is stored" },
};

const char *
omission_name (OmissionReason reason)
{
  return OMISSION_WORDS[reason].name;
}

const char *
omission_label (OmissionReason reason)
{
  return OMISSION_WORDS[reason].label;
}
