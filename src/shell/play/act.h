/* What the side to decide can do, be it a person or a program. Each enters the record and is
   announced; none goes on to the next turn. */
#pragma once

#include "shell/state.h"

void act_roll (Shell *shell, Dice dice);
/* A play that the player typed is not read back to him. */
gboolean act_play (Shell *shell, const Play *play, bool typed, GError **error);
gboolean act_double (Shell *shell, GError **error);
gboolean act_take (Shell *shell, GError **error);
gboolean act_pass (Shell *shell, GError **error);
gboolean act_beaver (Shell *shell, GError **error);
/* RESULT is 1, 2 or 3. */
void act_resign (Shell *shell, int side, int result);
void act_accept (Shell *shell);
void act_reject (Shell *shell);

/* Lets tabla, or the program on a socket, make the decision that the position waits for. ROLLS says
   instead that it would roll. */
gboolean act_for_program (Shell *shell, bool *rolls, GError **error);
/* The same by tabla, whoever the player is. */
gboolean act_as_computer (Shell *shell, const SearchPair *search, bool *rolls, GError **error);

/* Whether the boards between a person's decisions are left out, so that plays name their dice. */
bool act_spares_boards (const Shell *shell);

/* Whether the double or beaver on offer may be redoubled at once. */
bool act_may_beaver (const Shell *shell);

/* "single game", "gammon" or "backgammon". */
const char *result_name (int result);
