/* What commands need before they can run, and the arguments that depend on the position. Programs
   look for several of these objections, which are therefore worded as in GNU Backgammon. */
#pragma once

#include "shell/arguments.h"

/* A game, whether or not it is over. */
gboolean require_game (const Shell *shell, GError **error);
gboolean require_game_in_progress (const Shell *shell, GError **error);
/* Leave to change the game at the cursor: it is in progress, and what follows may be discarded.
   WHAT is as in "set the dice". */
gboolean require_editable (const Shell *shell, const char *what, GError **error);
/* The same for a decision that a person must make. */
gboolean require_persons_turn (const Shell *shell, GError **error);
/* No double or resignation waits for its answer. */
gboolean require_no_offer (const Shell *shell, GError **error);
/* The side on turn in POSITION may double. */
gboolean require_cube_access (const Position *position, GError **error);
/* The action that "this move" means: the one at the cursor, or at the end of a game its last. */
gboolean require_action (const Shell *shell, int *index, GError **error);
/* The analyser, if a game is in progress whose position can be searched. */
Analyser *require_analyser (Shell *shell, GError **error);

/* Takes a roll off the front of "31: 8/5 6/5", as a match is written down, if there is one. */
bool call_roll (Call *call, Dice *dice);
/* Whether the next word is `start`, which is not taken. */
bool call_names_start (const Call *call);
/* The position on the board, with other checkers if CALL has a board left. */
gboolean call_checkers (Shell *shell, Call *call, Position *position, GError **error);
/* The same, but an XGID or an OGID gives the whole position. A Match ID does not, since it does not
   in GNU Backgammon. */
gboolean call_position (Shell *shell, Call *call, Position *position, GError **error);
