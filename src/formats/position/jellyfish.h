/* Jellyfish's binary position (.pos), versions 124 to 126, as GNU Backgammon reads and writes it.
 */
#pragma once

#include "record/record.h"

bool jellyfish_detect (const guint8 *data, gsize size);
Record *jellyfish_read (const guint8 *data, gsize size, GError **error);
/* NAMES are by side. */
void jellyfish_write (GString *out, const Position *position, const char *const names[2]);
