/* The commands that look further into the position on the board, as the verbs of the same names
   do. */
#pragma once

#include "shell/command.h"

/* With a variant, as `show rolls`, it takes GNU Backgammon's depth: the plies and one more. */
Handler cmd_rolls;
Handler cmd_scores, cmd_race, cmd_explain;
