#include "engine/cube.h"

/* Below this a side has no wins to take a share of. */
static const float NO_CHANCE = 1e-9F;

/* With no limit to the redoubles, every level has Keeler and Spencer's cash points. */
static void
cash_points_without_limit (CubeView *view, int levels)
{
  float scale = 1 / (view->win[0][0] + view->win[0][1] + 0.5F);

  for (int level = 0; level < levels; level++)
    for (int i = 0; i < 2; i++)
      view->cash_point[level][i] = (view->win[0][!i] + 1) * scale;
}

/* The taker's equity runs in a straight line from a sure loss to his own cash point, one level up.
   He takes where that line passes the cost of a pass. */
static void
cash_points_from_top (CubeView *view)
{
  const Ladder *ladder = view->ladder;

  view->cash_point[ladder->top][0] = view->cash_point[ladder->top][1] = 1;
  for (int level = ladder->top - 1; level >= 0; level--)
    for (int i = 0; i < 2; i++)
      {
        int doubler = view->side ^ i;
        float loss = view->win[level + 1][i];
        float gain = ladder->may_double[level + 1][!doubler] ? ladder->wins[level + 1][!doubler][0]
                                                             : view->win[level + 1][!i];
        float take_point = view->cash_point[level + 1][!i]
                           * (loss - ladder->wins[level][doubler][0]) / (loss + gain);

        view->cash_point[level][i] = ladder->may_double[level][doubler] ? 1 - take_point : 1;
      }
}

void
cube_view_init (CubeView *view, const Ladder *ladder, int side, Chances chances, CubeStates states)
{
  bool unlimited = ladder->top == CUBE_LEVELS;
  /* A doubled state's head looks one level further still. */
  int levels = unlimited ? cube_state_level (points_highest (states)) + 3 : ladder->top + 1;
  float per_win = 1 / MAX (chances.win, NO_CHANCE);
  float per_loss = 1 / MAX (1 - chances.win, NO_CHANCE);
  float gammons[2]
      = { MIN (1, chances.win_gammon * per_win), MIN (1, chances.lose_gammon * per_loss) };
  float backgammons[2]
      = { MIN (1, chances.win_backgammon * per_win), MIN (1, chances.lose_backgammon * per_loss) };

  view->ladder = ladder;
  view->side = side;
  view->chances = chances;
  view->gammon_share[0] = gammons[0];
  view->gammon_share[1] = gammons[1];
  for (int level = 0; level < levels; level++)
    for (int i = 0; i < 2; i++)
      view->win[level][i]
          = ladder_mean_win (ladder->wins[level][side ^ i], gammons[i], backgammons[i]);
  if (unlimited)
    cash_points_without_limit (view, levels);
  else
    cash_points_from_top (view);
}

static float
between (float x, float x0, float y0, float x1, float y1)
{
  return y0 + (y1 - y0) * (x - x0) / MAX (x1 - x0, NO_CHANCE);
}

float
cube_live_equity (const CubeView *view, int state)
{
  const Ladder *ladder = view->ladder;
  int level = cube_state_level (state);
  float chance = view->chances.win;
  bool mine = cube_may_double (ladder, state, view->side);
  bool theirs = cube_may_double (ladder, state, !view->side);
  float low = theirs ? 1 - view->cash_point[level][1] : 0;
  float high = mine ? view->cash_point[level][0] : 1;
  float at_low = theirs ? -ladder->wins[level][!view->side][0] : -view->win[level][1];
  float at_high = mine ? ladder->wins[level][view->side][0] : view->win[level][0];

  if (chance < low)
    return between (chance, 0, -view->win[level][1], low, at_low);
  if (chance > high)
    return between (chance, high, at_high, 1, view->win[level][0]);
  return between (chance, low, at_low, high, at_high);
}

/* The wilder the position, the less a cube is worth holding, to the doubler or the taker. */
static bool
double_is_in_reach (const CubeView *view, int state, float volatility, float margin)
{
  const Ladder *ladder = view->ladder;
  int level = cube_state_level (state);
  float kept = cube_dead_equity (view, level);
  float taken = cube_dead_equity (view, level + 1);
  float calm = CLAMP (1.3F - 1.5F * volatility, 0, 1);

  if (cube_double_is_free (ladder, state, view->side))
    return true;
  if ((taken - kept) * ladder->per_stake[level] < -margin - 0.1F)
    return false;
  kept += 0.65F * calm * (cube_live_equity (view, state) - kept);
  taken += 0.35F * calm * (cube_live_equity (view, cube_state_doubled (state, view->side)) - taken);
  return (taken - kept) * ladder->per_stake[level] >= -margin;
}

CubeStates
cube_states_with_doubles (const CubeView *view, CubeStates states, float volatility, float margin)
{
  CubeStates all = states;

  FOR_CUBE_STATES (state, states)
    if (cube_may_double (view->ladder, state, view->side)
        && double_is_in_reach (view, state, volatility, margin))
      all |= CUBE_STATE (cube_state_doubled (state, view->side));
  return all;
}

CubeValuation
cube_valuation (const Ladder *ladder, int side, Chances chances, const CubeEquities *equities)
{
  bool available = cube_may_double (ladder, 0, side);
  float kept = equities->no_double[0];
  float taken = available ? cube_after_take (ladder, 0, side, equities) : kept;
  float doubled = MIN (taken, 1);

  /* Waiting gains nothing then, whatever the errors of the two figures make it seem. */
  if (cube_double_is_free (ladder, 0, side))
    kept = MIN (kept, taken);
  return (CubeValuation){
    .value = { .chances = chances,
               .cubeless = ladder_cubeless (ladder, 0, side, chances),
               .equity = MAX (kept, doubled) },
    .no_double = kept,
    .double_take = taken,
    .double_pass = 1,
    .available = available,
    .beaver = available && ladder->beavers && taken < 0,
  };
}
