/* Turns as a person types them, and what is done about one that the rules refuse. */
#pragma once

#include "shell/arguments.h"

/* The position in which "[DICE:] PLAY" is to be made, with the roll if CALL starts with one, which
   WITH_ROLL then says. Fails if no play can be made now. */
gboolean typed_position (const Shell *shell, Call *call, Position *position, bool *with_roll,
                         GError **error);
gboolean typed_steps (const char *text, WrittenPlay *written, GError **error);
/* Fails with the rule that WRITTEN breaks. Without steps, it is the only play that there is. */
gboolean typed_play (const Position *position, const char *text, Play *play, GError **error);

/* After TEXT was refused in POSITION: its dice stay, and a transcriber finds in ERROR what may have
   gone wrong earlier. */
void typed_refuse (Shell *shell, const Position *position, bool with_roll, const char *text,
                   GError **error);
/* The play that was last refused, while the board and dice are still those of the refusal. */
const Action *typed_refused (const Shell *shell);
