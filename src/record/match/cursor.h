/* What the parts of a match share. */
#pragma once

#include "record/match.h"
#include "record/stated.h"

#define POSITION_HIDDEN "an earlier fault hides this position"

/* Replays GAME alone in the place of the cursor's, so that a turn costs no more in a long session
   than in a short one. */
Replay *match_replay_alone (const Match *match, Game game);
/* Likewise its first COUNT actions and then ACTION, which may be NULL, without a stated result. */
Replay *match_try (const Match *match, guint count, const Action *action);
/* Works out the position at the cursor. With ROLLED, it has the dice of the action there. */
void match_refresh (Match *match, bool rolled);
/* After any change to the games from the one with index FIRST. */
void match_note_change_from (Match *match, guint first);
/* Play goes on in the cursor's game, by its own rules, which thus become the record's. */
void match_reopen_game (Match *match);
/* Once a game has been changed, the lines of its file no longer show it. */
void game_forget_sources (Game *game);
/* Drops the analysis and the marks, which were for another position. */
void action_forget_judgement (Action *action);
