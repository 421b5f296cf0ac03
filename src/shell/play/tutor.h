/* Warnings before a person's mistakes. Each function fails if he then takes the decision back. */
#pragma once

#include "shell/state.h"

gboolean tutor_check_play (Shell *shell, const Play *play, GError **error);
gboolean tutor_check_cube (Shell *shell, CubeChoice chosen, GError **error);
