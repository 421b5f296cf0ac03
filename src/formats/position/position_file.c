#include "formats/position/position_file.h"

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
position_file_record (Format format, Position position, const char *const names[2], GError **error)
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

  Record *record = record_new_at (format_name (format), &position);

  for (int side = 0; side < 2; side++)
    record_set_player (record, side, names[side]);
  return record;
}
