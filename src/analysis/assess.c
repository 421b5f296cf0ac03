#include "analysis/assess.h"

#include <math.h>

#include "engine/payoff.h"
#include "rules/movegen.h"
#include "rules/stakes.h"

/* What the PR leaves out. The first is fitted to the plays that eXtreme Gammon flags in its files,
   and the others are those by which Open Sage matches it. */
static const float NO_CHOICE = 0.0001F;
static const float TRIFLE = 0.001F;
static const float OBVIOUS_NO_DOUBLE = 0.2F;
static const float HOPELESS = -0.9F;

/* gnubg rates a double that was not made if doubling would have lost less than this. */
static const float CLOSE_DOUBLE = 0.16F;

static const Chances UNKNOWN_CHANCES = { NAN, NAN, NAN, NAN, NAN };

int
assess_find_candidate (const Decision *decision, const Board *after)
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
        >= NO_CHOICE)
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

  decision->played_rank = assess_find_candidate (decision, &turn->after);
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
  decision->counted = stored && stored->play_counting != COUNT_UNSTATED
                          ? stored->play_counting == COUNT_INCLUDED
                          : loss >= NO_CHOICE || plays_differ (decision);
  return isfinite (loss);
}

/* As in gnubg, a wrong double is charged as if it were only taken, unless the beaver is all that
   makes it wrong. */
static void
price_double (Decision *decision)
{
  const CubeValuation *cube = &decision->cube;
  float taken = cube_plain_take (cube);

  decision->choice_equity[CHOICE_NO_DOUBLE] = cube->no_double;
  decision->choice_equity[CHOICE_DOUBLE]
      = MIN (taken < cube->no_double ? taken : cube->double_take, cube->double_pass);
  decision->chances = cube->value.chances;
  decision->optional = cube_is_optional (cube);
}

static void
price_answer (Decision *decision)
{
  const CubeValuation *cube = &decision->cube;
  float take = -cube_plain_take (cube);

  decision->choice_equity[CHOICE_TAKE] = take;
  decision->choice_equity[CHOICE_PASS] = -cube->double_pass;
  if (cube->beaver || stakes_may_beaver (&decision->position.stakes)
      || decision->chosen == CHOICE_BEAVER)
    decision->choice_equity[CHOICE_BEAVER] = 2 * take;
  decision->chances = chances_swapped (cube->value.chances);
}

void
assess_begin_choice (Decision *decision, DecisionKind kind, CubeChoice chosen)
{
  decision->kind = kind;
  decision->chosen = chosen;
  for (CubeChoice choice = 0; choice < ALL_CHOICES; choice++)
    decision->choice_equity[choice] = NAN;
}

void
assess_end_choice (Decision *decision)
{
  const float *equity = decision->choice_equity;
  CubeChoice best = decision->chosen;

  for (CubeChoice choice = 0; choice < ALL_CHOICES; choice++)
    if (equity[choice] > equity[best])
      best = choice;
  decision->best_choice = decision->optional ? CHOICE_DOUBLE : best;
  decision->equity = equity[decision->chosen];
  decision->loss.emg = isfinite (decision->equity) ? equity[best] - decision->equity : 0;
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
      return decision->best_choice == CHOICE_BEAVER ? CUBE_ERROR_MISSED_BEAVER
                                                    : CUBE_ERROR_WRONG_TAKE;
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
  /* XG counts an optional double that was not made. */
  bool let_pass = decision->optional && decision->chosen == CHOICE_NO_DOUBLE;

  return (fabsf (cube->no_double - cube->double_take) < TRIFLE && !let_pass)
         || cube->no_double - decision->choice_equity[CHOICE_DOUBLE] > OBVIOUS_NO_DOUBLE
         || (cube->no_double < HOPELESS && cube->double_take < HOPELESS);
}

void
assess_cube (Decision *decision, CubeChoice chosen, const StoredAnalysis *stored)
{
  const float *equity = decision->choice_equity;

  assess_begin_choice (decision, chosen <= CHOICE_DOUBLE ? DECISION_DOUBLE : DECISION_TAKE, chosen);
  decision->position.dice = (Dice){ 0, 0 };
  decision->cube = stored->cube;
  if (decision->kind == DECISION_DOUBLE)
    price_double (decision);
  else
    price_answer (decision);
  assess_end_choice (decision);

  if (isfinite (stored->cube_loss))
    decision->loss.emg = MAX (stored->cube_loss, 0);
  decision->cube_error = cube_error_of (decision);
  decision->counted = decision->loss.emg >= TRIFLE || !cube_is_obvious (decision);
  decision->rated = chosen != CHOICE_NO_DOUBLE
                    || equity[decision->best_choice] - equity[CHOICE_DOUBLE] < CLOSE_DOUBLE;
}

/* On the scale of the cube as the beaver left it, of which a pass gives up half. */
void
assess_beaver_answer (Decision *decision, CubeChoice chosen, const CubeValuation *cube,
                      bool raccoons)
{
  bool is_doubler = decision->place.side == decision->position.turn;
  float take = (is_doubler ? 1.0F : -1.0F) * cube_plain_take (cube) / 2;

  assess_begin_choice (decision, DECISION_BEAVER, chosen);
  decision->cube = *cube;
  decision->choice_equity[CHOICE_TAKE] = take;
  decision->choice_equity[CHOICE_PASS] = -0.5F;
  if (chosen == CHOICE_BEAVER || (raccoons && is_doubler))
    decision->choice_equity[CHOICE_BEAVER] = 2 * take;
  decision->chances = is_doubler ? cube->value.chances : chances_swapped (cube->value.chances);
  assess_end_choice (decision);
  decision->counted = decision->rated = true;
}

double
assess_worth (const Met *met, const Stakes *stakes, int side, double equity)
{
  if (stakes->match_length == 0)
    return equity * stakes->cube;
  return met ? payoff_equity_to_mwc (met, stakes, side, (float) equity) : NAN;
}

Amount
assess_amount (const Met *met, const Stakes *stakes, int side, double emg)
{
  double unit = (assess_worth (met, stakes, side, 1) - assess_worth (met, stakes, side, -1)) / 2;

  return (Amount){ emg, emg * unit };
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

int
turn_beavered_double (const ReplayedGame *game, int index)
{
  const Turn *turns = &g_array_index (game->turns, Turn, 0);
  bool answers = (turns[index].kind == ACTION_TAKE && turns[index].status == TURN_IGNORED)
                 || (turns[index].kind == ACTION_BEAVER && turns[index].status == TURN_LEGAL);

  for (int i = index - 1; answers && i > 0; i--)
    {
      if (turns[i].kind != ACTION_BEAVER || turns[i].status != TURN_LEGAL
          || turns[i].side == turns[i + 1].side)
        break;
      if (turn_answered_double (game, i) != NO_ACTION)
        return i - 1;
    }
  return NO_ACTION;
}
