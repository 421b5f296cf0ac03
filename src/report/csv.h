/* Rows for a spreadsheet, made from JSON objects so that the two always agree. COLUMNS are keys,
   or "key.key" for one within another, and end with NULL. */
#pragma once

#include "base/json.h"

void csv_append_header (GString *out, const char *const *columns);
/* A key that is missing or null leaves its cell empty. Text that a spreadsheet would run as a
   formula gets an apostrophe in front. */
void csv_append_row (GString *out, const char *const *columns, const json_t *object);
