/* What a terminal can show. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum
{
  STYLE_PLAIN,
  STYLE_BOLD,
  STYLE_DIM,
  STYLE_GOOD,
  STYLE_WARNING,
  STYLE_ERROR,
  STYLE_SIDE_0,
  STYLE_SIDE_1,
} Style;

/* Whether STREAM is a terminal that is not dumb. */
bool terminal_is_capable (FILE *stream);
/* Whether it is, and NO_COLOR is not set. */
bool terminal_has_colour (FILE *stream);
/* The columns of STREAM's terminal, or of COLUMNS if that is set. Off a terminal it is always 100,
   so that what scripts read does not vary. */
int terminal_width (FILE *stream);

/* Like g_string_append_printf, in STYLE if COLOUR. */
void style_append (GString *out, bool colour, Style style, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
