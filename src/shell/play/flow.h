/* Taking turns: whatever happens without a command, until a person must decide. Within a command
   file, as in GNU Backgammon, no more happens by itself than the play of a roll. */
#pragma once

#include "shell/state.h"

#define DICE_PROMPT "Enter dice: "

gboolean flow_new_game (Shell *shell, GError **error);
/* Goes on after a decision. */
gboolean flow_carry_on (Shell *shell, GError **error);
/* Rolls for the side on turn, or asks for the dice. */
gboolean flow_roll (Shell *shell, GError **error);
/* Makes the program whose turn it is decide. */
gboolean flow_prompt_computer (Shell *shell, GError **error);
/* Plays the game out for both sides, quickly and quietly. */
gboolean flow_finish_game (Shell *shell, GError **error);

/* After a command: the board that was held back while the turns went on. */
void flow_show_due_board (Shell *shell);

/* Whether LINE is meant as a roll made by hand. */
bool flow_takes_dice (const Shell *shell, const char *line);
gboolean flow_enter_dice (Shell *shell, const char *typed, GError **error);
