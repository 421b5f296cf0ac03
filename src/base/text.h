/* Users' text, made fit for a terminal. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum
{
  REPLACEMENT_CHARACTER = 0xfffd,
};

/* A copy in which control characters, direction overrides and bytes that are not UTF-8 have become
   U+FFFD, and tabs and line breaks have become blanks. NULL gives "". */
char *text_safe (const char *text);
/* The columns that text_safe (TEXT) takes. */
int text_width (const char *text);

typedef enum
{
  ALIGN_LEFT,
  ALIGN_RIGHT,
} Alignment;

/* Appends text_safe (TEXT) in exactly WIDTH columns: padded, or cut short with an ellipsis. */
void text_append_cell (GString *out, const char *text, int width, Alignment alignment);
/* Appends TEXT to the last line of OUT, breaking it at blanks to fit WIDTH columns and indenting
   each further line by INDENT. Ends the line. */
void text_append_wrapped (GString *out, const char *text, int indent, int width);

/* The one of CANDIDATES, which end with NULL, that WORD most likely mistypes; or NULL. */
const char *text_nearest (const char *word, const char *const *candidates);

static inline const char *
text_plural (gint64 count)
{
  return count == 1 ? "" : "s";
}
