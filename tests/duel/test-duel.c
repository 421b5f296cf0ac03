#include <criterion/criterion.h>
#include <math.h>

#include "duel/options.h"
#include "support/program.h"
#include "support/served.h"
#include "support/timeout.h"

enum
{
  PAIRS = 12,
};

TestSuite (duel, .timeout = TEST_TIMEOUT);

/* Against itself, the second game of a pair mirrors the first only if the seats get the same dice
   and every position, cube and answer crosses the protocol unchanged. */
static void
expect_a_draw (bool cubeful, int match_length)
{
  g_autoptr (Served) served = served_start (cubeful);
  g_autoptr (Analyser) analyser
      = analyser_new (&(AnalyserOptions){ .threads = 1, .cache_mb = 1 }, NULL);
  g_autoptr (ExternalPlayer) opponent = external_player_connect (served->address, NULL, NULL);
  DuelSettings settings = { served->settings.search, match_length, 5, true };
  int wins = 0;
  int cubes = 0;

  served->settings.beavers = false;
  for (guint32 sequence = 0; sequence < PAIRS; sequence++)
    {
      g_autoptr (GError) error = NULL;
      DuelResult results[2];

      cr_assert (duel_play_pair (analyser, opponent, &settings, sequence, results, &error), "%s",
                 error ? error->message : "");
      cr_expect_eq (results[0].gain, -results[1].gain);
      cr_expect (results[0].luck != 0 && fabs (results[0].luck + results[1].luck) < 1e-4);
      wins += results[0].gain > 0;
      cubes += results[0].cube > 1;
    }
  cr_expect (wins > 0 && wins < PAIRS);
  cr_expect_eq (cubes > 0, cubeful);
}

Test (duel, the_engine_draws_with_itself_without_the_cube) { expect_a_draw (false, 0); }

Test (duel, the_engine_draws_with_itself_with_the_cube) { expect_a_draw (true, 0); }

Test (duel, the_engine_draws_with_itself_in_matches) { expect_a_draw (true, 5); }

Test (duel, numbers_are_decimal_even_with_a_leading_zero)
{
  g_auto (GStrv) words
      = g_strsplit ("tabla-duel --games 010 --match=09 --seed 011 --plies 01 a:1 b:2", " ", -1);
  DuelOptions options;

  cr_assert (duel_options_parse ((const char *const *) words, &options, NULL));
  cr_expect (options.games == 10 && options.settings.match_length == 9);
  cr_expect (options.settings.seed == 11 && options.settings.search.play.plies == 1);
  cr_expect_eq (g_strv_length (options.addresses), 2);
  duel_options_clear (&options);
}

Test (duel, a_bad_command_line_is_refused_with_its_cause)
{
  static const char *const CASES[][2] = {
    { "tabla-duel --games 0 a:1", "--games: '0'" },
    { "tabla-duel --match 65 a:1", "--match: '65'" },
    { "tabla-duel --plies two a:1", "--plies: 'two'" },
    { "tabla-duel --minutes 0 a:1", "--minutes" },
    { "tabla-duel --games 2", "opponent" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_auto (GStrv) words = g_strsplit (CASES[i][0], " ", -1);
      g_autoptr (GError) error = NULL;
      DuelOptions options;

      cr_assert_not (duel_options_parse ((const char *const *) words, &options, &error));
      expect_contains (error->message, CASES[i][1]);
      duel_options_clear (&options);
    }
}
