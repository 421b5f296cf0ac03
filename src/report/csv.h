/* Rows for a spreadsheet, made from JSON objects so that the two always agree. COLUMNS are keys,
   or "key.key" for one within another, and end with NULL. */
#pragma once

#include "base/json.h"

/* The row of a verb's options that sets FLAG, a gboolean. It implies --csv. */
#define CSV_EXCEL_OPTION(flag)                                                                     \
  {                                                                                                \
    "excel", 0, 0, G_OPTION_ARG_NONE, (flag), "As --csv, marked so that Excel keeps the accents",  \
        NULL                                                                                       \
  }

/* Goes before the header. Without this byte order mark, Excel does not take the file for UTF-8. */
void csv_append_excel_mark (GString *out);
/* Puts an apostrophe before a play such as 8/5 under KEY, which Excel would make a date of. */
void csv_keep_from_dates (json_t *object, const char *key);
void csv_append_header (GString *out, const char *const *columns);
/* A key that is missing or null leaves its cell empty. Text that a spreadsheet would run as a
   formula gets an apostrophe in front. */
void csv_append_row (GString *out, const char *const *columns, const json_t *object);
