#include "analysis/statistics.h"

#include <math.h>

double
pr_of (double loss, double counted)
{
  return counted > 0 ? PR_SCALE * loss / counted : NAN;
}

static const struct
{
  double below;
  const char *name;
} RATINGS[] = {
  { INFINITY, "Awful!" },    { 0.035, "Beginner" },     { 0.026, "Casual player" },
  { 0.018, "Intermediate" }, { 0.012, "Advanced" },     { 0.008, "Expert" },
  { 0.005, "World class" },  { 0.002, "Supernatural" },
};

int
rating_rank (double error_rate)
{
  int rank = G_N_ELEMENTS (RATINGS) - 1;

  while (rank > 0 && error_rate >= RATINGS[rank].below)
    rank--;
  return rank;
}

const char *
rating_of (double error_rate)
{
  return error_rate < INFINITY ? RATINGS[rating_rank (error_rate)].name : NULL;
}

int
luck_rating_rank (double rate)
{
  int size = (fabs (rate) >= 0.03) + (fabs (rate) >= 0.06);

  return rate > 0 ? 2 + size : 2 - size;
}

const char *
luck_rating_of (double rate)
{
  static const char *const names[]
      = { "Go to bed", "Bad dice, man!", "None", "Good dice, man!", "Go to Las Vegas" };

  return isnan (rate) ? NULL : names[luck_rating_rank (rate)];
}

static void
amount_add (Amount *sum, Amount amount)
{
  sum->emg += amount.emg;
  sum->mwc += amount.mwc;
}

static Amount
amount_each (Amount sum, int count)
{
  return count > 0 ? (Amount){ sum.emg / count, sum.mwc / count } : (Amount){ NAN, NAN };
}

static void
skill_add (SkillTotals *totals, const Decision *decision)
{
  totals->total++;
  totals->rated += decision->rated;
  totals->counted += decision->counted;
  totals->marks[decision->skill]++;
  amount_add (&totals->loss, decision->loss);
}

void
statistics_add_decision (Statistics *statistics, const Decision *decision)
{
  PlayerStatistics *player = &statistics->players[decision->place.side];

  skill_add (&player->overall, decision);
  skill_add (&player->phases[decision->phase], decision);
  if (decision->kind == DECISION_PLAY)
    {
      skill_add (&player->plays, decision);
      return;
    }
  skill_add (&player->cube, decision);
  player->choices[decision->chosen]++;
  if (decision->cube_error != CUBE_ERROR_NONE)
    {
      player->cube_errors[decision->cube_error]++;
      amount_add (&player->cube_error_loss[decision->cube_error], decision->loss);
    }
  if (decision->cube_error != CUBE_ERROR_NONE && decision->skill != MARK_NONE)
    {
      player->marked_cube_errors[decision->cube_error]++;
      player->marked_cube_loss[decision->cube_error] += decision->loss.emg;
    }
  player->optional_doubles_not_made
      += decision->optional && decision->counted && decision->chosen == CHOICE_NO_DOUBLE;
}

void
statistics_add_unjudged_play (Statistics *statistics, const Roll *roll)
{
  PlayerStatistics *player = &statistics->players[roll->place.side];
  const Decision blank = { 0 };

  skill_add (&player->plays, &blank);
  skill_add (&player->overall, &blank);
  player->luck.unjudged += isnan (roll->luck.emg) != 0;
}

void
statistics_add_roll (Statistics *statistics, const Roll *roll)
{
  LuckTotals *luck = &statistics->players[roll->place.side].luck;

  if (isnan (roll->luck.emg))
    return;
  luck->rolls++;
  luck->marks[roll->luck_mark - MARK_VERY_UNLUCKY]++;
  amount_add (&luck->total, roll->luck);
}

static void
skill_finish (SkillTotals *totals)
{
  totals->error_rate = amount_each (totals->loss, totals->rated);
  totals->pr = pr_of (totals->loss.emg, totals->counted);
  totals->rating = rating_of (totals->error_rate.emg);
  totals->fibs_loss = NAN;
}

/* The rating from errors is Kees van den Doel's fit, which gnubg uses too. The lead turns round
   FIBS's formula for the chance to win a match. */
static void
estimate_fibs_rating (PlayerStatistics *player, int length)
{
  double cube_rate = player->cube.rated > 0 ? player->cube.error_rate.emg : 0;
  double chance = 0.5 + player->luck_adjusted_result;

  player->plays.fibs_loss = player->plays.error_rate.emg * (8798 + 25526.0 / length);
  player->cube.fibs_loss = cube_rate * (863 - 519.0 / length);
  player->overall.fibs_loss = player->plays.fibs_loss + player->cube.fibs_loss;
  player->fibs_rating = 2050 - player->overall.fibs_loss;
  if (chance > 0 && chance < 1)
    player->fibs_lead = 2000 / sqrt (length) * log10 (chance / (1 - chance));
}

static void
finish_rates (Statistics *statistics, PlayerStatistics *player)
{
  int all_plays = statistics->players[0].plays.total + statistics->players[1].plays.total;

  skill_finish (&player->plays);
  skill_finish (&player->cube);
  skill_finish (&player->overall);
  for (Phase phase = 0; phase < PHASES; phase++)
    skill_finish (&player->phases[phase]);
  player->snowie_error_rate = amount_each (player->overall.loss, all_plays).emg;
  player->luck.rate = amount_each (
      player->luck.total, player->luck.rolls > 0 ? player->luck.rolls + player->luck.unjudged : 0);
  player->luck.rating = luck_rating_of (player->luck.rate.emg);
  player->fibs_rating = player->fibs_lead = NAN;
  if (statistics->match_length > 0)
    estimate_fibs_rating (player, statistics->match_length);
}

static bool
has_luck (const Statistics *statistics)
{
  return statistics->players[0].luck.rolls + statistics->players[1].luck.rolls > 0;
}

void
statistics_finish_game (Statistics *game, double result)
{
  game->finished_games = !isnan (result);
  for (int side = 0; side < 2; side++)
    {
      PlayerStatistics *player = &game->players[side];
      double net_luck = player->luck.total.mwc - game->players[!side].luck.total.mwc;
      double gained = side == 0 ? result : -result;

      player->result = game->finished_games ? gained : 0;
      player->net_luck = has_luck (game) && game->finished_games ? net_luck : NAN;
      player->luck_adjusted_result = gained - player->net_luck;
      player->advantage = (MeanEstimate){ gained, NAN };
      player->luck_adjusted_advantage = (MeanEstimate){ player->luck_adjusted_result, NAN };
      finish_rates (game, player);
    }
}

void
statistics_finish_match (Statistics *match, const Statistics *games, guint count)
{
  for (int side = 0; side < 2; side++)
    {
      PlayerStatistics *player = &match->players[side];
      Sample results = { 0 };
      Sample adjusted = { 0 };

      for (guint i = 0; i < count; i++)
        {
          const PlayerStatistics *in_game = &games[i].players[side];

          if (!games[i].finished_games)
            continue;
          sample_add (&results, in_game->result, 1);
          sample_add (&adjusted,
                      has_luck (&games[i]) ? in_game->luck_adjusted_result : in_game->result, 1);
        }
      if (!has_luck (match))
        adjusted = (Sample){ 0 };

      match->finished_games = results.cases;
      player->result = results.value;
      player->luck_adjusted_result = adjusted.cases > 0 ? adjusted.value : NAN;
      player->net_luck = player->result - player->luck_adjusted_result;
      player->advantage = sample_estimate (&results, 1);
      player->luck_adjusted_advantage = sample_estimate (&adjusted, 1);
      finish_rates (match, player);
    }
}
