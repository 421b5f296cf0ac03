#include <criterion/criterion.h>
#include <math.h>

#include "analysis/season/profile.h"

/* Five games of forty decisions, of which one in eight is an error. Their mean makes a PR of PR. */
static void
add_match (Profile *profile, GRand *random, const char *date, const char *opponent, double pr)
{
  profile_begin_match (profile, iso_date_parse (date, false), opponent, &(Grade){ 0 });
  for (int i = 0; i < 200; i++)
    {
      double size = -log (1 - g_rand_double (random)) * 8 * pr / PR_SCALE;
      Gist gist = { .phase = i % 2 ? PHASE_BLITZ : PHASE_RACE, .counted = true };

      GIST_SET (&gist, game, i / 40);
      if (g_rand_int_range (random, 0, 8) == 0)
        GIST_SET (&gist, loss, llround (size * GIST_LOSS_UNITS));
      profile_add_decision (profile, &gist);
    }
}

Test (profile, the_interval_holds_the_true_pr_about_19_times_in_20)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int held = 0;

  for (int player = 0; player < 300; player++)
    {
      g_autoptr (Profile) profile = profile_new ("Ann", PERIOD_MONTH);

      for (int match = 0; match < 5; match++)
        add_match (profile, random, "", "Bob", 6);
      profile_finish (profile);
      held += fabs (profile->overall.pr.mean - 6) <= profile->overall.pr.margin;
    }
  cr_expect (held >= 276 && held <= 296, "%d of 300", held);
}

Test (profile, groups_matches_and_sees_a_player_improve)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (Profile) profile = profile_new ("Ann", PERIOD_YEAR);

  add_match (profile, random, "", "Cy", 8);
  for (int match = 0; match < 20; match++)
    add_match (profile, random, match < 10 ? "2023-05-01" : "2024-01", "Bob", match < 10 ? 12 : 4);
  profile_finish (profile);

  cr_assert_eq (profile->periods->len, 2);
  const Standing *later = profile->periods->pdata[1];

  cr_expect_str_eq (later->name, "2024");
  cr_expect_eq (later->matches, 10);
  cr_expect_float_eq (g_array_index (profile->trend, TrendPoint, 20).recent_pr, later->pr.mean,
                      1e-9);
  cr_expect_str_eq (((const Standing *) profile->opponents->pdata[0])->name, "Bob");
  cr_expect_float_eq (profile->phases[PHASE_BLITZ].share + profile->phases[PHASE_RACE].share, 1,
                      1e-9);
  cr_expect_lt (profile->change.mean + profile->change.margin, 0);
  cr_expect_float_eq (profile->change.mean, -8, profile->change.margin);
}

Test (profile, a_mean_has_students_interval)
{
  Sample sample = { 0 };

  for (int i = 1; i <= 5; i++)
    sample_add (&sample, i, 1);
  cr_expect_float_eq (sample_estimate (&sample, 1).mean, 3, 1e-9);
  cr_expect_float_eq (sample_estimate (&sample, 1).margin, 1.963, 1e-3);
}
