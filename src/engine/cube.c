#include "engine/cube.h"

#include "engine/bearoff.h"

/* Below this a side has no wins to take a share of. */
static const float NO_CHANCE = 1e-9F;

static float
mean_win (const float wins[3], float gammons, float backgammons)
{
  return wins[0] + gammons * (wins[1] - wins[0]) + backgammons * (wins[2] - wins[1]);
}

/* With no limit to the redoubles, every level has Keeler and Spencer's cash points. */
static void
cash_points_without_limit (LiveCube *live, int levels)
{
  float scale = 1 / (live->win[0][0] + live->win[0][1] + 0.5F);

  for (int level = 0; level < levels; level++)
    for (int i = 0; i < 2; i++)
      live->cash_point[level][i] = (live->win[0][!i] + 1) * scale;
}

/* The taker's equity runs in a straight line from a sure loss to his own cash point, one level up.
   He takes where that line passes the cost of a pass. */
static void
cash_points_from_top (LiveCube *live, const Ladder *ladder, int side)
{
  live->cash_point[ladder->top][0] = live->cash_point[ladder->top][1] = 1;
  for (int level = ladder->top - 1; level >= 0; level--)
    for (int i = 0; i < 2; i++)
      {
        int doubler = side ^ i;
        float loss = live->win[level + 1][i];
        float gain = ladder->may_double[level + 1][!doubler] ? ladder->wins[level + 1][!doubler][0]
                                                             : live->win[level + 1][!i];
        float take_point = live->cash_point[level + 1][!i]
                           * (loss - ladder->wins[level][doubler][0]) / (loss + gain);

        live->cash_point[level][i] = ladder->may_double[level][doubler] ? 1 - take_point : 1;
      }
}

void
live_cube_init (LiveCube *live, const Ladder *ladder, int side, Chances chances, int levels)
{
  bool unlimited = ladder->top == CUBE_LEVELS;
  float per_win = 1 / MAX (chances.win, NO_CHANCE);
  float per_loss = 1 / MAX (1 - chances.win, NO_CHANCE);
  float gammons[2]
      = { MIN (1, chances.win_gammon * per_win), MIN (1, chances.lose_gammon * per_loss) };
  float backgammons[2]
      = { MIN (1, chances.win_backgammon * per_win), MIN (1, chances.lose_backgammon * per_loss) };

  *live = (LiveCube){ 0 };
  for (int level = 0; level < (unlimited ? levels : ladder->top + 1); level++)
    for (int i = 0; i < 2; i++)
      live->win[level][i] = mean_win (ladder->wins[level][side ^ i], gammons[i], backgammons[i]);
  if (unlimited)
    cash_points_without_limit (live, levels);
  else
    cash_points_from_top (live, ladder, side);
}

static float
between (float x, float x0, float y0, float x1, float y1)
{
  return y0 + (y1 - y0) * (x - x0) / MAX (x1 - x0, NO_CHANCE);
}

static float
live_equity (const Ladder *ladder, const LiveCube *live, int state, int side, float chance)
{
  int level = cube_state_level (state);
  bool mine = cube_may_double (ladder, state, side);
  bool theirs = cube_may_double (ladder, state, !side);
  float low = theirs ? 1 - live->cash_point[level][1] : 0;
  float high = mine ? live->cash_point[level][0] : 1;
  float at_low = theirs ? -ladder->wins[level][!side][0] : -live->win[level][1];
  float at_high = mine ? ladder->wins[level][side][0] : live->win[level][0];

  if (chance < low)
    return between (chance, 0, -live->win[level][1], low, at_low);
  if (chance > high)
    return between (chance, high, at_high, 1, live->win[level][0]);
  return between (chance, low, at_low, high, at_high);
}

static bool
look_up_bearoff (const Ladder *ladder, int side, const Board *board, int states, float *no_double)
{
  float equities[BEAROFF_EQUITIES];

  if (!ladder->money || !bearoff_money_equities (board, equities))
    return false;
  for (int state = 0; state < states; state++)
    {
      bool mine = cube_may_double (ladder, state, side);
      BearoffEquity cube = cube_may_double (ladder, state, !side)
                               ? (mine ? BEAROFF_CENTRED : BEAROFF_UNAVAILABLE)
                               : (mine ? BEAROFF_OWNED : BEAROFF_CUBELESS);

      no_double[state] = equities[cube] * ladder->wins[cube_state_level (state)][side][0];
    }
  return true;
}

/* A side that loses the match with this game anyway doubles at its first chance, so the other can
   expect no more than that leaves it. */
static float
before_free_double (const Ladder *ladder, int state, int side, Chances chances, float equity)
{
  int level = cube_state_level (state);

  if (ladder->money || ladder->may_double[level][side] || !cube_may_double (ladder, state, !side))
    return equity;

  float taken = ladder_cubeless (ladder, level + 1, side, chances);
  float doubled = MAX (taken, -ladder->wins[level][!side][0]);

  return MIN (equity, doubled);
}

static float
dead_equity (const LiveCube *live, int state, float chance)
{
  const float *win = live->win[cube_state_level (state)];

  return chance * (win[0] + win[1]) - win[1];
}

static inline CubePromise
promise_of_state (const Ladder *ladder, const LiveCube *live, int state, int side, float chance,
                  Pace pace)
{
  int level = cube_state_level (state);
  float dead = dead_equity (live, state, chance);
  float fully_live = live_equity (ladder, live, state, side, chance);
  float ceiling = MAX (dead, ladder->wins[level][side][0]);
  float floor = MIN (dead, -ladder->wins[level][!side][0]);
  float without_playing_on = CLAMP (fully_live, floor, ceiling);
  bool centred = cube_may_double (ladder, state, side) && cube_may_double (ladder, state, !side);
  bool others = fully_live < dead;
  CubePromise promise = { .by_cashing = without_playing_on - dead,
                          .by_playing_on = fully_live - without_playing_on };

  promise_set_terms (&promise, pace, (centred ? ACCESS_CENTRED_OWN : ACCESS_OWN) + others,
                     others ? 1 - chance : chance, live->cash_point[level][others],
                     !ladder->may_double[level + 1][side ^ !others]);
  return promise;
}

CubePromise
cube_promise (const Ladder *ladder, int side, const Board *board, const Estimate *estimate,
              int state)
{
  LiveCube live;

  live_cube_init (&live, ladder, side, estimate->chances, cube_state_level (state) + 1);
  return promise_of_state (ladder, &live, state, side, estimate->chances.win,
                           pace_of (board, estimate));
}

void
cube_estimate (const Ladder *ladder, int side, const Board *board, const Estimate *estimate,
               int states, float *no_double)
{
  Chances chances = estimate->chances;

  if (ladder->top == 0)
    {
      no_double[0] = ladder_cubeless (ladder, 0, side, chances);
    }
  else if (!look_up_bearoff (ladder, side, board, states, no_double))
    {
      Pace pace = pace_of (board, estimate);
      LiveCube live;

      live_cube_init (&live, ladder, side, chances, cube_state_level (states - 1) + 1);
      for (int state = 0; state < states; state++)
        {
          CubePromise promise = promise_of_state (ladder, &live, state, side, chances.win, pace);
          float blend = dead_equity (&live, state, chances.win)
                        + promise_kept (&promise, ladder->efficiency);

          no_double[state] = before_free_double (ladder, state, side, chances, blend);
        }
    }
  if (ladder->jacoby)
    no_double[0] = CLAMP (no_double[0], -1, 1);
}

CubeValuation
cube_valuation (const Ladder *ladder, int side, Chances chances, const float *no_double)
{
  bool available = cube_may_double (ladder, 0, side);
  float taken = available ? cube_after_take (ladder, 0, side, no_double) : no_double[0];

  return (CubeValuation){
    .value = { .chances = chances,
               .cubeless = ladder_cubeless (ladder, 0, side, chances),
               .equity = cube_decide (ladder, 0, side, no_double) },
    .no_double = no_double[0],
    .double_take = taken,
    .double_pass = 1,
    .available = available,
    .beaver = available && ladder->beavers && taken < 0,
  };
}
