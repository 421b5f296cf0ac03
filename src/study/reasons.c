#include "study/reasons.h"

#include <math.h>

struct ReviewReasons
{
  GHashTable *by_decision;
};

static Reasons *
reasons_of_figures (char *text)
{
  Reasons *reasons = g_new0 (Reasons, 1);

  reasons->each[reasons->count++] = (Reason){ "figures", false, text };
  reasons->summary = g_strdup (text);
  return reasons;
}

Reasons *
reasons_for_play (Analyser *analyser G_GNUC_UNUSED, const Position *position G_GNUC_UNUSED,
                  const RankedPlay *best, const RankedPlay *played,
                  const char *const names[2] G_GNUC_UNUSED)
{
  return reasons_of_figures (g_strdup_printf (
      "%s wins %.1f%% of games, against %.1f%%.", notation_write (&best->play).text,
      100 * best->value.chances.win, 100 * played->value.chances.win));
}

Reasons *
reasons_for_cube (Analyser *analyser G_GNUC_UNUSED, const Position *position G_GNUC_UNUSED,
                  const CubeValuation *cube, const char *const names[2] G_GNUC_UNUSED)
{
  return reasons_of_figures (
      g_strdup_printf ("The side on roll wins %.1f%% of games.", 100 * cube->value.chances.win));
}

Reasons *
reasons_for_decision (Analyser *analyser, const Decision *decision, const char *const names[2])
{
  if (!(decision->loss.emg > 0))
    return NULL;
  if (decision->kind == DECISION_DOUBLE || decision->kind == DECISION_TAKE)
    return reasons_for_cube (analyser, &decision->position, &decision->cube, names);
  if (decision->kind != DECISION_PLAY || decision->played_rank <= 0)
    return NULL;
  return reasons_for_play (analyser, &decision->position, &decision->candidates[0],
                           &decision->candidates[decision->played_rank], names);
}

void
reasons_free (Reasons *reasons)
{
  if (!reasons)
    return;
  for (int i = 0; i < reasons->count; i++)
    g_free (reasons->each[i].text);
  g_free (reasons->summary);
  g_free (reasons);
}

ReviewReasons *
review_reasons_new (Analyser *analyser, const Review *review, double min_loss)
{
  ReviewReasons *all = g_new (ReviewReasons, 1);
  const char *const names[] = { review->record->players[0], review->record->players[1] };

  all->by_decision = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) reasons_free);
  for (guint i = 0; i < review->decisions->len; i++)
    {
      const Decision *decision = review_decision (review, i);

      if (decision->loss.emg >= min_loss)
        g_hash_table_insert (all->by_decision, (void *) decision,
                             reasons_for_decision (analyser, decision, names));
    }
  return all;
}

void
review_reasons_free (ReviewReasons *all)
{
  if (all)
    g_hash_table_unref (all->by_decision);
  g_free (all);
}

const Reasons *
review_reasons_find (const ReviewReasons *all, const Decision *decision)
{
  return all ? g_hash_table_lookup (all->by_decision, decision) : NULL;
}
