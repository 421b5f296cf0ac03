#include "analysis/season/profile.h"

#include <math.h>

enum
{
  LEAST_MATCHES = 5, /* in each half, to tell a change */
};

Profile *
profile_new (const char *player, Period period)
{
  Profile *profile = g_new0 (Profile, 1);

  profile->player = g_strdup (player);
  profile->handles = g_ptr_array_new_with_free_func (g_free);
  profile->periods = g_ptr_array_new_with_free_func (standing_free);
  profile->opponents = g_ptr_array_new_with_free_func (standing_free);
  profile->trend = g_array_new (FALSE, FALSE, sizeof (TrendPoint));
  profile->scores = g_ptr_array_new_with_free_func (g_free);
  profile->analyses = g_array_new (FALSE, FALSE, sizeof (AnalysisTotal));
  profile->scores_by_key = g_hash_table_new (NULL, NULL);
  profile->period = period;
  profile->opponents_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  return profile;
}

void
profile_free (Profile *profile)
{
  g_hash_table_unref (profile->opponents_by_name);
  g_hash_table_unref (profile->scores_by_key);
  g_array_unref (profile->analyses);
  g_ptr_array_unref (profile->scores);
  g_array_unref (profile->trend);
  g_ptr_array_unref (profile->opponents);
  g_ptr_array_unref (profile->periods);
  g_ptr_array_unref (profile->handles);
  g_free (profile->player);
  g_free (profile);
}

static void
end_game (Profile *profile)
{
  standing_end_game (&profile->overall);
  standing_end_game (&profile->plays);
  standing_end_game (&profile->cube);
  standing_end_game (profile->current_score);
  standing_end_game (profile->current_period);
  standing_end_game (profile->current_opponent);
  for (Phase phase = 0; phase < PHASES; phase++)
    standing_end_game (&profile->phases[phase]);
}

/* Dates come in order, so a period is either the latest or new. */
static Standing *
period_of (Profile *profile, IsoDate date)
{
  static const char *const shapes[]
      = { [PERIOD_MONTH] = "2023-11", [PERIOD_YEAR] = "2023", [PERIOD_DAY] = "2023-11-26" };
  Standing *period = profile->current_period;

  date.text[strlen (shapes[profile->period])] = '\0';
  if (!date.text[0])
    return NULL;
  if (!period || !g_str_equal (period->name, date.text))
    {
      period = standing_new (date.text);
      g_ptr_array_add (profile->periods, period);
    }
  return period;
}

static Standing *
opponent_named (Profile *profile, const char *name)
{
  Standing *opponent = g_hash_table_lookup (profile->opponents_by_name, name);

  if (!opponent)
    {
      opponent = standing_new (name);
      g_ptr_array_add (profile->opponents, opponent);
      g_hash_table_insert (profile->opponents_by_name, opponent->name, opponent);
    }
  return opponent;
}

static Standing *
score_of (Profile *profile, const Question *question)
{
  void *key
      = GINT_TO_POINTER (question->away[0] << 16 | question->away[1] << 8 | question->crawford);
  ScoreStanding *score = g_hash_table_lookup (profile->scores_by_key, key);

  if (!score)
    {
      score = g_new (ScoreStanding, 1);
      *score = (ScoreStanding){ .away = { question->away[0], question->away[1] },
                                .crawford = question->crawford };
      g_ptr_array_add (profile->scores, score);
      g_hash_table_insert (profile->scores_by_key, key, score);
    }
  return &score->standing;
}

static void
count_analysis (GArray *analyses, const Grade *grade)
{
  AnalysisTotal first = { .plies = grade->plies, .rolled_out = grade->rolled_out, .matches = 1 };

  for (guint i = 0; i < analyses->len; i++)
    {
      AnalysisTotal *total = &g_array_index (analyses, AnalysisTotal, i);

      if (total->plies == grade->plies && total->rolled_out == grade->rolled_out
          && g_str_equal (total->engine, grade->engine))
        {
          total->matches++;
          return;
        }
    }
  g_strlcpy (first.engine, grade->engine, sizeof first.engine);
  g_array_append_val (analyses, first);
}

void
profile_begin_match (Profile *profile, IsoDate date, const char *opponent, const Grade *grade)
{
  end_game (profile);
  count_analysis (profile->analyses, grade);
  profile->current_period = period_of (profile, date);
  profile->current_opponent = opponent_named (profile, opponent);
  profile->overall.matches++;
  profile->current_opponent->matches++;
  if (profile->current_period)
    profile->current_period->matches++;

  TrendPoint point = { .date = date, .opponent = profile->current_opponent->name };
  g_array_append_val (profile->trend, point);
}

static TrendPoint *
trend_point (const Profile *profile, guint index)
{
  return &g_array_index (profile->trend, TrendPoint, index);
}

static void
count_error (ErrorTotal *total, const Gist *gist)
{
  total->count += gist->marked;
  total->loss += gist->marked ? gist_loss (gist) : 0;
}

void
profile_add_decision (Profile *profile, const Gist *gist)
{
  TrendPoint *point = trend_point (profile, profile->trend->len - 1);
  CubeError cube_error = CUBE_ERROR_NONE + gist->cube_error;
  int game = (int) GIST_GET (gist, game);

  if (gist->question.kind >= DECISION_RESIGN)
    {
      count_error (&profile->resignations, gist);
      return;
    }
  if ((!gist->counted && gist_loss (gist) == 0) || gist->phase >= PHASES)
    return;
  if (game != profile->current_game)
    end_game (profile);
  profile->current_game = game;
  profile->current_score = score_of (profile, &gist->question);

  standing_add (&profile->overall, gist);
  standing_add (gist->question.kind == DECISION_PLAY ? &profile->plays : &profile->cube, gist);
  standing_add (&profile->phases[gist->phase], gist);
  standing_add (profile->current_score, gist);
  standing_add (profile->current_opponent, gist);
  if (profile->current_period)
    standing_add (profile->current_period, gist);
  if (cube_error != CUBE_ERROR_NONE && cube_error < CUBE_ERRORS)
    count_error (&profile->cube_errors[cube_error], gist);
  point->decisions += gist->counted;
  point->loss += gist_loss (gist);
}

void
results_add (Results *results, double actual, double net_luck)
{
  results->played++;
  results->total += actual;
  sample_add (&results->actual_sample, actual, 1);
  if (isfinite (net_luck))
    sample_add (&results->adjusted_sample, actual - net_luck, 1);
}

/* From a few cases, or from cases that are all alike, an interval would only mislead. */
static MeanEstimate
cautious_estimate (const Sample *sample, double scale, int least_cases)
{
  MeanEstimate estimate = sample_estimate (sample, scale);

  if (sample->cases < least_cases || estimate.margin < 1e-6)
    estimate.margin = NAN;
  return estimate;
}

static void
results_finish (Results *results)
{
  results->actual = cautious_estimate (&results->actual_sample, 1, LEAST_GAMES);
  results->luck_adjusted = cautious_estimate (&results->adjusted_sample, 1, LEAST_GAMES);
}

/* The PR of matches FIRST to END, which is not among them. */
static MeanEstimate
pr_of_matches (const Profile *profile, guint first, guint end)
{
  Sample sample = { 0 };

  for (guint i = first; i < end; i++)
    sample_add (&sample, trend_point (profile, i)->loss, trend_point (profile, i)->decisions);
  return cautious_estimate (&sample, PR_SCALE, LEAST_MATCHES);
}

static void
finish_trend (Profile *profile)
{
  guint count = profile->trend->len;
  guint undated = 0;

  for (guint i = 0; i < count; i++)
    {
      TrendPoint *point = trend_point (profile, i);

      point->pr = pr_of (point->loss, point->decisions);
      point->recent_pr = pr_of_matches (profile, i + 1 - MIN (i + 1, RECENT_MATCHES), i + 1).mean;
      undated += !point->date.text[0];
    }
  guint middle = (undated + count) / 2;
  MeanEstimate earlier = pr_of_matches (profile, undated, middle);
  MeanEstimate later = pr_of_matches (profile, middle, count);

  profile->change
      = (MeanEstimate){ later.mean - earlier.mean, hypot (later.margin, earlier.margin) };
}

static int
met_more_often (const void *a, const void *b)
{
  const Standing *first = *(const Standing *const *) a;
  const Standing *second = *(const Standing *const *) b;

  return first->matches != second->matches ? second->matches - first->matches
                                           : strcmp (first->name, second->name);
}

static int
score_order (const void *element)
{
  const ScoreStanding *score = *(const ScoreStanding *const *) element;

  return score->away[0] == 0 ? G_MAXINT
                             : score->away[0] << 16 | score->away[1] << 8 | !score->crawford;
}

static int
nearer_the_end (const void *a, const void *b)
{
  return score_order (a) - score_order (b);
}

static int
used_more_often (const void *a, const void *b)
{
  return ((const AnalysisTotal *) b)->matches - ((const AnalysisTotal *) a)->matches;
}

void
profile_finish (Profile *profile)
{
  Standing *overall = &profile->overall;

  end_game (profile);
  standing_finish (overall, overall);
  standing_finish (&profile->plays, overall);
  standing_finish (&profile->cube, overall);
  for (Phase phase = 0; phase < PHASES; phase++)
    standing_finish (&profile->phases[phase], overall);
  g_ptr_array_foreach (profile->periods, standing_finish, overall);
  g_ptr_array_foreach (profile->opponents, standing_finish, overall);
  g_ptr_array_sort (profile->opponents, met_more_often);
  for (guint i = 0; i < profile->scores->len; i++)
    standing_finish (&((ScoreStanding *) profile->scores->pdata[i])->standing, overall);
  g_ptr_array_sort (profile->scores, nearer_the_end);
  g_array_sort (profile->analyses, used_more_often);
  finish_trend (profile);
  results_finish (&profile->match_results);
  results_finish (&profile->money_results);
}
