#include "study/race.h"

#include "engine/bearoff.h"
#include "rules/movegen.h"
#include "rules/stakes.h"
#include "search/random.h"

enum
{
  HOMING_TRIALS = 1296,
  HOMING_SEED = 1,
};

/* What a pip that is still outside the home board counts for in the choice of a play. */
static const double OUTSIDE_PIP = 1.1;

static bool
is_home (const Side *side)
{
  return side_occupied (side) <= POINTS_HOME;
}

/* Checkers that are outside count as on the 6 point, with the pips that take them there. */
static double
rough_effective_pips (Side side)
{
  int outside = 0;

  for (int point = HOME_POINTS + 1; point <= BAR; point++)
    {
      outside += side.on[point] * (point - HOME_POINTS);
      side.on[HOME_POINTS] += side.on[point];
      side.on[point] = 0;
    }
  return OUTSIDE_PIP * outside + MEAN_ROLL * bearoff_pace (&side).mean;
}

static Side
after_best_play (const Side *side, Dice dice)
{
  const Board alone = { *side, { .on = { [OFF] = CHECKERS } } };
  Side best = *side;
  double least = G_MAXDOUBLE;
  PlayList list;

  movegen_list (&alone, dice, &list);
  for (int i = 0; i < list.count; i++)
    {
      Side after = board_after (&alone, &list.plays[i]).other;
      double count = rough_effective_pips (after);

      if (count < least)
        {
          least = count;
          best = after;
        }
    }
  return best;
}

/* By Wald's identity the pips that are rolled stand in for the number of rolls, and they vary far
   less: only by what is wasted. */
double
race_effective_pips (const Side *side)
{
  int trials = is_home (side) ? 1 : HOMING_TRIALS;
  double sum = 0;

  for (int trial = 0; trial < trials; trial++)
    {
      Random random = random_stream (HOMING_SEED, trial);
      Side reached = *side;

      while (!is_home (&reached))
        {
          Dice dice = random_dice (&random);

          sum += (dice.high + dice.low) * (dice.high == dice.low ? 2 : 1);
          reached = after_best_play (&reached, dice);
        }
      sum += rough_effective_pips (reached);
    }
  return sum / trials;
}

static RaceAction
true_action (const RaceStudy *study)
{
  if (!cube_should_take (&study->centred))
    return RACE_CASH;
  if (cube_should_double (&study->owned))
    return RACE_REDOUBLE;
  return cube_should_double (&study->centred) ? RACE_DOUBLE : RACE_NO_DOUBLE;
}

gboolean
race_study_make (Analyser *analyser, const Position *position, const SearchPair *search,
                 RaceStudy *study, GError **error)
{
  const Board *board = &position->board;

  if (!position_check_unfinished (position, error))
    return FALSE;
  *study = (RaceStudy){
    .position = *position,
    .contact = board_has_contact (board),
    .methods = { { "keith", "Keith", race_keith (board) },
                 { "thorp", "Thorp", race_thorp (board) },
                 { "isight", "Isight", race_isight (board) },
                 { "8912", "8-9-12", race_8_9_12 (board) } },
    .kleinman = race_kleinman (board),
  };
  position_set_turn (&study->position, position->turn);
  for (int i = 0; i < 2; i++)
    {
      const Side *side = i == 0 ? &board->mover : &board->other;

      study->pips[i] = side_pips (side);
      study->effective_pips[i] = race_effective_pips (side);
      study->exact[i] = is_home (side);
    }

  Position centred = study->position;

  centred.stakes = stakes_new (0);

  Position owned = centred;

  stakes_take (&owned.stakes, owned.turn);
  if (!analyser_cube (analyser, &centred, search, &study->centred, error)
      || !analyser_cube (analyser, &owned, search, &study->owned, error))
    return FALSE;
  study->action = true_action (study);
  return position->stakes.match_length == 0
         || analyser_cube (analyser, &study->position, search, &study->at_score, error);
}
