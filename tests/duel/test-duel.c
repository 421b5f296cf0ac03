#include <criterion/criterion.h>
#include <math.h>

#include "duel/game.h"
#include "support/served.h"

enum
{
  PAIRS = 12,
};

TestSuite (duel, .timeout = 120);

/* Against itself, the second game of a pair mirrors the first only if the seats get the same dice
   and every position, cube and answer crosses the protocol unchanged. */
static void
expect_a_draw (bool cubeful)
{
  g_autoptr (Served) served = served_start (cubeful);
  g_autoptr (Analyser) analyser
      = analyser_new (&(AnalyserOptions){ .threads = 1, .cache_mb = 1 }, NULL);
  g_autoptr (ExternalPlayer) opponent = external_player_connect (served->address, NULL, NULL);
  DuelSettings settings = { served->settings.search, 5, true };
  int starter_wins = 0;
  int cubes = 0;

  served->settings.beavers = false;
  for (guint32 sequence = 0; sequence < PAIRS; sequence++)
    {
      g_autoptr (GError) error = NULL;
      DuelResult results[2];

      cr_assert (duel_play_pair (analyser, opponent, &settings, sequence, results, &error), "%s",
                 error ? error->message : "");
      cr_expect_eq (results[0].points, -results[1].points);
      cr_expect (results[0].luck != 0 && fabs (results[0].luck + results[1].luck) < 1e-4);
      starter_wins += results[0].points > 0;
      cubes += results[0].cube > 1;
    }
  cr_expect (starter_wins > 0 && starter_wins < PAIRS);
  cr_expect_eq (cubes > 0, cubeful);
}

Test (duel, the_engine_draws_with_itself_without_the_cube) { expect_a_draw (false); }

Test (duel, the_engine_draws_with_itself_with_the_cube) { expect_a_draw (true); }
