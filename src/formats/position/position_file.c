#include "formats/position/position_file.h"

#include <stdlib.h>

#include "base/error.h"
#include "rules/stakes.h"

gboolean
position_file_set_dice (Position *position, int first, int second, GError **error)
{
  Dice dice = dice_of (first, second);

  if (dice.high > 6 || dice.low < 0 || (dice.low == 0 && dice.high > 0))
    return error_set (error, TABLA_ERROR_INVALID, "%d and %d are no dice", first, second);
  position->dice = dice;
  return TRUE;
}

Record *
position_file_record (const Format *format, Position position, const char *const names[2],
                      GError **error)
{
  Stakes *stakes = &position.stakes;

  if (stakes->match_length != 0)
    stakes->jacoby = stakes->beavers = false;
  else
    stakes->crawford_game = false;
  if (stakes->cube_owner < CUBE_CENTRED || stakes->cube_owner > 1)
    {
      error_format (error, TABLA_ERROR_INVALID, "the cube's owner is neither player");
      return NULL;
    }
  if (!stakes_validate (stakes, error))
    return NULL;

  Record *record = record_new_at (format->name, &position);

  for (int side = 0; side < 2; side++)
    record_set_player (record, side, names[side]);
  return record;
}

bool
counts_to_board (const int counts[BOARD_COUNTS], Board *board)
{
  Board read = { 0 };
  int totals[2] = { 0, 0 };

  for (int i = 0; i < BOARD_COUNTS; i++)
    {
      bool own = i == BAR || (i > 0 && counts[i] > 0);

      if (counts[i] < -CHECKERS || counts[i] > CHECKERS)
        return false;
      if (own)
        read.mover.on[i] = abs (counts[i]);
      else
        read.other.on[point_opposite (i)] = abs (counts[i]);
      totals[own] += abs (counts[i]);
    }
  if (totals[0] > CHECKERS || totals[1] > CHECKERS || totals[0] + totals[1] == 0)
    return false;
  side_count_off (&read.mover);
  side_count_off (&read.other);
  *board = read;
  return true;
}

void
counts_of_board (const Board *board, int counts[BOARD_COUNTS])
{
  for (int i = 0; i < BOARD_COUNTS; i++)
    counts[i]
        = (i > 0 ? board->mover.on[i] : 0) - (i < BAR ? board->other.on[point_opposite (i)] : 0);
}
