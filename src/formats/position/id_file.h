/* Any text that holds an XGID or a GNU Backgammon ID, such as a forum post or a list of IDs. */
#pragma once

#include "record/record.h"

/* A Record for each position. Fails with TABLA_ERROR_NOT_A_RECORD if there is none. */
GPtrArray *id_file_read (const char *text, GError **error);
