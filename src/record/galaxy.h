/* Backgammon Galaxy writes a money game as a match of one game, whose length is the most that can
   be won. */
#pragma once

#include "record/record.h"

/* Makes such a "match" the money game that it is, under the Jacoby rule, with a remark. Where that
   is less sure, or a stored analysis takes it for a match, there is only a remark. */
void galaxy_recognise_money (Record *record);

/* The most points that a money game can be won by; 0 for no limit. */
int record_stake_limit (const Record *record);

/* Makes such a money game the match that its file calls it. */
void galaxy_restore_match (Record *record);
