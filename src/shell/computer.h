/* The decisions of players that are programs: tabla itself, or another over a socket. */
#pragma once

#include "shell/state.h"

/* Makes the decision that the position waits for. ROLLS says instead that the player would roll. */
gboolean computer_decide (Shell *shell, bool *rolls, GError **error);
/* The same by tabla with JUDGEMENT, whoever the player is. */
gboolean computer_decide_with (Shell *shell, const Judgement *judgement, bool *rolls,
                               GError **error);
