/* eXtreme Gammon's matches (.xg) and positions (.xgp). Its player 1 is side 1. */
#pragma once

#include "record/record.h"

bool xg_detect (const guint8 *data, gsize size);
Record *xg_read (const guint8 *data, gsize size, GError **error);
