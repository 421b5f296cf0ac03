#include "analysis/assess.h"

#include <math.h>

#include "rules/movegen.h"
#include "rules/stakes.h"

/* What the PR leaves out. The figures are those by which Open Sage matches eXtreme Gammon. */
static const float TRIFLE = 0.001F;
static const float OBVIOUS_NO_DOUBLE = 0.2F;
static const float HOPELESS = -0.9F;

/* gnubg rates a double that was not made if doubling would have lost less than this. */
static const float CLOSE_DOUBLE = 0.16F;

static const Chances UNKNOWN_CHANCES = { NAN, NAN, NAN, NAN, NAN };

static int
find_candidate (const Decision *decision, const Board *after)
{
  for (int i = 0; i < decision->candidate_count; i++)
    {
      Board reached = board_after (&decision->position.board, &decision->candidates[i].play);

      if (board_equal (&reached, after))
        return i;
    }
  return -1;
}

static bool
plays_differ (const Decision *decision)
{
  for (int i = 1; i < decision->candidate_count; i++)
    if (fabsf (decision->candidates[0].value.equity - decision->candidates[i].value.equity)
        >= TRIFLE)
      return true;
  /* A file that keeps the best play alone does not say that the others were as good. */
  return decision->candidate_count < 2;
}

bool
assess_play (Decision *decision, const Turn *turn, const StoredAnalysis *stored)
{
  PlayList legal;
  double loss = stored ? stored->play_loss : NAN;

  movegen_list (&turn->before.board, turn->before.dice, &legal);
  decision->kind = DECISION_PLAY;
  decision->legal_plays = legal.count;
  decision->played = decision->best = turn->play;
  decision->equity = NAN;
  decision->chances = UNKNOWN_CHANCES;
  if (stored && stored->plays->len > 0)
    {
      decision->candidates = &g_array_index (stored->plays, RankedPlay, 0);
      decision->candidate_count = (int) stored->plays->len;
      decision->best = decision->candidates[0].play;
    }

  decision->played_rank = find_candidate (decision, &turn->after);
  if (decision->played_rank >= 0)
    {
      const Valuation *value = &decision->candidates[decision->played_rank].value;

      decision->equity = value->equity;
      decision->chances = value->chances;
      if (isnan (loss))
        loss = decision->candidates[0].value.equity - value->equity;
    }
  if (legal.count <= 1)
    return true;

  decision->loss.emg = MAX (loss, 0);
  decision->rated = true;
  decision->counted = loss >= TRIFLE || plays_differ (decision);
  return isfinite (loss);
}

static void
price_double (Decision *decision)
{
  const CubeValuation *cube = &decision->cube;

  decision->choice_equity[CHOICE_NO_DOUBLE] = cube->no_double;
  decision->choice_equity[CHOICE_DOUBLE] = MIN (cube->double_take, cube->double_pass);
  decision->chances = cube->value.chances;
}

/* A beaver doubles the stakes and leaves the cube with the taker, so it doubles his equity. */
static void
price_answer (Decision *decision)
{
  const CubeValuation *cube = &decision->cube;
  float take = cube->beaver ? -cube->double_take / 2 : -cube->double_take;

  decision->choice_equity[CHOICE_TAKE] = take;
  decision->choice_equity[CHOICE_PASS] = -cube->double_pass;
  if (cube->beaver || decision->chosen == CHOICE_BEAVER)
    decision->choice_equity[CHOICE_BEAVER] = 2 * take;
  decision->chances = chances_swapped (cube->value.chances);
}

/* Where choices are equal, the one that was made is the best. */
static CubeChoice
best_choice (const Decision *decision)
{
  CubeChoice best = decision->chosen;

  for (CubeChoice choice = 0; choice < CUBE_CHOICES; choice++)
    if (decision->choice_equity[choice] > decision->choice_equity[best])
      best = choice;
  return best;
}

static CubeError
cube_error_of (const Decision *decision)
{
  const CubeValuation *cube = &decision->cube;

  if (decision->loss.emg < LEAST_ERROR)
    return CUBE_ERROR_NONE;
  switch (decision->chosen)
    {
    case CHOICE_NO_DOUBLE:
      return cube_should_take (cube) ? CUBE_ERROR_MISSED_DOUBLE : CUBE_ERROR_MISSED_CASH;
    case CHOICE_DOUBLE:
      return cube->no_double > cube->double_pass ? CUBE_ERROR_TOO_GOOD : CUBE_ERROR_EARLY_DOUBLE;
    case CHOICE_TAKE:
      return cube->beaver ? CUBE_ERROR_MISSED_BEAVER : CUBE_ERROR_WRONG_TAKE;
    case CHOICE_PASS:
      return CUBE_ERROR_WRONG_PASS;
    default:
      return CUBE_ERROR_WRONG_BEAVER;
    }
}

static bool
cube_is_obvious (const Decision *decision)
{
  const CubeValuation *cube = &decision->cube;

  if (decision->kind == DECISION_TAKE)
    return fabsf (cube->double_take - cube->double_pass) < TRIFLE;
  return fabsf (cube->no_double - cube->double_take) < TRIFLE
         || cube->no_double - decision->choice_equity[CHOICE_DOUBLE] > OBVIOUS_NO_DOUBLE
         || (cube->no_double < HOPELESS && cube->double_take < HOPELESS);
}

void
assess_cube (Decision *decision, CubeChoice chosen, const StoredAnalysis *stored)
{
  float *equity = decision->choice_equity;

  decision->kind = chosen <= CHOICE_DOUBLE ? DECISION_DOUBLE : DECISION_TAKE;
  decision->position.dice = (Dice){ 0, 0 };
  decision->cube = stored->cube;
  decision->chosen = chosen;
  for (CubeChoice choice = 0; choice < ALL_CHOICES; choice++)
    equity[choice] = NAN;
  if (decision->kind == DECISION_DOUBLE)
    price_double (decision);
  else
    price_answer (decision);

  decision->best_choice = best_choice (decision);
  decision->equity = equity[chosen];
  float loss = isfinite (stored->cube_loss) ? stored->cube_loss
                                            : equity[decision->best_choice] - equity[chosen];
  decision->loss.emg = isfinite (loss) ? MAX (loss, 0) : 0;
  decision->cube_error = cube_error_of (decision);
  decision->counted = loss >= TRIFLE || !cube_is_obvious (decision);
  decision->rated = chosen != CHOICE_NO_DOUBLE
                    || equity[decision->best_choice] - equity[CHOICE_DOUBLE] < CLOSE_DOUBLE;
}

bool
turn_has_roll (const Turn *turn)
{
  return (turn->kind == ACTION_PLAY || turn->kind == ACTION_ROLL)
         && (turn->status == TURN_LEGAL || turn->status == TURN_ILLEGAL)
         && turn->before.turn == turn->side && turn->before.dice.low > 0
         && !(turn->opening && turn->before.dice.high == turn->before.dice.low)
         && !turn->before.doubled && board_result (&turn->before.board) == 0;
}

bool
turn_has_cube_decision (const Turn *turn)
{
  bool doubles = turn->kind == ACTION_DOUBLE && turn->status == TURN_LEGAL;

  return (doubles || (turn_has_roll (turn) && !turn->opening))
         && stakes_double_breaks (&turn->before.stakes, turn->side) == RULE_NONE
         && !stakes_cube_is_dead (&turn->before.stakes, turn->side);
}

CubeChoice
turn_cube_choice (const Turn *turn)
{
  switch (turn->kind)
    {
    case ACTION_DOUBLE:
      return CHOICE_DOUBLE;
    case ACTION_TAKE:
      return CHOICE_TAKE;
    case ACTION_PASS:
      return CHOICE_PASS;
    case ACTION_BEAVER:
      return CHOICE_BEAVER;
    default:
      return CHOICE_NO_DOUBLE;
    }
}

int
turn_answered_double (const ReplayedGame *game, int index)
{
  const Turn *turn = &g_array_index (game->turns, Turn, index);
  bool answers
      = turn->kind == ACTION_TAKE || turn->kind == ACTION_PASS || turn->kind == ACTION_BEAVER;

  if (!answers || turn->status != TURN_LEGAL || index == 0)
    return NO_ACTION;
  const Turn *offer = turn - 1;

  return offer->kind == ACTION_DOUBLE && offer->status == TURN_LEGAL ? index - 1 : NO_ACTION;
}
