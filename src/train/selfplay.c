/* A position's target is its 1-ply value plus a share of the corrections that later positions of
   the game need. The dice's luck never enters, yet the end of a game teaches its start at once. */
#include "train/selfplay.h"

#include <math.h>

#include "engine/bearoff.h"

enum
{
  MAX_TURNS = 100,
  /* Of a Ranking's plays, so many are drawn at random, to show the ranker its blind spots. */
  RANDOM_PLAYS = 4,
};

static const Breadth TARGET_BREADTH = { 3, 0.05F };
static const Breadth PLAYING_BREADTH = { 6, 0.12F };
static const float CARRY = 0.8F;
/* After a play that loses more, the game says little about the position before it. */
static const float CARRY_CUT = 0.05F;
static const float RANKING_CHANCE = 0.25F;
static const float BLUNDER_CHANCE = 0.01F;
/* Races are easy, so most games stop soon after contact is lost. */
static const float RACE_END_CHANCE = 0.15F;

typedef struct
{
  Board board;
  Chances estimate;
  Chances residual; /* the 1-ply value less the estimate */
  float variance;   /* of the equity over the rolls */
  bool carries;
} Turn;

typedef struct
{
  Evaluator *evaluator;
  Scoring scoring;
  Random *random;
  float temperature;
  Harvest *harvest;
  int length;
  Turn turns[MAX_TURNS];
} Game;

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

Candidate
selfplay_best (Evaluator *evaluator, const Scoring *scoring, const Board *board, Dice dice)
{
  Candidate candidates[MAX_BREADTH];

  return *best_of (candidates, evaluator_shortlist (evaluator, board, dice, scoring, TARGET_BREADTH,
                                                    candidates));
}

static Turn
look_ahead (Game *game, const Board *board, Chances estimate)
{
  Chances mean = { 0 };
  float squares = 0;

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      Candidate best = selfplay_best (game->evaluator, &game->scoring, board, ROLLS[roll]);
      float weight = (float) dice_ways (ROLLS[roll]) / ALL_ROLLS;

      mean = chances_add (mean, weight, chances_swapped (best.estimate.chances));
      squares += weight * candidate_equity (&best) * candidate_equity (&best);
    }
  return (Turn){ *board, estimate, chances_add (mean, -1, estimate),
                 MAX (0, squares - chances_equity (mean) * chances_equity (mean)), true };
}

static Candidate
try_at_random (Game *game, const Board *board, const PlayList *list)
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
add_ranking (Game *game, const Board *board, Dice dice)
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
choose_play (Game *game, Turn *turn, Dice dice)
{
  Candidate candidates[MAX_BREADTH];
  int count = evaluator_shortlist (game->evaluator, &turn->board, dice, &game->scoring,
                                   PLAYING_BREADTH, candidates);
  Candidate chosen = candidates[0];
  float highest = -INFINITY;

  for (int i = 0; i < count; i++)
    {
      float noise = -logf (-logf (fmaxf (random_fraction (game->random), 1e-9F)));
      float drawn = candidate_equity (&candidates[i]) + game->temperature * noise;

      if (drawn > highest)
        {
          highest = drawn;
          chosen = candidates[i];
        }
    }
  if (chosen.play.length > 0 && random_chance (game->random, BLUNDER_CHANCE))
    {
      PlayList list;

      movegen_list (&turn->board, dice, &list);
      chosen = try_at_random (game, &turn->board, &list);
    }
  turn->carries
      = candidate_equity (best_of (candidates, count)) - candidate_equity (&chosen) <= CARRY_CUT;
  return chosen;
}

static void
play_out (Game *game, Board board)
{
  Chances estimate = evaluator_estimate (game->evaluator, &board).chances;

  while (game->length < MAX_TURNS && !board_result (&board) && !bearoff_covers (&board))
    {
      Turn *turn = &game->turns[game->length++];
      Dice dice = random_dice (game->random);

      *turn = look_ahead (game, &board, estimate);
      if (random_chance (game->random, RANKING_CHANCE))
        add_ranking (game, &board, dice);
      if (!board_has_contact (&board) && random_chance (game->random, RACE_END_CHANCE))
        return;

      Candidate chosen = choose_play (game, turn, dice);

      board = chosen.after;
      estimate = chosen.estimate.chances;
    }
}

/* A difference of chances, as the other side sees it. */
static Chances
residual_swapped (Chances residual)
{
  Chances swapped = chances_swapped (residual);

  swapped.win = -residual.win;
  return swapped;
}

static Target
target_of (const Turn *turn, Chances correction, float next_variance)
{
  Target target = { .board = turn->board };
  float estimate[OUTCOMES];

  chances_to_outputs (turn->estimate, estimate);
  chances_to_outputs (chances_add (turn->estimate, 1, correction), target.outputs);
  target.outputs[OUTPUT_VOLATILITY] = MIN (1, sqrtf (turn->variance + next_variance));
  for (int i = OUTPUT_WIN_GAMMON; i < OUTCOMES; i++)
    target.fixed |= (uint32_t) (estimate[i] == 0 && target.outputs[i] == 0) << i;
  return target;
}

static void
gather_targets (Game *game, bool from_opening)
{
  Harvest *harvest = game->harvest;
  Chances correction = { 0 };

  for (int i = game->length - 1; i >= 0; i--)
    {
      const Turn *turn = &game->turns[i];
      const Turn *next = &game->turns[MIN (i + 1, game->length - 1)];
      float carry = turn->carries ? CARRY : 0;
      Chances two_ply = chances_add (turn->residual, turn->carries && next != turn,
                                     residual_swapped (next->residual));
      float disagreement = fabsf (chances_equity (two_ply) + 1);

      correction = chances_add (turn->residual, carry, residual_swapped (correction));
      if (disagreement > harvest->disagreement)
        {
          harvest->disagreement = disagreement;
          harvest->hardest = turn->board;
        }
      /* The first turns repeat from game to game. */
      if (!from_opening || random_below (game->random, 16) < 1 << MIN (i, 4))
        {
          Target target = target_of (turn, correction, next->variance);

          g_array_append_val (harvest->targets, target);
        }
    }
}

void
selfplay_game (Evaluator *evaluator, Board start, Random *random, Harvest *harvest)
{
  Game game = { .evaluator = evaluator,
                .scoring = evaluator_scoring (evaluator, WORTH_MONEY),
                .random = random,
                .temperature = 0.004F * powf (15, random_fraction (random)),
                .harvest = harvest };
  Board mirror = board_swapped (&start);

  g_array_set_size (harvest->targets, 0);
  g_array_set_size (harvest->rankings, 0);
  harvest->disagreement = 0;
  play_out (&game, start);
  gather_targets (&game, board_equal (&start, &mirror));
}
