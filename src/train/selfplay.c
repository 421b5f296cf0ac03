#include "train/selfplay.h"

#include <math.h>

#include "engine/bearoff.h"
#include "train/targets.h"

enum
{
  LONGEST_GAME = 200,
  /* Of a Ranking's plays, so many are drawn at random, to show the ranker its blind spots. */
  RANDOM_PLAYS = 4,
};

/* Wider than a search's last ply: what a target misses adds up over a game. */
static const Breadth TARGET_BREADTH = { 4, 0.04F };
static const Breadth PLAYING_BREADTH = { 6, 0.12F };
static const float LONG_HAUL_CARRY = 0.93F;
/* After a play that loses more, the game says little about the position before it. */
static const float CARRY_CUT = 0.05F;
static const float RANKING_CHANCE = 0.08F;
static const float BLUNDER_CHANCE = 0.01F;
/* Gammon-go and gammon-save lead to other positions than money does. */
static const float FOR_THE_SCORE_CHANCE = 0.25F;
/* Races are easy, so most games stop soon after contact is lost, unless the cube is in doubt. */
static const float RACE_END_CHANCE = 0.3F;
static const float CLOSE_RACE_END_CHANCE = 0.06F;

typedef struct
{
  Evaluator *evaluator;
  Scoring scoring; /* for money */
  Terms terms;
  CubeStates states;
  bool for_the_score; /* how its plays are chosen */
  bool long_haul;
  float carry;
  float temperature;
  Random *random;
  Harvest *harvest;
  int length;
  TrainingTurn turns[LONGEST_GAME];
} TrainingGame;

static float
candidate_equity (const Candidate *candidate)
{
  return -chances_equity (candidate->estimate.chances);
}

static const Candidate *
best_of (const Candidate *candidates, int count)
{
  const Candidate *best = candidates;

  for (int i = 1; i < count; i++)
    if (candidate_equity (&candidates[i]) > candidate_equity (best))
      best = &candidates[i];
  return best;
}

static void
look_ahead (TrainingGame *game, const Place *place, TrainingTurn *turn)
{
  Candidate candidates[DISTINCT_ROLLS * MAX_BREADTH];
  int first[DISTINCT_ROLLS + 1];
  Reply replies[DISTINCT_ROLLS];
  float squares = 0;

  evaluator_shortlist_rolls (game->evaluator, place->board, &game->scoring, TARGET_BREADTH,
                             candidates, first);
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      int count = first[roll + 1] - first[roll];
      const Candidate *best = best_of (candidates + first[roll], count);

      /* The equities follow the score, and the chances follow cubeless play for money. */
      tree_choose (place, candidates + first[roll], count, &replies[roll].worth);
      replies[roll].worth.chances = chances_swapped (best->estimate.chances);
      squares += (float) dice_ways (ROLLS[roll]) * powf (candidate_equity (best), 2);
    }
  turn->deeper = tree_mean (replies);
  turn->variance = MAX (0, squares / ALL_ROLLS - powf (chances_equity (turn->deeper.chances), 2));
}

static TrainingTurn *
add_turn (TrainingGame *game, const Board *board, const Estimate *estimate)
{
  Place place = { &game->terms, board, game->length % 2, game->states };
  Place with_doubles = place;
  TrainingTurn *turn = &game->turns[game->length++];

  FOR_CUBE_STATES (state, game->states)
    if (cube_may_double (&game->terms.ladder, state, place.side))
      with_doubles.states |= CUBE_STATE (cube_state_doubled (state, place.side));
  *turn = (TrainingTurn){ .board = *board, .estimate = tree_leaf (&with_doubles, estimate) };
  look_ahead (game, &place, turn);
  return turn;
}

static Candidate
try_at_random (TrainingGame *game, const Board *board, const PlayList *list)
{
  return evaluator_try (game->evaluator, board,
                        &list->plays[random_below (game->random, list->count)]);
}

static bool
is_among (const Candidate *candidate, const Candidate *candidates, int count)
{
  for (int i = 0; i < count; i++)
    if (board_equal (&candidate->after, &candidates[i].after))
      return true;
  return false;
}

static void
add_ranking (TrainingGame *game, const Board *board, Dice dice)
{
  Candidate candidates[MAX_BREADTH];
  Ranking ranking = { .board = *board };
  PlayList list;

  movegen_list (board, dice, &list);
  if (list.count < 2)
    return;
  ranking.count = evaluator_shortlist (game->evaluator, board, dice, &game->scoring,
                                       (Breadth){ RANKING_PLAYS - RANDOM_PLAYS, 0.3F }, candidates);
  for (int i = 0; i < RANDOM_PLAYS; i++)
    {
      candidates[ranking.count] = try_at_random (game, board, &list);
      ranking.count += !is_among (&candidates[ranking.count], candidates, ranking.count);
    }
  for (int i = 0; i < ranking.count; i++)
    {
      ranking.plays[i] = candidates[i].play;
      ranking.after[i] = candidates[i].estimate.chances;
    }
  g_array_append_val (game->harvest->rankings, ranking);
}

/* By a softmax over the equities, drawn as the best after Gumbel noise. */
static Candidate
choose_play (TrainingGame *game, TrainingTurn *turn, Dice dice)
{
  Place place = { &game->terms, &turn->board, !(game->length % 2), CUBE_STATE (0) };
  const Scoring *scoring = game->for_the_score ? &game->terms.scoring[place.side] : &game->scoring;
  Candidate candidates[MAX_BREADTH];
  int count = evaluator_shortlist (game->evaluator, &turn->board, dice, scoring, PLAYING_BREADTH,
                                   candidates);
  Candidate chosen = candidates[0];
  float highest = -INFINITY;

  for (int i = 0; i < count; i++)
    {
      float noise = -logf (-logf (fmaxf (random_fraction (game->random), 1e-9F)));
      float equity = candidate_equity (&candidates[i]);

      /* A little of the money equity keeps the game sensible after it would have been cashed. */
      if (game->for_the_score)
        equity = 0.2F * equity + 0.8F * tree_worth (&place, &candidates[i]).cube.no_double[0];

      float drawn = equity + game->temperature * noise;

      if (drawn > highest)
        {
          highest = drawn;
          chosen = candidates[i];
        }
    }
  if (chosen.play.length > 0 && !game->long_haul && random_chance (game->random, BLUNDER_CHANCE))
    {
      PlayList list;

      movegen_list (&turn->board, dice, &list);
      chosen = try_at_random (game, &turn->board, &list);
    }
  if (candidate_equity (best_of (candidates, count)) - candidate_equity (&chosen) <= CARRY_CUT)
    turn->carry = game->carry;
  return chosen;
}

static bool
ends_early (TrainingGame *game, const TrainingTurn *turn)
{
  bool close = fabsf (turn->estimate.chances.win - 0.5F) < 0.42F;

  return !board_has_contact (&turn->board)
         && random_chance (game->random, close ? CLOSE_RACE_END_CHANCE : RACE_END_CHANCE);
}

static void
play_out (TrainingGame *game, Board board)
{
  Estimate estimate = evaluator_estimate (game->evaluator, &board);
  TrainingTurn *turn;

  do
    {
      Dice dice = random_dice (game->random);

      turn = add_turn (game, &board, &estimate);
      if (!bearoff_covers (&board) && random_chance (game->random, RANKING_CHANCE))
        add_ranking (game, &board, dice);

      Candidate chosen = choose_play (game, turn, dice);

      board = chosen.after;
      estimate = chosen.estimate;
    }
  while (game->length < LONGEST_GAME && !board_result (&board) && !ends_early (game, turn));
  turn->carry = 0;
}

/* For money, one doubling stands for them all. */
static CubeStates
states_to_learn (const Ladder *ladder)
{
  return CUBE_STATE (MIN (1 + 2 * (ladder->money ? 1 : ladder->top), TRAINED_STATES)) - 1;
}

void
selfplay_game (Evaluator *evaluator, const GamePlan *plan, Random *random, Harvest *harvest)
{
  g_autofree TrainingGame *game = g_new (TrainingGame, 1);

  game->evaluator = evaluator;
  game->scoring = evaluator_scoring (evaluator, WORTH_MONEY);
  game->for_the_score = random_chance (random, FOR_THE_SCORE_CHANCE);
  game->long_haul = start_is_long_haul (plan->kind);
  game->carry = game->long_haul ? LONG_HAUL_CARRY : plan->carry;
  game->temperature = (game->long_haul ? 0.001F : 0.003F) * powf (15, random_fraction (random));
  game->random = random;
  game->harvest = harvest;
  game->length = 0;

  int score = score_draw (random, game->for_the_score);

  terms_init_from_ladder (&game->terms, evaluator, &plan->scores->ladders[score]);
  game->states = states_to_learn (&game->terms.ladder);
  *harvest = (Harvest){ .targets = g_array_set_size (harvest->targets, 0),
                        .rankings = g_array_set_size (harvest->rankings, 0) };
  play_out (game, plan->start);
  targets_gather (game->turns, game->length, plan->scores, score, random, harvest);
}
