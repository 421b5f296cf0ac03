/* The first record of an XG file: players, rules and tags. */
#pragma once

#include "record/record.h"

gboolean xg_header_read (const guint8 *header, Record *record, GError **error);
