#include "engine/network/features.h"

#include "rules/play.h"

void
escape_table_init (EscapeTable *table)
{
  *table = (EscapeTable){ 0 };
  for (int roll = 0; roll < DISTINCT_ROLLS; roll++)
    {
      Dice dice = ROLLS[roll];
      int distance = dice.high + dice.low;
      uint16_t stops
          = (uint16_t) (1 << (ESCAPE_REACH - dice.high) | 1 << (ESCAPE_REACH - dice.low));
      uint16_t landing = (uint16_t) (1 << (ESCAPE_REACH - distance));

      for (int closed = 0; closed < 1 << ESCAPE_REACH; closed++)
        {
          bool moves = ((closed & landing) == 0) & ((closed & stops) != stops);

          table->ways[closed] += (uint8_t) (moves * dice_ways (dice));
        }
    }
}
