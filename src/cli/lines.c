#include "cli/lines.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/interrupt.h"

/* Files that were joined have a mark on more lines than the first. */
static char *
past_byte_order_mark (char *text)
{
  static const char *const MARKS[] = { "\xef\xbb\xbf", "\xff\xfe", "\xfe\xff" };

  for (size_t i = 0; i < G_N_ELEMENTS (MARKS); i++)
    if (g_str_has_prefix (text, MARKS[i]))
      return text + strlen (MARKS[i]);
  return text;
}

/* Without its zeros, the UTF-16 that Windows writes is plain text. */
static int
read_byte (LineReader *reader)
{
  bool after_return = reader->last_byte == '\r';

  do
    {
      reader->last_byte = getchar ();
      if (reader->last_byte == '\n' && after_return)
        {
          after_return = false;
          reader->last_byte = '\0';
        }
    }
  while (reader->last_byte == '\0' && !interrupt_pending ());
  return interrupt_pending () ? EOF : reader->last_byte;
}

char *
line_read (LineReader *reader)
{
  g_autoptr (GString) line = g_string_new (NULL);
  int c;

  while ((c = read_byte (reader)) != EOF && c != '\n' && c != '\r')
    if (line->len <= reader->longest)
      g_string_append_c (line, (char) c);
  if (interrupt_pending () || (c == EOF && line->len == 0))
    return NULL;
  return g_strdup (line->len > reader->longest ? line->str
                                               : g_strstrip (past_byte_order_mark (line->str)));
}
