/* The wrapping of a BGBlitz match: a line of JSON, and then JSON or Smile, perhaps compressed. */
#pragma once

#include <stdbool.h>

#include "base/json.h"

/* DATA may be only the start of the file. */
bool bgf_detect (const guint8 *data, gsize size);
/* What follows the first line. */
json_t *bgf_read_body (const guint8 *data, gsize size, GError **error);
