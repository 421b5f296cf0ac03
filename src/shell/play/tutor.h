/* Warnings before a person's mistakes. Each function fails if he then takes the decision back. */
#pragma once

#include "shell/state.h"

/* PLAY becomes the best one if he asks for that. */
gboolean tutor_check_play (Shell *shell, Play *play, GError **error);
gboolean tutor_check_cube (Shell *shell, CubeChoice chosen, GError **error);
