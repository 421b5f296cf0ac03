#include "duel/game.h"

#include "rules/movegen.h"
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
  Searcher *searcher;
  ExternalPlayer *opponent;
  const DuelSettings *settings;
  Position position;
  DuelResult *result;
} Table;

static int
for_engine (const Table *table)
{
  return table->position.turn == ENGINE ? 1 : -1;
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

/* Sets *PASSED if the side on roll doubles and the other passes. */
static gboolean
play_cube (Table *table, bool *passed, GError **error)
{
  Position *position = &table->position;
  Position offer = *position;
  ExternalDecision answer;
  CubeValuation cube;

  if (position->turn == OPPONENT)
    {
      if (!external_player_decide (table->opponent, position, NAMES, &answer, error))
        return FALSE;
      if (answer.action == EXTERNAL_ROLL)
        return TRUE;
    }
  cube = search_cube (table->searcher, position, &table->settings->search);
  if (position->turn == OPPONENT)
    *passed = !cube_should_take (&cube);
  else
    {
      if (!cube_should_double (&cube))
        return TRUE;
      offer.doubled = true;
      if (!external_player_decide (table->opponent, &offer, NAMES, &answer, error))
        return FALSE;
      *passed = answer.action == EXTERNAL_DROP;
    }
  if (!*passed)
    stakes_take (&position->stakes, !position->turn);
  return TRUE;
}

static gboolean
choose_play (Table *table, Play *play, GError **error)
{
  const Position *position = &table->position;
  ExternalDecision answer;
  PlayList legal;

  if (position->turn == ENGINE)
    {
      *play = search_best_play (table->searcher, position, &table->settings->search);
      return TRUE;
    }
  movegen_list (&position->board, position->dice, &legal);
  if (legal.count <= 1)
    {
      *play = legal.count == 1 ? legal.plays[0] : (Play){ 0 };
      return TRUE;
    }
  if (!external_player_decide (table->opponent, position, NAMES, &answer, error))
    return FALSE;
  *play = answer.play;
  return TRUE;
}

static gboolean
play_game (Table *table, GRand *dice, GError **error)
{
  Position *position = &table->position;
  int outcome = 0; /* for the side on roll */

  for (bool opening = true; outcome == 0; opening = false)
    {
      bool passed = false;
      Play play;

      if (!opening && stakes_double_breaks (&position->stakes, position->turn) == RULE_NONE
          && !play_cube (table, &passed, error))
        return FALSE;
      if (passed)
        {
          outcome = 1;
          break;
        }
      position->dice = roll (dice, opening);
      /* The opening roll's luck is left out, since each side has it once in a pair. */
      if (table->settings->measure_luck && !opening)
        table->result->luck += (double) (for_engine (table) * position->stakes.cube)
                               * search_luck (table->searcher, position, false);
      if (!choose_play (table, &play, error))
        return FALSE;
      position->board = board_after (&position->board, &play);
      position->turn = !position->turn;
      position->dice = (Dice){ 0, 0 };
      outcome = board_result (&position->board);
    }
  table->result->cube = position->stakes.cube;
  table->result->points = for_engine (table) * outcome * position->stakes.cube;
  return TRUE;
}

gboolean
duel_play_pair (Searcher *searcher, ExternalPlayer *opponent, const DuelSettings *settings,
                guint32 sequence, DuelResult results[2], GError **error)
{
  for (int game = 0; game < 2; game++)
    {
      g_autoptr (GRand) dice
          = g_rand_new_with_seed_array ((guint32[]){ settings->seed, sequence }, 2);
      Table table = { searcher,
                      opponent,
                      settings,
                      { .board = board_start (),
                        .stakes = stakes_new (0),
                        .turn = game == 0 ? ENGINE : OPPONENT,
                        .state = GAME_PLAYING },
                      &results[game] };

      table.position.stakes.no_cube = !settings->search.cubeful;
      table.position.stakes.cube_limit = CUBE_LIMIT;
      results[game] = (DuelResult){ 0 };
      if (!play_game (&table, dice, error))
        return FALSE;
    }
  return TRUE;
}
