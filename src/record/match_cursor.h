/* What match.c and match_edit.c share. */
#pragma once

#include "record/match.h"

void rules_from_stakes (RecordRules *rules, const Stakes *stakes);
void game_state_score (Game *game, const Stakes *stakes);

/* Replays GAME alone in the place of the cursor's, so that a turn costs no more in a long session
   than in a short one. */
Replay *match_replay_alone (const Match *match, Game game);
/* Works out the position at the cursor. With ROLLED, it has the dice of the action there. */
void match_refresh (Match *match, bool rolled);
/* After any change to the games from the one with index FIRST. */
void match_note_change_from (Match *match, guint first);
