/* Makes repairs in the text of a match. */
#pragma once

#include "formats/io/decoded.h"
#include "record/repair.h"

/* The file that TEXT came from, with COUNT repairs made and every other line byte for byte. MATCHES
   are the Records that were read from it. */
GBytes *mat_repair (const Decoded *text, const GPtrArray *matches, const Repair *repairs,
                    gsize count, GError **error);
