/* What the formats for one position share. */
#pragma once

#include "formats/format.h"
#include "record/record.h"

/* Fills POSITION's dice from two numbers that must both be 0 or both be faces of a die. */
gboolean position_file_set_dice (Position *position, int first, int second, GError **error);
/* The record of POSITION, unless its score or cube cannot occur. Rules that do not apply at its
   match length are dropped. NAMES are by side. */
Record *position_file_record (Format format, Position position, const char *const names[2],
                              GError **error);
