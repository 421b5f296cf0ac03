#include "duel/game.h"

#include "engine/payoff.h"
#include "rules/stakes.h"

enum
{
  OPPONENT = 0,
  ENGINE = 1,
  /* The highest that gnubg takes. */
  CUBE_LIMIT = 4096,
};

static const char *const NAMES[2] = { [OPPONENT] = "opponent", [ENGINE] = "tabla" };

typedef struct
{
  Analyser *analyser;
  ExternalPlayer *opponent;
  const DuelSettings *settings;
  Position position;
  DuelResult *result;
} DuelGame;

static int
for_engine (const DuelGame *game)
{
  return game->position.turn == ENGINE ? 1 : -1;
}

static Dice
roll (GRand *dice, bool opening)
{
  int first;
  int second;

  do
    {
      first = g_rand_int_range (dice, 1, 7);
      second = g_rand_int_range (dice, 1, 7);
    }
  while (opening && first == second);
  return dice_of (first, second);
}

/* By whichever side POSITION waits for. */
static gboolean
decide (const DuelGame *game, const Position *position, Deed *deed, GError **error)
{
  if (position_decider (position) == ENGINE)
    return analyser_decide (game->analyser, position, &game->settings->search, deed, error);
  return external_player_decide (game->opponent, position, NAMES, deed, error);
}

/* Sets *PASSED if the side on roll doubles and the other passes. */
static gboolean
play_cube (DuelGame *game, bool *passed, GError **error)
{
  Position *position = &game->position;
  Position offer = *position;
  Deed deed;

  if (!decide (game, position, &deed, error))
    return FALSE;
  if (deed.kind == DEED_ROLL)
    return TRUE;
  offer.doubled = true;
  if (!decide (game, &offer, &deed, error))
    return FALSE;
  *passed = deed.kind == DEED_PASS;
  if (!*passed)
    stakes_take (&position->stakes, !position->turn);
  return TRUE;
}

static gboolean
choose_play (DuelGame *game, Play *play, GError **error)
{
  const Position *position = &game->position;
  Deed answer;

  if (position_only_play (position, play))
    return TRUE;
  if (!decide (game, position, &answer, error))
    return FALSE;
  *play = answer.play;
  return TRUE;
}

/* What an equity of 1 is worth on the result's scale. */
static double
stake_of (const DuelGame *game)
{
  const Met *met = analyser_met (game->analyser);
  const Stakes *stakes = &game->position.stakes;

  return (payoff_equity_to_mwc (met, stakes, ENGINE, 1)
          - payoff_equity_to_mwc (met, stakes, ENGINE, -1))
         / 2;
}

/* Adds its points to the position's score. */
static gboolean
play_game (DuelGame *game, GRand *dice, GError **error)
{
  Position *position = &game->position;
  int outcome = 0; /* for the side on roll */

  for (bool opening = true; outcome == 0; opening = false)
    {
      bool passed = false;
      float luck = 0;
      Play play;

      if (!opening && stakes_double_breaks (&position->stakes, position->turn) == RULE_NONE
          && !play_cube (game, &passed, error))
        return FALSE;
      if (passed)
        {
          outcome = 1;
          break;
        }
      position->dice = roll (dice, opening);
      if (game->settings->measure_luck
          && !analyser_luck (game->analyser, position, opening, &luck, error))
        return FALSE;
      game->result->luck += for_engine (game) * stake_of (game) * luck;
      if (!choose_play (game, &play, error))
        return FALSE;
      position_play (position, &play);
      outcome = board_result (&position->board);
    }
  game->result->cube = MAX (game->result->cube, position->stakes.cube);
  stakes_next_game (&position->stakes, outcome > 0 ? position->turn : !position->turn,
                    stakes_points (&position->stakes, ABS (outcome)));
  return TRUE;
}

/* Each game has its own dice, so that a pair of matches stays alike for as long as it can. */
static gboolean
play_match (DuelGame *game, guint32 sequence, int seat, GError **error)
{
  const DuelSettings *settings = game->settings;
  Stakes stakes = stakes_new (settings->match_length);
  guint32 number = 0;

  stakes.no_cube = !settings->search.cube.cubeful;
  stakes.cube_limit = CUBE_LIMIT;
  do
    {
      g_autoptr (GRand) dice
          = g_rand_new_with_seed_array ((guint32[]){ settings->seed, sequence, number++ }, 3);

      game->position = position_new (stakes, seat ^ g_rand_boolean (dice));
      if (!play_game (game, dice, error))
        return FALSE;
      stakes = game->position.stakes;
    }
  while (settings->match_length > 0 && stakes_match_winner (&stakes) < 0);
  game->result->gain = settings->match_length > 0 ? (stakes_match_winner (&stakes) == ENGINE) - 0.5
                                                  : stakes.score[ENGINE] - stakes.score[OPPONENT];
  return TRUE;
}

gboolean
duel_play_pair (Analyser *analyser, ExternalPlayer *opponent, const DuelSettings *settings,
                guint32 sequence, DuelResult results[2], GError **error)
{
  for (int seat = 0; seat < 2; seat++)
    {
      DuelGame game = { analyser, opponent, settings, .result = &results[seat] };

      results[seat] = (DuelResult){ 0 };
      if (!play_match (&game, sequence, seat, error))
        return FALSE;
    }
  return TRUE;
}
