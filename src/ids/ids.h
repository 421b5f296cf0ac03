/* A position in whatever form it was pasted. A parser that fails leaves its result untouched. */
#pragma once

#include "ids/gnubg_id.h"
#include "ids/ogid.h"
#include "ids/xgid.h"

/* Reads an XGID, an OGID, a Position ID, or a Position ID and a Match ID in either order, perhaps
   with their labels or in quotes. A Position ID alone is for money, with a centred cube, no Jacoby
   rule and side 1 on roll. */
gboolean ids_parse (const char *text, Position *position, GError **error);
/* Likewise, but a Position ID or a Match ID alone replaces only its own part of POSITION. */
gboolean ids_update (const char *text, Position *position, GError **error);

/* Whether TEXT is meant as an ID, sound or not, rather than as a command, flag or file name. */
bool ids_resembles (const char *text);

/* The first ID in prose such as a forum post or another program's export, for ids_parse; or NULL.
   An XGID is preferred, since it says most. */
char *ids_find (const char *text);
