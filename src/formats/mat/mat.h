/* Text matches (.mat, .txt) in every dialect, and Jellyfish's single games (.gam). */
#pragma once

#include "record/replay.h"

/* Whether TEXT, as text_decode gives it, holds a text match or game. */
bool mat_detect (const char *text, gsize length);

/* Every match in TEXT, as Records whose format is "mat" or "gam". What cannot be understood within
   a game becomes an ACTION_UNREADABLE. TEXT is as text_decode gives it, and the records keep a
   copy. */
GPtrArray *mat_read (const char *text, gsize length, GError **error);

/* Appends RECORD as a text match. LOSSES is as for records_write. */
void mat_write (GString *out, const Record *record, GPtrArray *losses);
/* Appends the game with index GAME as a .gam. */
void gam_write (GString *out, const Record *record, guint game, GPtrArray *losses);
