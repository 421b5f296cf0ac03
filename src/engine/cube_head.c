#include "engine/cube_head.h"

#include "engine/bearoff.h"

/* Janowski's figure, from which the heads start. */
static const float USUAL_EFFICIENCY = 0.68F;
/* Lopsided scores and users' tables can give any figure; the heads have seen none past this. */
static const float MOST_INPUT = 4;

bool
head_is_needed (const Ladder *ladder, int state)
{
  const bool *may_double = ladder->may_double[cube_state_level (state)];

  return may_double[0] && may_double[1];
}

/* Greatest in an even game, and zero in one that is decided. */
static float
doubt_of (Chances chances)
{
  return 4 * chances.win * (1 - chances.win);
}

void
head_describe_position (const CubeView *view, float inputs[HEAD_HALF])
{
  Chances chances = view->chances;
  float *next = inputs + TRAITS;

  *next++ = 2 * chances.win - 1;
  *next++ = doubt_of (chances);
  *next++ = 2 * view->gammon_share[0];
  *next++ = 2 * view->gammon_share[1];
  *next++ = 4 * (chances.win_backgammon - chances.lose_backgammon);
  *next = 2 * (chances.win_gammon - chances.lose_gammon);
}

void
head_describe_bearoff (const Board *board, float traits[TRAITS])
{
  for (int i = 0; i < 2; i++)
    {
      BearoffPace pace = bearoff_pace (i ? &board->other : &board->mover);

      *traits++ = pace.within[0];
      *traits++ = pace.within[1];
      *traits++ = pace.within[2];
      *traits++ = 4 / (1 + pace.mean);
      *traits++ = 2 * pace.variance;
    }
}

HeadFrame
head_describe_state (const CubeView *view, int state, float inputs[HEAD_HALF])
{
  const Ladder *ladder = view->ladder;
  int level = cube_state_level (state);
  int next = MIN (level + 1, CUBE_LEVELS - 1);
  const float *wins[2] = { ladder->wins[level][view->side], ladder->wins[level][!view->side] };
  float stake = (wins[0][0] + wins[1][0]) / 2;
  float per_stake = ladder->per_stake[level];
  float dead = cube_dead_equity (view, level);
  float promise = cube_live_equity (view, state) - dead;
  bool jacoby = ladder->jacoby && state == 0;
  Chances chances = view->chances;

  inputs[2] = jacoby;
  inputs[3] = (dead - wins[0][0]) * per_stake + 1;
  inputs[4] = 2 * promise * per_stake;
  inputs[13] = (cube_dead_equity (view, next) - dead) * per_stake;
  for (int i = 0; i < 2; i++)
    {
      float access = cube_may_double (ladder, state, view->side ^ i);
      float cash_point = view->cash_point[level][i];

      inputs[i] = access;
      inputs[5 + i] = access * 4 * ((i ? 1 - chances.win : chances.win) - cash_point);
      inputs[7 + i] = access * 4 * (cash_point - 0.75F);
      inputs[9 + i] = (wins[i][1] - wins[i][0]) * per_stake;
      inputs[11 + i] = access * 4 * (1 - view->cash_point[next][!i]);
      inputs[14 + i] = (ladder->wins[next][view->side ^ i][0] - wins[i][0]) * per_stake;
    }
  for (int i = 0; i < HEAD_HALF; i++)
    {
      float low = inputs[i] > -MOST_INPUT ? inputs[i] : -MOST_INPUT;

      inputs[i] = low < MOST_INPUT ? low : MOST_INPUT;
    }
  return (HeadFrame){
    .base = dead + USUAL_EFFICIENCY * promise,
    .weights = { promise / 2, stake * doubt_of (chances) / 4 },
    /* Gammons aside, a side gets no more than the cube's value: the other can always pass. */
    .least = jacoby ? -1 : -ladder_mean_win (wins[1], chances.lose_gammon, chances.lose_backgammon),
    .most = jacoby ? 1 : ladder_mean_win (wins[0], chances.win_gammon, chances.win_backgammon),
  };
}

/* A side that risks nothing doubles at its first chance, so its cube is fully live, but for
   playing on for a gammon. */
static float
equity_without_head (const CubeView *view, int state)
{
  const Ladder *ladder = view->ladder;
  int level = cube_state_level (state);
  float dead = ladder_cubeless (ladder, level, view->side, view->chances);

  if (!cube_may_double (ladder, state, 0) && !cube_may_double (ladder, state, 1))
    return ladder->jacoby && state == 0 ? 2 * view->chances.win - 1 : dead;

  float live = cube_live_equity (view, state);
  float ceiling = MAX (dead, ladder->wins[level][view->side][0]);
  float floor = MIN (dead, -ladder->wins[level][!view->side][0]);
  float sure = CLAMP (live, floor, ceiling);

  return sure + USUAL_EFFICIENCY * (live - sure);
}

static bool
look_up_bearoff (const CubeView *view, const Board *board, CubeEquities *equities)
{
  const Ladder *ladder = view->ladder;
  float exact[BEAROFF_EQUITIES];

  if (!ladder->money || !bearoff_money_equities (board, exact))
    return false;
  FOR_CUBE_STATES (state, equities->states)
    {
      bool mine = cube_may_double (ladder, state, view->side);
      BearoffEquity cube = cube_may_double (ladder, state, !view->side)
                               ? (mine ? BEAROFF_CENTRED : BEAROFF_UNAVAILABLE)
                               : (mine ? BEAROFF_OWNED : BEAROFF_CUBELESS);

      equities->no_double[state]
          = exact[cube] * ladder->wins[cube_state_level (state)][view->side][0];
    }
  return true;
}

static void
run_head (CubeModel model, const CubeView *view, const Board *board, const Estimate *estimate,
          CubeStates states, CubeEquities *equities)
{
  float inputs[1 + CUBE_STATES][HEAD_HALF];
  int32_t outputs[CUBE_STATES][HEAD_OUTPUTS];
  HeadFrame frames[CUBE_STATES];
  int count = 0;

  if (estimate->stage == STAGE_BEAROFF)
    head_describe_bearoff (board, inputs[0]);
  else
    for (int i = 0; i < TRAITS; i++)
      inputs[0][i] = (float) estimate->traits[i] / TRAIT_ONE;
  head_describe_position (view, inputs[0]);
  FOR_CUBE_STATES (state, states)
    {
      frames[count] = head_describe_state (view, state, inputs[1 + count]);
      count++;
    }
  model.kernel->cube (&model.network->heads[estimate->stage], inputs[0], count, outputs);
  count = 0;
  FOR_CUBE_STATES (state, states)
    {
      const HeadFrame *frame = &frames[count];
      const int32_t *output = outputs[count++];
      float equity
          = frame->base
            + (frame->weights[0] * (float) output[0] + frame->weights[1] * (float) output[1])
                  * (1 / OUTPUT_ONE);

      equities->no_double[state] = CLAMP (equity, frame->least, frame->most);
    }
}

void
cube_estimate (CubeModel model, const CubeView *view, const Board *board, const Estimate *estimate,
               CubeStates states, CubeEquities *equities)
{
  CubeStates learnt = 0;

  equities->states = states;
  if (estimate->stage == STAGE_BEAROFF && look_up_bearoff (view, board, equities))
    return;
  FOR_CUBE_STATES (state, states)
    if (head_is_needed (view->ladder, state))
      learnt |= CUBE_STATE (state);
    else
      equities->no_double[state] = equity_without_head (view, state);
  if (learnt)
    run_head (model, view, board, estimate, learnt, equities);
}
