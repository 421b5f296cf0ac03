#include "rules/position.h"

#include "base/error.h"
#include "rules/movegen.h"
#include "rules/stakes.h"

Position
position_new (Stakes stakes, int turn)
{
  return (
      Position){ .board = board_start (), .stakes = stakes, .turn = turn, .state = GAME_PLAYING };
}

static gboolean
validate_count (const Side *side, const char *who, GError **error)
{
  int count = 0;

  for (int point = 1; point <= BAR; point++)
    count += side->on[point];
  return count <= CHECKERS
         || error_set (error, TABLA_ERROR_INVALID, "%s has %d checkers, and the most is %d", who,
                       count, CHECKERS);
}

gboolean
position_validate_board (const Board *board, GError **error)
{
  if (!validate_count (&board->mover, "the player on roll", error)
      || !validate_count (&board->other, "the opponent", error))
    return FALSE;

  PointSet mover = side_occupied (&board->mover);
  PointSet other = side_occupied (&board->other);
  PointSet shared = mover & points_opposite (other);

  if (shared)
    return error_set (error, TABLA_ERROR_INVALID, "both players have checkers on the %d point",
                      points_lowest (shared));
  return mover || other || error_set (error, TABLA_ERROR_INVALID, "the board has no checkers");
}

gboolean
position_validate_turn (const Position *position, GError **error)
{
  const Stakes *stakes = &position->stakes;
  int winner = stakes_match_winner (stakes);

  if (!stakes_validate (stakes, error))
    return FALSE;
  if (position->state != GAME_PLAYING)
    return TRUE;
  if (winner >= 0)
    return error_set (error, TABLA_ERROR_INVALID, "with a score of %d the %d-point match is over",
                      stakes->score[winner], stakes->match_length);
  if (!position->doubled)
    return TRUE;
  if (position->dice.high)
    return error_set (error, TABLA_ERROR_INVALID, "a double is on offer after the roll");
  if (stakes->crawford_game)
    return error_set (error, TABLA_ERROR_INVALID, "a double is on offer in the Crawford game");
  return stakes->cube_owner != !position->turn
         || error_set (error, TABLA_ERROR_INVALID, "the doubler does not own the cube");
}

gboolean
position_check_unfinished (const Position *position, GError **error)
{
  return board_result (&position->board) == 0
         || error_set (error, TABLA_ERROR_USAGE,
                       "the game is over: a player has borne off every checker");
}

void
position_set_turn (Position *position, int side)
{
  if (side != position->turn)
    position->board = board_swapped (&position->board);
  position->turn = side;
  position->dice = (Dice){ 0, 0 };
  position->doubled = false;
  position->resignation = 0;
}

void
position_play (Position *position, const Play *play)
{
  Board after = board_after (&position->board, play);

  position_set_turn (position, !position->turn);
  position->board = after;
  if (board_result (&after) != 0)
    position->state = GAME_OVER;
}

void
position_swap_sides (Position *position)
{
  Stakes *stakes = &position->stakes;
  int score = stakes->score[0];

  stakes->score[0] = stakes->score[1];
  stakes->score[1] = score;
  if (stakes->cube_owner != CUBE_CENTRED)
    stakes->cube_owner = !stakes->cube_owner;
  position->turn = !position->turn;
}

static bool
same_stakes (const Stakes *a, const Stakes *b)
{
  return a->match_length == b->match_length && a->score[0] == b->score[0]
         && a->score[1] == b->score[1] && a->cube == b->cube && a->cube_owner == b->cube_owner
         && a->cube_limit == b->cube_limit && a->crawford_game == b->crawford_game
         && a->no_crawford_rule == b->no_crawford_rule && a->no_cube == b->no_cube
         && a->jacoby == b->jacoby && a->beavers == b->beavers;
}

bool
position_equal (const Position *a, const Position *b)
{
  return board_equal (&a->board, &b->board) && same_stakes (&a->stakes, &b->stakes)
         && a->turn == b->turn && a->dice.high == b->dice.high && a->dice.low == b->dice.low
         && a->doubled == b->doubled && a->resignation == b->resignation && a->state == b->state;
}

bool
position_only_play (const Position *position, Play *play)
{
  g_autofree PlayList *legal = g_new (PlayList, 1);

  movegen_list (&position->board, position->dice, legal);
  *play = legal->count ? legal->plays[0] : (Play){ 0 };
  return legal->count <= 1;
}
