/* eXtreme Gammon's matches (.xg) and positions (.xgp). */
#pragma once

#include "record/record.h"

bool xg_detect (const guint8 *data, gsize size);
Record *xg_read (const guint8 *data, gsize size, GError **error);
