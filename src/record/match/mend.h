/* Changing a turn in the middle of a match, and keeping what follows. */
#pragma once

#include "record/match.h"
#include "record/repair.h"

/* In the cursor's game, REMOVED actions from the index AT give way to COUNT others. */
typedef struct
{
  guint at;
  guint removed;
  Action added[2]; /* the match takes over what they own */
  guint count;
} Mend;

/* The position that the first COUNT actions of the cursor's game lead to, without dice. Fails if
   the game is over by then, or a fault hides the board. */
gboolean match_position_after (const Match *match, guint count, Position *position, GError **error);

/* Makes the change whether or not the rules allow it, and leaves the cursor at AT. The later plays
   keep their dice and steps, and change sides if a turn came or went. The game's result and the
   later scores follow, and analysis of positions that no longer arise is dropped. */
void match_mend (Match *match, const Mend *mend);
/* Makes a repair that was suggested for the match's record, and leaves the cursor there. */
void match_repair (Match *match, const Repair *repair);

/* Gives ACTION, a play on BOARD, the mark and the board of an illegal play that stands, if that is
   what it is. False if its steps cannot be carried out at all. */
bool action_settle_illegal (Action *action, const Board *board);
