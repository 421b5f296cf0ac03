#include "train/efficiency_fit.h"

#include <math.h>

#include "engine/cube.h"
#include "engine/evaluator.h"
#include "engine/outcomes.h"
#include "rules/stakes.h"
#include "train/selfplay.h"

enum
{
  MAX_TURNS = 200,
  PASSES = 8,
  /* The states within two doubles are fitted; the others are needed to decide in them. */
  FITTED_STATES = 5,
};

static const float CONSTANT = 0.68F;
static const float CARRY = 0.95F;
/* Holds back the weights of terms that seldom occur. */
static const double RIDGE = 0.2;

typedef struct
{
  Board board;
  Estimate estimate; /* by 1-ply, so that the network's own error is left out */
  Candidate replies[DISTINCT_ROLLS];
  int rolled;
} Turn;

/* Normal equations for one case's change of weights; the last column is the right-hand side. */
typedef double Equations[EFFICIENCY_TERMS][EFFICIENCY_TERMS + 1];

typedef struct
{
  Equations equations[EFFICIENCY_CASES];
  double squares;
  double count;
} Sums;

static Turn
look_ahead (Evaluator *evaluator, const Board *board)
{
  Scoring scoring = evaluator_scoring (evaluator, WORTH_MONEY);
  Turn turn = { *board, .estimate.volatility = evaluator_estimate (evaluator, board).volatility };

  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      Candidate *reply = &turn.replies[roll];

      *reply = selfplay_best (evaluator, &scoring, board, ROLLS[roll]);
      turn.estimate.chances
          = chances_add (turn.estimate.chances, (float) dice_ways (ROLLS[roll]) / ALL_ROLLS,
                         chances_swapped (reply->estimate.chances));
    }
  turn.estimate.chances = outcomes_make_consistent (turn.estimate.chances);
  return turn;
}

static GArray *
play_game (Evaluator *evaluator, Random *random)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (Turn));

  for (Board board = board_start (); !board_result (&board) && turns->len < MAX_TURNS;)
    {
      Turn turn = look_ahead (evaluator, &board);

      turn.rolled = dice_index (random_dice (random));
      board = turn.replies[turn.rolled].after;
      g_array_append_val (turns, turn);
    }
  return turns;
}

/* Short of match point, where the cube has no efficiency to speak of. */
static Stakes
draw_stakes (Random *random)
{
  Stakes stakes = stakes_new (random_below (random, 3) ? 11 : 0);

  for (int side = 0; side < 2 && stakes.match_length; side++)
    stakes.score[side] = random_between (random, 0, 9);
  return stakes;
}

static void
add_sample (Sums *sums, const CubePromise *promise, float scale, float error)
{
  double row[EFFICIENCY_TERMS + 1] = { [EFFICIENCY_TERMS] = error / scale };

  for (int i = 0; i < EFFICIENCY_TERMS; i++)
    row[i] = promise->terms[i]
             * (i < CASH_TERMS ? promise->by_cashing * (1 - promise->sure) : promise->by_playing_on)
             / scale;
  for (int i = 0; i < EFFICIENCY_TERMS; i++)
    for (int k = 0; k <= EFFICIENCY_TERMS; k++)
      sums->equations[promise->which][i][k] += row[i] * row[k];
  sums->squares += pow (error / scale, 2);
  sums->count++;
}

/* What the opponent's ERRORS without a double come to in STATE, after his cube action. */
static float
error_after_action (const Ladder *ladder, int state, int side, const float *no_double,
                    const float *errors)
{
  float decided = cube_decide (ladder, state, side, no_double);

  if (decided == no_double[state])
    return errors[state];
  return decided == cube_after_take (ladder, state, side, no_double)
             ? errors[cube_state_doubled (state, side)]
             : 0;
}

/* Turns ERRORS from those of the next turn into those of TURN. */
static void
carry_back (const Ladder *ladder, int side, const Turn *turn, float errors[CUBE_STATES])
{
  int states = cube_states_within (ladder, 4);
  float own[CUBE_STATES] = { 0 };

  cube_estimate (ladder, side, &turn->board, &turn->estimate, states, own);
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      const Candidate *reply = &turn->replies[roll];
      float weight = (float) dice_ways (ROLLS[roll]) / ALL_ROLLS;
      float next[CUBE_STATES];

      cube_estimate (ladder, !side, &reply->after, &reply->estimate, cube_states_within (ladder, 5),
                     next);
      for (int state = 0; state < states; state++)
        {
          own[state] += weight * cube_decide (ladder, state, !side, next);
          if (roll == turn->rolled)
            own[state] += CARRY * error_after_action (ladder, state, !side, next, errors);
        }
    }
  for (int state = 0; state < states; state++)
    errors[state] = -own[state];
}

static void
add_game (Sums *sums, const Ladder *ladder, const GArray *turns)
{
  float errors[CUBE_STATES] = { 0 };

  for (int i = (int) turns->len - 1; i >= 0; i--)
    {
      const Turn *turn = &g_array_index (turns, Turn, i);
      int side = i % 2;

      carry_back (ladder, side, turn, errors);
      for (int state = 0; state < MIN (FITTED_STATES, cube_states_within (ladder, 2)); state++)
        {
          const float (*wins)[3] = ladder->wins[cube_state_level (state)];
          CubePromise promise = cube_promise (ladder, side, &turn->board, &turn->estimate, state);

          if (fabsf (promise.by_cashing + promise.by_playing_on) > 1e-4F)
            add_sample (sums, &promise, (wins[0][0] + wins[1][0]) / 2, errors[state]);
        }
    }
}

/* Gauss-Jordan; with the ridge the equations are positive definite, so it needs no pivoting. */
static void
solve_and_add (Equations equations, float weights[EFFICIENCY_TERMS])
{
  for (int i = 0; i < EFFICIENCY_TERMS; i++)
    equations[i][i] += RIDGE;
  for (int i = 0; i < EFFICIENCY_TERMS; i++)
    for (int row = 0; row < EFFICIENCY_TERMS; row++)
      {
        double factor = row == i ? 0 : equations[row][i] / equations[i][i];

        for (int k = 0; k <= EFFICIENCY_TERMS; k++)
          equations[row][k] -= factor * equations[i][k];
      }
  for (int i = 0; i < EFFICIENCY_TERMS; i++)
    weights[i] += (float) (equations[i][EFFICIENCY_TERMS] / equations[i][i]);
}

/* Returns the error before the improvement. */
static double
improve (Efficiency *efficiency, const Met *met, const GPtrArray *games, Random random)
{
  Sums sums = { 0 };

  for (guint i = 0; i < games->len; i++)
    {
      Stakes stakes = draw_stakes (&random);
      Ladder ladder;

      ladder_init (&ladder, met, &stakes, true);
      ladder.efficiency = efficiency;
      add_game (&sums, &ladder, games->pdata[i]);
    }
  for (int which = 0; which < EFFICIENCY_CASES; which++)
    solve_and_add (sums.equations[which], efficiency->weights[which]);
  return sqrt (sums.squares / MAX (sums.count, 1));
}

EfficiencyFit
efficiency_fit (const Engine *engine, uint64_t seed, int games)
{
  g_autoptr (Evaluator) evaluator = engine_new_evaluator (engine, 0);
  g_autoptr (GPtrArray) played = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Random random = { seed };
  EfficiencyFit fit = { 0 };

  for (int i = 0; i < games; i++)
    g_ptr_array_add (played, play_game (evaluator, &random));
  for (int which = 0; which < EFFICIENCY_CASES; which++)
    fit.efficiency.weights[which][0] = fit.efficiency.weights[which][CASH_TERMS] = CONSTANT;
  fit.constant_error = improve (&fit.efficiency, engine_met (engine), played, random);
  for (int pass = 1; pass < PASSES; pass++)
    fit.error = improve (&fit.efficiency, engine_met (engine), played, random);
  return fit;
}
