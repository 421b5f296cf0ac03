/* Text matches (.mat, .txt) in every dialect, and Jellyfish's single games (.gam). */
#pragma once

#include "formats/format.h"
#include "record/replay.h"

/* Whether TEXT, as decoded_new gives it, holds a text match or game. */
bool mat_detect (const char *text, gsize length);

/* Every match in TEXT, as Records whose format is "mat" or "gam". What cannot be understood within
   a game becomes an ACTION_UNREADABLE. TEXT is as decoded_new gives it, and the records keep a
   copy. */
GPtrArray *mat_read (const char *text, gsize length, GError **error);
