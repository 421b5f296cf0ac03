/* The Smart Game Format for backgammon, as GNU Backgammon writes it. */
#pragma once

#include "formats/format.h"

enum
{
  SGF_COMMON_TABLE_LENGTH = 25, /* gnubg and tabla extend their table beyond it in different ways */
};

/* Whether RECORD has analysis that gnubg's match equity table would read differently. */
static inline bool
sgf_equities_differ (const Record *record)
{
  return record->rules.match_length > SGF_COMMON_TABLE_LENGTH && record_has_analysis (record);
}

/* TEXT is as decoded_new gives it. */
bool sgf_detect (const char *text, gsize length);
/* The value of the first CA property, or NULL. */
char *sgf_declared_encoding (const char *text);

/* LOSSES is as for records_write. */
void sgf_write (GString *out, const Record *const *records, gsize count, Losses *losses);
