/* The options that change an ID's cube, score and rules. */
#pragma once

#include "rules/position.h"

typedef struct Overrides Overrides;

/* Changes nothing at first. Free it with g_free. */
Overrides *overrides_new (void);
/* NAME is an option's, without its dashes. */
gboolean overrides_read (Overrides *overrides, const char *name, const char *value, GError **error);
/* Plays the turns of --after. They come before the dice, and before the rest of the overrides. */
gboolean overrides_advance (const Overrides *overrides, Position *position, GError **error);
/* Fails if the result is impossible. */
gboolean overrides_apply (const Overrides *overrides, Position *position, GError **error);
