/* JSON lines, on top of Jansson. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

/* Rounded, so that it is written as 0.123 and not 0.12300000339; null unless finite. */
json_t *json_figure (double value, int decimals);
/* A string, even if TEXT is not valid UTF-8; null for NULL. */
json_t *json_text (const char *text);

/* Takes VALUE over. KEY is the program's own text. */
static inline void
json_put (json_t *object, const char *key, json_t *value)
{
  json_object_set_new_nocheck (object, key, value);
}

/* Appends VALUE and a line break. Keys keep their order, and no control character stays raw. */
void json_append_line (GString *out, const json_t *value);
