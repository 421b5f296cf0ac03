#include "analysis/season/standing.h"

#include <math.h>

enum
{
  LEAST_DECISIONS = 10, /* for an interval */
};

Standing *
standing_new (const char *name)
{
  Standing *standing = g_new0 (Standing, 1);

  standing->name = g_strdup (name);
  return standing;
}

void
standing_free (void *data)
{
  Standing *standing = data;

  g_free (standing->name);
  g_free (standing);
}

void
standing_add (Standing *standing, const Gist *gist)
{
  double loss = gist_loss (gist);

  sample_add (&standing->single_decisions, loss, gist->counted);
  standing->decisions += gist->counted;
  standing->errors += gist->marked;
  standing->loss += loss;
  standing->game_decisions += gist->counted;
  standing->game_loss += loss;
}

void
standing_end_game (Standing *standing)
{
  if (!standing || (standing->game_decisions == 0 && standing->game_loss == 0))
    return;
  sample_add (&standing->games, standing->game_loss, standing->game_decisions);
  standing->game_loss = 0;
  standing->game_decisions = 0;
}

/* One misjudged plan can cost several errors in a row, so games are the better independent cases.
   But there are often too few of them, and decisions then give the interval. */
static MeanEstimate
standing_pr (const Standing *standing)
{
  MeanEstimate pr = sample_estimate (&standing->single_decisions, PR_SCALE);

  /* Without any loss there is no spread to go by. */
  if (standing->decisions < LEAST_DECISIONS || standing->loss == 0)
    pr.margin = NAN;
  else if (standing->games.cases >= LEAST_GAMES)
    pr.margin = fmax (pr.margin, sample_estimate (&standing->games, PR_SCALE).margin);
  return pr;
}

void
standing_finish (void *data, void *overall)
{
  Standing *standing = data;
  double all_loss = ((const Standing *) overall)->loss;

  standing->pr = standing_pr (standing);
  standing->share = all_loss > 0 ? standing->loss / all_loss : 0;
}
