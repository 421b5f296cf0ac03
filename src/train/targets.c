#include "train/targets.h"

#include <math.h>

/* A difference of chances, as the other side sees it. */
static Chances
difference_swapped (Chances difference)
{
  Chances swapped = chances_swapped (difference);

  swapped.win = -difference.win;
  return swapped;
}

/* VALUES has the game's own states. Those beyond them are taken to differ from the estimate by
   twice as much as the state one level down. */
static CubeEquities
extended (const CubeEquities *values, const CubeEquities *estimate)
{
  CubeEquities all = *values;

  all.states = estimate->states;
  FOR_CUBE_STATES (state, estimate->states & ~values->states)
    all.no_double[state] = estimate->no_double[state]
                           + 2 * (values->no_double[state - 2] - estimate->no_double[state - 2]);
  return all;
}

/* What NEXT is worth to SIDE, beyond its estimate, after the cube action that 1-ply chooses. To
   choose by the TARGET itself would reward its noise. */
static float
cube_correction (const Ladder *ladder, int state, int side, const TrainingTurn *next,
                 const CubeEquities *target)
{
  const CubeEquities *estimate = &next->estimate.cube;
  CubeEquities deeper = extended (&next->deeper.cube, estimate);
  float decided = cube_decide (ladder, state, side, &deeper);
  float reached = target->no_double[state];

  if (decided > deeper.no_double[state])
    {
      int doubled = cube_state_doubled (state, side);

      reached = decided < deeper.no_double[doubled]
                    ? decided
                    : extended (target, estimate).no_double[doubled];
    }
  return reached - cube_decide (ladder, state, side, estimate);
}

/* VALUE is the next turn's target, and becomes TURN's. */
static void
back_up (const Ladder *ladder, int side, const TrainingTurn *turn, Node *value)
{
  Node later = *value;

  *value = turn->deeper;
  if (turn->carry == 0)
    return;
  value->chances = chances_add (
      value->chances, turn->carry,
      difference_swapped (chances_add (later.chances, -1, turn[1].estimate.chances)));
  FOR_CUBE_STATES (state, value->cube.states)
    {
      const float (*wins)[3] = ladder->wins[cube_state_level (state)];
      float equity = value->cube.no_double[state]
                     - turn->carry * cube_correction (ladder, state, !side, turn + 1, &later.cube);

      /* Each redouble doubles a correction, and a young network redoubles without end. */
      value->cube.no_double[state] = CLAMP (equity, -2 * wins[!side][2], 2 * wins[side][2]);
    }
}

static Target
target_of (const Ladder *ladder, const TrainingTurn *turn, const Node *value, float next_variance)
{
  Target target = { .board = turn->board };
  float estimate[OUTCOMES];

  chances_to_outputs (turn->estimate.chances, estimate);
  chances_to_outputs (value->chances, target.outputs);
  target.outputs[OUTPUT_VOLATILITY] = MIN (1, sqrtf (turn->variance + next_variance));
  for (int i = OUTPUT_WIN_GAMMON; i < OUTCOMES; i++)
    target.fixed |= (uint8_t) ((estimate[i] == 0 && target.outputs[i] == 0) << i);
  FOR_CUBE_STATES (state, value->cube.states)
    {
      target.no_double[state] = value->cube.no_double[state];
      target.states |= (uint8_t) (head_is_needed (ladder, state) << state);
    }
  return target;
}

static float
surprise_of (const TrainingTurn *turn)
{
  return chances_equity (turn->deeper.chances) - chances_equity (turn->estimate.chances);
}

void
targets_gather (const TrainingTurn *turns, int count, const ScoreList *scores, int score,
                Random *random, Harvest *harvest)
{
  const Ladder *ladder = &scores->ladders[score];
  Node value = { 0 };

  for (int i = count - 1; i >= 0; i--)
    {
      const TrainingTurn *turn = &turns[i];
      const TrainingTurn *next = &turns[MIN (i + 1, count - 1)];
      Board mirror = board_swapped (&turns->board);
      bool from_opening = board_equal (&turns->board, &mirror);
      float surprise = surprise_of (turn);
      float disagreement = fabsf (surprise - (turn->carry > 0 ? surprise_of (next) : 0));

      back_up (ladder, i % 2, turn, &value);
      if (disagreement > harvest->disagreement)
        {
          harvest->disagreement = disagreement;
          harvest->hardest = turn->board;
        }
      if (from_opening && board_has_contact (&turn->board))
        tally_add (&harvest->surprise, (Tally){ surprise * surprise, 1 });
      /* The first turns repeat from game to game. */
      if (!from_opening || random_below (random, 16) < 1 << MIN (i, 4))
        {
          Target target = target_of (ladder, turn, &value, next->variance);

          target.score = (uint16_t) score;
          target.side = (uint8_t) (i % 2);
          g_array_append_val (harvest->targets, target);
        }
    }
}
