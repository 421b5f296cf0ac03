/* What the shell holds between commands. */
#pragma once

#include "search/search.h"

typedef struct Shell Shell;

/* The position on the board. Its state is GAME_NONE before the first game. */
const Position *shell_position (const Shell *shell);
const char *shell_player_name (const Shell *shell, int side);

/* Made on first use, and again after the threads or the match equity table change. */
Searcher *shell_searcher (Shell *shell, GError **error);
/* What `hint` and `eval` use for checker plays, and for cube decisions. */
SearchSettings shell_play_search (const Shell *shell);
SearchSettings shell_cube_search (const Shell *shell);

/* After `quit`, or a failed command under --strict. */
bool shell_is_leaving (const Shell *shell);
