/* Smile, Jackson's binary form of JSON. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

/* Both hold for JSON too. The depth is Jansson's own limit. */
enum
{
  MAX_JSON_DEPTH = 2048,
  MAX_JSON_VALUES = 5000000,
};

bool smile_has_header (const guint8 *data, gsize size);
/* The first value in DATA, which need not have a header. Binary data, numbers of unlimited size and
   those that are not finite become null. */
json_t *smile_decode (const guint8 *data, gsize size, GError **error);
