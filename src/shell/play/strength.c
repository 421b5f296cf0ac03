#include "shell/play/strength.h"

const char *const STRENGTH_NAMES[]
    = { "beginner", "casual", "intermediate", "advanced", "expert", "master", NULL };

/* All look no further than the network does, and err by the noise that is added to its figures. */
static const float NOISE[] = { 0.058F, 0.038F, 0.027F, 0.018F, 0.010F, 0 };

G_STATIC_ASSERT (G_N_ELEMENTS (NOISE) + 1 == G_N_ELEMENTS (STRENGTH_NAMES));

static bool
plays_with (const Lookahead *lookahead, float noise)
{
  return lookahead->method == METHOD_EVALUATION && lookahead->plies == 0 && lookahead->cubeful
         && lookahead->noise == noise;
}

void
strength_apply (SearchOptions *options, int strength)
{
  search_options_set_level (options, LEVEL_NORMAL);
  options->play.plies = options->cube.plies = 0;
  options->play.cubeful = options->cube.cubeful = true;
  options->play.noise = options->cube.noise = NOISE[strength];
}

const char *
strength_name (const SearchOptions *options)
{
  for (size_t i = 0; i < G_N_ELEMENTS (NOISE); i++)
    if (plays_with (&options->play, NOISE[i]) && plays_with (&options->cube, NOISE[i]))
      return STRENGTH_NAMES[i];
  return NULL;
}
